/*
 * Yixin-Board's .sav: lines of height, width and move count, and then `row column` for each move.
 * Until 2015 it began with size and rule instead; no board is as narrow as a rule's number.
 */
#include "record/formats.h"

enum { HEIGHT, WIDTH, MOVE_COUNT, HEADER_LINES };

static const int old_rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_STANDARD, GOMOKU_RULE_RENJU};

static bool read_header(gomoku_text_line *line, int64_t *header) {
    for (int index = 0; index < HEADER_LINES; index++)
        if (!gomoku_next_line(line) || gomoku_read_fields(line, &header[index], 1) != 1 ||
            header[index] < 0)
            return false;
    return true;
}

gomoku_likeness gomoku_recognise_sav(const char *text, size_t size) {
    (void)size;
    gomoku_text_line line = {text, text};
    int64_t header[HEADER_LINES];
    if (!read_header(&line, header))
        return GOMOKU_UNLIKE;
    bool fits =
        gomoku_next_line(&line) ? gomoku_read_fields(&line, NULL, 0) == 2 : header[MOVE_COUNT] == 0;
    return fits ? GOMOKU_CERTAIN : GOMOKU_UNLIKE;
}

static gomoku_status read_moves(gomoku_reader *reader, gomoku_text_line *line, int64_t count,
                                int32_t node) {
    gomoku_status status = GOMOKU_OK;
    for (; status == GOMOKU_OK && gomoku_next_line(line); count--) {
        int64_t point[2];
        size_t fields = gomoku_read_fields(line, point, 2);
        if (count == 0)
            return gomoku_syntax_error(reader, line->start,
                                       "there are more moves than the third line counts");
        if (fields == 1 && gomoku_is_at_end(line->end))
            break;
        if (fields != 2)
            return gomoku_syntax_error(reader, line->start, "expected a move as row and column");
        status = gomoku_reader_add_point(reader, line->start, point[1], point[0], &node);
    }
    if (count > 0)
        gomoku_warn_cut_short(reader);
    return status;
}

gomoku_status gomoku_read_sav(gomoku_reader *reader) {
    gomoku_text_line line = {reader->text, reader->text};
    int64_t header[HEADER_LINES];
    if (!read_header(&line, header))
        return gomoku_syntax_error(reader, line.start,
                                   "expected three lines of height, width and move count");
    bool is_old = header[WIDTH] < GOMOKU_MIN_SIZE;
    gomoku_rules rules = reader->rules;
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status =
        gomoku_reader_set_size(reader, gomoku_skip_space(reader->text),
                               header[is_old ? HEIGHT : WIDTH], header[HEIGHT], &rules);
    if (status == GOMOKU_OK)
        status = gomoku_reader_start_game(reader, &rules, NULL, &root);
    if (status == GOMOKU_OK)
        status = read_moves(reader, &line, header[MOVE_COUNT], root);
    if (status != GOMOKU_OK)
        return status;
    return gomoku_reader_end_game(reader, root, is_old ? old_rules[header[WIDTH]] : GOMOKU_NO_RULE,
                                  GOMOKU_RULE_FREESTYLE, GOMOKU_OUTCOME_UNKNOWN);
}
