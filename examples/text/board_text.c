#include "board_text.h"

#include <string.h>

struct move_name name_move(const gomoku_board *board, int32_t move) {
    struct move_name name = {"?"};
    gomoku_board_format_move(board, move, name.text, sizeof name.text, NULL);
    return name;
}

struct move_name name_column(const gomoku_board *board, int x) {
    struct move_name name = name_move(board, x);
    name.text[strcspn(name.text, "0123456789")] = '\0';
    return name;
}

const char *colour_title(int32_t colour) {
    return colour == GOMOKU_BLACK ? "Black" : "White";
}

bool is_in_winning_line(const gomoku_board *board, int32_t point) {
    int32_t line[GOMOKU_MAX_SIZE];
    size_t count = 0;
    gomoku_board_winning_line(board, line, GOMOKU_MAX_SIZE, &count);
    for (size_t i = 0; i < count; i++)
        if (line[i] == point)
            return true;
    return false;
}

bool is_forbidden_now(const gomoku_board *board, int32_t point) {
    return gomoku_board_turn(board) == GOMOKU_BLACK && !gomoku_board_ending(board) &&
           gomoku_board_foul(board, point) != GOMOKU_FOUL_NONE;
}

static void print_columns(FILE *out, const gomoku_board *board, int cell_width) {
    fputs("  ", out);
    for (int x = 0; x < gomoku_board_width(board); x++)
        fprintf(out, "%*s", cell_width, name_column(board, x).text);
    fputc('\n', out);
}

static void print_row(FILE *out, const gomoku_board *board, point_label *labels,
                      const uint8_t *backgrounds, int y, int cell_width) {
    enum { CAPACITY = (GOMOKU_MAX_SIZE * sizeof(point_label)) + 2 };
    char row[CAPACITY];
    int width = gomoku_board_width(board);
    int length = (width * cell_width) + 1;
    memset(row, ' ', sizeof row);
    for (int x = 0; x < width; x++) {
        int32_t point = gomoku_board_point(board, x, y);
        char *end = row + ((ptrdiff_t)(x + 1) * cell_width);
        if (labels && labels[point][0]) {
            memcpy(end - strlen(labels[point]), labels[point], strlen(labels[point]));
            continue;
        }
        end[-1] = ".XO#!"[is_forbidden_now(board, point) ? 4 : gomoku_board_stone(board, point)];
        if (point == gomoku_board_last_move(board) || is_in_winning_line(board, point)) {
            end[-2] = end[-2] == ']' ? ' ' : '[';
            end[0] = ']';
        }
    }
    int number = gomoku_board_height(board) - y;
    fprintf(out, "%2d%.*s", number, backgrounds ? 1 : length, row);
    for (int x = 0; backgrounds && x < width; x++)
        fprintf(out, "\033[38;5;16;48;5;%dm%.*s\033[0m", backgrounds[y * width + x], cell_width,
                row + 1 + x * cell_width);
    fprintf(out, "%2d\n", number);
}

void print_labelled_board(FILE *out, const gomoku_board *board, point_label *labels,
                          const uint8_t *backgrounds) {
    int width = gomoku_board_width(board);
    int height = gomoku_board_height(board);
    int cell_width = (int)strlen(name_column(board, width - 1).text) + 1;
    for (int point = 0; labels && point < width * height; point++)
        if ((int)strlen(labels[point]) >= cell_width)
            cell_width = (int)strlen(labels[point]) + 1;
    print_columns(out, board, cell_width);
    for (int y = 0; y < height; y++)
        print_row(out, board, labels, backgrounds, y, cell_width);
    print_columns(out, board, cell_width);
}

void print_board(FILE *out, const gomoku_board *board, const int32_t *line, size_t line_length) {
    enum { HIGHEST_LABEL = 999 };
    point_label labels[GOMOKU_MAX_POINTS] = {""};
    for (size_t i = 0; i < line_length && i < HIGHEST_LABEL; i++) {
        if (gomoku_board_stone(board, line[i]) < 0)
            continue;
        char number[24];
        snprintf(number, sizeof number, "%zu", i + 1);
        memcpy(labels[line[i]], number, strlen(number) + 1);
    }
    print_labelled_board(out, board, labels, NULL);
}

void print_moves(FILE *out, const gomoku_board *board, const int32_t *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        fprintf(out, " %s", name_move(board, moves[i]).text);
}
