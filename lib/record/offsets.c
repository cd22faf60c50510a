/* Offset openings: a game a line, as `dx,dy` pairs from the centre. */
#include "record/formats.h"

#include <string.h>

gomoku_likeness gomoku_recognise_offsets(const char *text, size_t size) {
    (void)size;
    gomoku_text_line line = {text, text};
    const char *cursor = gomoku_next_game_line(&line) ? line.start : line.end;
    int64_t dx, dy;
    return gomoku_read_field(&cursor, &line, &dx) && gomoku_read_field(&cursor, &line, &dy)
               ? GOMOKU_POSSIBLE
               : GOMOKU_UNLIKE;
}

/* Whether what divides a line's first two pairs differs from what divides their halves. */
static bool sets_pairs_apart(const gomoku_text_line *line) {
    const char *const number = "+-0123456789", *const separator = " \t,;";
    const char *inner = line->start + strspn(line->start, number);
    size_t length = strspn(inner, separator);
    const char *outer = inner + length + strspn(inner + length, number);
    size_t outer_length = strspn(outer, separator);
    return outer + outer_length < line->end &&
           (outer_length != length || memcmp(inner, outer, length) != 0);
}

static bool repeats_point(const gomoku_record *record, int32_t node) {
    bool is_taken[GOMOKU_MAX_POINTS] = {false};
    while ((node = gomoku_next_move_node(record, node)) != GOMOKU_NODE_NONE) {
        if (is_taken[gomoku_record_move(record, node)])
            return true;
        is_taken[gomoku_record_move(record, node)] = true;
    }
    return false;
}

static gomoku_status refuse_table(gomoku_reader *reader) {
    return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, gomoku_skip_space(reader->text),
                              "this looks like a table of numbers: if they are openings, name the "
                              "format, offsets");
}

static gomoku_status read_opening(gomoku_reader *reader, const gomoku_text_line *line) {
    int32_t root;
    gomoku_status status = gomoku_reader_start_game(reader, &reader->rules, NULL, &root);
    int32_t node = root;
    for (const char *cursor = line->start; cursor < line->end && status == GOMOKU_OK;) {
        const char *pair = cursor;
        int64_t dx, dy;
        if (!gomoku_read_field(&cursor, line, &dx) || !gomoku_read_field(&cursor, line, &dy))
            return gomoku_syntax_error(reader, pair,
                                       "expected a pair of offsets such as 1,-2 (a .psq file needs "
                                       "its header, and a .rec file its two names)");
        status = gomoku_reader_add_point(reader, pair, reader->rules.width / 2 + dx,
                                         reader->rules.height / 2 + dy, &node);
    }
    if (status == GOMOKU_OK && !reader->format_given && !sets_pairs_apart(line) &&
        repeats_point(reader->record, root))
        return refuse_table(reader);
    return status == GOMOKU_OK ? gomoku_reader_end_bare_game(reader, root) : status;
}

/* Openings lie around the centre, so bare numbers that never reach it are something else. */
static gomoku_status check_are_openings(gomoku_reader *reader) {
    gomoku_text_line line = {reader->text, reader->text};
    size_t lines = 0, single_pairs = 0, from_centre = 0, odd = 0;
    bool has_sign = false;
    for (; gomoku_next_game_line(&line); lines++) {
        int64_t first[2] = {0, 0};
        size_t fields = gomoku_read_fields(&line, first, 2);
        single_pairs += fields == 2;
        odd += fields % 2;
        from_centre += first[0] == 0 && first[1] == 0;
        has_sign |= sets_pairs_apart(&line) ||
                    memchr(line.start, '-', (size_t)(line.end - line.start)) != NULL;
    }
    if (lines > 1 && single_pairs == lines)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, gomoku_skip_space(reader->text),
                                  "one pair a line could be the moves of a game or openings of one "
                                  "stone: name the format, rec or offsets");
    bool is_table = !has_sign && from_centre < lines && single_pairs < lines && odd == 0;
    return is_table ? refuse_table(reader) : GOMOKU_OK;
}

gomoku_status gomoku_read_offsets(gomoku_reader *reader) {
    reader->size_assumed = true;
    gomoku_status status = reader->format_given ? GOMOKU_OK : check_are_openings(reader);
    gomoku_text_line line = {reader->text, reader->text};
    while (status == GOMOKU_OK && gomoku_next_game_line(&line))
        status = read_opening(reader, &line);
    return status;
}

void gomoku_write_offsets(gomoku_writer *writer, int32_t root) {
    const gomoku_record *record = writer->record;
    const gomoku_rules *rules = gomoku_node_rules(record, root);
    const char *separator = "";
    for (int32_t node = gomoku_next_move_node(record, root); node != GOMOKU_NODE_NONE;
         node = gomoku_next_move_node(record, node)) {
        int32_t move = gomoku_record_move(record, node);
        gomoku_put_text(&writer->output, separator);
        gomoku_put_number(&writer->output, move % rules->width - rules->width / 2);
        gomoku_put_char(&writer->output, ',');
        gomoku_put_number(&writer->output, move / rules->width - rules->height / 2);
        separator = ", ";
    }
    gomoku_put_char(&writer->output, '\n');
}
