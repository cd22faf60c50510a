/* Moves and boards as text. */
#include "board/notation.h"

#include "board/board.h"
#include "platform/ascii.h"
#include "platform/bits.h"
#include "platform/exchange.h"

#include <gomoku/notation.h>
#include <gomoku/record.h>

#include <string.h>

enum { LETTERS = 26, FAR_OUTSIDE = 1000 };

static size_t write_column(int column, char *text) {
    size_t length = 0;
    if (column >= LETTERS)
        text[length++] = 'a';
    text[length++] = (char)('a' + column % LETTERS);
    return length;
}

static size_t write_row(int row, char *text) {
    size_t length = 0;
    if (row >= 10)
        text[length++] = (char)('0' + row / 10);
    text[length++] = (char)('0' + row % 10);
    return length;
}

static size_t write_move(const gomoku_board *board, int32_t move, char *text) {
    size_t length = 0;
    if (move == GOMOKU_MOVE_PASS) {
        text[length++] = '-';
        text[length++] = '-';
        return length;
    }
    length = write_column(move % board->rules.width, text);
    return length + write_row(board->rules.height - move / board->rules.width, text + length);
}

gomoku_status gomoku_board_format_moves(const gomoku_board *board, const int32_t *moves,
                                        size_t move_count, char *text, size_t capacity,
                                        size_t *count) {
    if (!board || (!moves && move_count > 0))
        return GOMOKU_ERROR_NULL;
    size_t needed = 1;
    for (size_t index = 0; index < move_count; index++) {
        char scratch[GOMOKU_MOVE_TEXT_SIZE];
        if (moves[index] != GOMOKU_MOVE_PASS && !gomoku_board_has_point(board, moves[index]))
            return GOMOKU_ERROR_OUTSIDE;
        needed += write_move(board, moves[index], scratch);
    }
    gomoku_status status = gomoku_buffer_check(text, capacity, needed, count);
    if (status != GOMOKU_OK)
        return status;
    for (size_t index = 0; index < move_count; index++)
        text += write_move(board, moves[index], text);
    *text = '\0';
    return GOMOKU_OK;
}

gomoku_status gomoku_board_format_move(const gomoku_board *board, int32_t move, char *text,
                                       size_t capacity, size_t *count) {
    return gomoku_board_format_moves(board, &move, 1, text, capacity, count);
}

gomoku_status gomoku_board_format_diagram(const gomoku_board *board, char *text, size_t capacity,
                                          size_t *count) {
    enum { MARGIN = 2 }; /* for a row's number */
    if (!board)
        return GOMOKU_ERROR_NULL;
    int width = board->rules.width, height = board->rules.height;
    size_t cell = 2 + (width > LETTERS), line = MARGIN + cell * width + 1;
    gomoku_status status = gomoku_buffer_check(text, capacity, line * (height + 1), count);
    if (status != GOMOKU_OK)
        return status;
    memset(text, ' ', line * (height + 1));
    for (int y = 0; y < height; y++, text += line) {
        write_row(height - y, text + (height - y < 10));
        for (int x = 0; x < width; x++)
            text[MARGIN + cell * (x + 1) - 1] = ".XO#"[gomoku_board_stone(board, y * width + x)];
        text[line - 1] = '\n';
    }
    for (int x = 0; x < width; x++)
        write_column(x, text + MARGIN + cell * (x + 1) - 1 - (x >= LETTERS));
    text[line - 1] = '\0';
    return GOMOKU_OK;
}

size_t gomoku_match_result(const char *text, int *outcome) {
    static const struct {
        const char *text;
        int outcome;
    } results[] = {{"1-0", GOMOKU_OUTCOME_BLACK_WINS}, {"1:0", GOMOKU_OUTCOME_BLACK_WINS},
                   {"0-1", GOMOKU_OUTCOME_WHITE_WINS}, {"0:1", GOMOKU_OUTCOME_WHITE_WINS},
                   {"1/2-1/2", GOMOKU_OUTCOME_DRAW},   {"0.5-0.5", GOMOKU_OUTCOME_DRAW},
                   {"0.5:0.5", GOMOKU_OUTCOME_DRAW},   {"\xc2\xbd-\xc2\xbd", GOMOKU_OUTCOME_DRAW},
                   {"*", GOMOKU_OUTCOME_UNKNOWN}};
    for (size_t index = 0; index < sizeof results / sizeof *results; index++) {
        size_t length = gomoku_ascii_match(text, results[index].text);
        if (length > 0 && outcome)
            *outcome = results[index].outcome;
        if (length > 0)
            return length;
    }
    return 0;
}

/* Text copied from web pages and chats has wide and no-break spaces and commas. */
static size_t separator_length(const char *text) {
    static const char *const wide[] = {"\xc2\xa0",     "\xe2\x80\x8b", "\xe2\x80\xaf",
                                       "\xe3\x80\x80", "\xe3\x80\x81", "\xef\xbc\x8c"};
    if (gomoku_ascii_is_space(*text) || *text == ',' || *text == ';' || *text == '_')
        return 1;
    for (size_t index = 0; index < sizeof wide / sizeof *wide; index++)
        if (*text == *wide[index] && strncmp(text, wide[index], strlen(wide[index])) == 0)
            return strlen(wide[index]);
    return 0;
}

static const char *skip_separators(const char *text, const char *end) {
    while (text < end && separator_length(text) > 0)
        text += separator_length(text);
    return text;
}

const char *gomoku_skip_to_move(const char *text, const char *end) {
    for (;;) {
        text = skip_separators(text, end);
        const char *after = text;
        while (after < end && gomoku_ascii_is_digit(*after))
            after++;
        if (after == text || after == end || gomoku_match_result(text, NULL))
            return text;
        if (*after == '.' || *after == ')') {
            text = after + 1;
            continue;
        }
        /* A number with no dot counts only in front of a move. */
        const char *next = skip_separators(after, end);
        bool numbers_move = next > after && next < end && !gomoku_ascii_is_digit(*next);
        return numbers_move ? next : text;
    }
}

gomoku_status gomoku_read_move(const gomoku_rules *rules, const char **cursor, int32_t *move) {
    const char *text = *cursor;
    size_t pass_length = gomoku_ascii_match(text, "--") + gomoku_ascii_match(text, "pass");
    if (pass_length > 0) {
        *move = GOMOKU_MOVE_PASS;
        *cursor = text + pass_length;
        return GOMOKU_OK;
    }
    int column = 0, row = 0;
    for (; gomoku_ascii_is_letter(*text) && text < *cursor + 2; text++)
        column = column * LETTERS + gomoku_ascii_lower(*text) - 'a' + 1;
    if (column == 0 || !gomoku_ascii_is_digit(*text))
        return GOMOKU_ERROR_NOTATION;
    for (; gomoku_ascii_is_digit(*text); text++)
        row = gomoku_min(row * 10 + *text - '0', FAR_OUTSIDE);
    if (column > rules->width || row < 1 || row > rules->height)
        return GOMOKU_ERROR_OUTSIDE;
    *move = (rules->height - row) * rules->width + column - 1;
    *cursor = text;
    return GOMOKU_OK;
}

gomoku_status gomoku_board_parse_move(const gomoku_board *board, const char *text, int32_t *move) {
    if (!board || !text || !move)
        return GOMOKU_ERROR_NULL;
    int32_t read;
    const char *end = text + strlen(text);
    text = gomoku_skip_to_move(text, end);
    gomoku_status status = gomoku_read_move(&board->rules, &text, &read);
    if (status != GOMOKU_OK)
        return status;
    if (gomoku_skip_to_move(text, end) < end)
        return GOMOKU_ERROR_NOTATION;
    *move = read;
    return GOMOKU_OK;
}

/* Reads every move: counts it, stores it if there is a list, and plays it if there is a game. */
static gomoku_status read_moves(const gomoku_board *board, const char *text, int32_t *list,
                                gomoku_board *game, size_t *count, size_t *error_offset) {
    const char *cursor = text, *end = text + strlen(text);
    for (*count = 0;; ++*count) {
        cursor = gomoku_skip_to_move(cursor, end);
        if (skip_separators(cursor + gomoku_match_result(cursor, NULL), end) == end)
            return GOMOKU_OK;
        size_t offset = (size_t)(cursor - text);
        int32_t move;
        gomoku_status status = gomoku_read_move(&board->rules, &cursor, &move);
        if (status == GOMOKU_OK && game)
            status = gomoku_board_play(game, move);
        if (status != GOMOKU_OK) {
            if (error_offset)
                *error_offset = offset;
            return status;
        }
        if (list)
            list[*count] = move;
    }
}

gomoku_status gomoku_board_parse_moves(const gomoku_board *board, const char *text, int32_t *moves,
                                       size_t capacity, size_t *count, size_t *error_offset) {
    if (!board || !text)
        return GOMOKU_ERROR_NULL;
    size_t needed;
    gomoku_status status = read_moves(board, text, NULL, NULL, &needed, error_offset);
    if (status == GOMOKU_OK)
        status = gomoku_buffer_check(moves, capacity, needed, count);
    return status == GOMOKU_OK ? read_moves(board, text, moves, NULL, &needed, NULL) : status;
}

gomoku_status gomoku_board_play_moves(gomoku_board *board, const char *text, size_t *error_offset) {
    if (!board || !text)
        return GOMOKU_ERROR_NULL;
    size_t played;
    gomoku_status status = read_moves(board, text, NULL, board, &played, error_offset);
    for (; status != GOMOKU_OK && played > 0; played--)
        gomoku_board_undo(board);
    return status;
}
