/* Move strings: a game a line, unless move numbers or a column of moves show that it goes on. */
#include "board/notation.h"
#include "platform/ascii.h"
#include "record/formats.h"

#include <gomoku/notation.h>

#include <string.h>

static const gomoku_rules largest_board = {.width = GOMOKU_MAX_SIZE, .height = GOMOKU_MAX_SIZE};

gomoku_likeness gomoku_recognise_moves(const char *text, size_t size) {
    (void)size;
    gomoku_text_line line = {text, text};
    if (!gomoku_next_game_line(&line))
        return GOMOKU_UNLIKE;
    const char *first = gomoku_skip_to_move(line.start, line.end);
    int32_t move;
    return gomoku_read_move(&largest_board, &first, &move) != GOMOKU_ERROR_NOTATION
               ? GOMOKU_POSSIBLE
               : GOMOKU_UNLIKE;
}

/* How many moves a line starts with. */
static int count_moves(const gomoku_text_line *line, int most) {
    int count = 0;
    int32_t move;
    for (const char *cursor = line->start; count < most; count++) {
        cursor = gomoku_skip_to_move(cursor, line->end);
        if (cursor >= line->end || gomoku_read_move(&largest_board, &cursor, &move) != GOMOKU_OK)
            break;
    }
    return count;
}

/* Whether there are several lines of moves, and none has more than one. */
static bool is_column(const char *text) {
    gomoku_text_line line = {text, text};
    int lines = 0;
    while (gomoku_next_game_line(&line)) {
        int count = count_moves(&line, 2);
        if (count > 1)
            return false;
        lines += count;
    }
    return lines > 1;
}

/* The move number that a line starts with, or -1. */
static int64_t leading_move_number(const gomoku_text_line *line) {
    const char *text = line->start;
    int64_t number;
    return gomoku_ascii_is_digit(*text) && !gomoku_match_result(text, NULL) &&
                   gomoku_read_number(&text, &number)
               ? number
               : -1;
}

static bool goes_on(const gomoku_text_line *line, const gomoku_text_line *before, bool in_column) {
    int64_t number = leading_move_number(line);
    if (number >= 0)
        return number > 1;
    /* A numbered list may be wrapped anywhere. */
    const char *dot = memchr(line->start, '.', (size_t)(line->end - line->start));
    return in_column || count_moves(line, 1) == 0 || before->end[-1] == '.' ||
           (dot && dot + 1 < line->end && !gomoku_ascii_is_digit(dot[1]));
}

static gomoku_status read_game(gomoku_reader *reader, gomoku_text_line *line, bool in_column) {
    int32_t root;
    gomoku_status status = gomoku_reader_start_game(reader, &reader->rules, NULL, &root);
    int32_t node = root;
    int outcome = GOMOKU_OUTCOME_UNKNOWN;
    for (bool more = true; more && status == GOMOKU_OK;) {
        gomoku_text_line before = *line;
        status = gomoku_reader_add_moves(reader, line, &node, &outcome);
        more = gomoku_next_game_line(line) && outcome == GOMOKU_OUTCOME_UNKNOWN &&
               goes_on(line, &before, in_column);
    }
    if (status != GOMOKU_OK)
        return status;
    if (node == root)
        return gomoku_record_remove_game(reader->record, gomoku_node_game(reader->record, root));
    return gomoku_reader_end_game(reader, root, GOMOKU_NO_RULE, GOMOKU_RULE_FREESTYLE, outcome);
}

gomoku_status gomoku_read_moves(gomoku_reader *reader) {
    reader->size_assumed = true;
    bool in_column = is_column(reader->text);
    if (in_column)
        gomoku_warn(reader, GOMOKU_WARNING_ONE_GAME,
                    "every line has one move: assuming that they are one game");
    gomoku_text_line line = {reader->text, reader->text};
    gomoku_status status = GOMOKU_OK;
    for (gomoku_next_game_line(&line); *line.start && status == GOMOKU_OK;)
        status = read_game(reader, &line, in_column);
    return status;
}

void gomoku_write_moves(gomoku_writer *writer, int32_t root) {
    const gomoku_record *record = writer->record;
    gomoku_board board;
    gomoku_record_init_board(record, gomoku_node_rules(record, root), &board);
    for (int32_t node = gomoku_next_move_node(record, root); node != GOMOKU_NODE_NONE;
         node = gomoku_next_move_node(record, node)) {
        char text[GOMOKU_MOVE_TEXT_SIZE] = "";
        gomoku_board_format_move(&board, gomoku_record_move(record, node), text, sizeof text, NULL);
        gomoku_put_text(&writer->output, text);
    }
    gomoku_put_char(&writer->output, '\n');
}
