/* The board on the full screen: large, small, or a scrolling part of it, as the window allows. */
#ifndef EXAMPLES_CLI_BOARD_VIEW_H
#define EXAMPLES_CLI_BOARD_VIEW_H

#include <gomoku/game.h>

#include <stdbool.h>

struct board_view {
    int left, top, width, height; /* on the screen, with the labels */
    bool large;
    int first_column, first_row, columns, rows; /* the points in view */
};

/* Points to single out; each may be GOMOKU_MOVE_NONE. */
struct board_marks {
    int32_t cursor, hint;
    int32_t candidate; /* the engine's best move so far */
    int32_t offers[GOMOKU_MAX_OFFERS];
    size_t offer_count;
};

/* The width of the whole board at the small scale. */
int board_view_least_width(const gomoku_board *board);

/* Sets all but `left` and `top` for the room given, and scrolls until `focus` is in view. */
void board_view_fit(struct board_view *view, const gomoku_board *board, int width, int height,
                    int32_t focus);

void board_view_draw(const struct board_view *view, const gomoku_board *board,
                     const struct board_marks *marks);

/* The point at a place on the screen, or GOMOKU_MOVE_NONE. */
int32_t board_view_point(const struct board_view *view, const gomoku_board *board, int x, int y);

bool board_view_shows(const struct board_view *view, const gomoku_board *board, int32_t point);

/* Draws one stone as the board shows it, three columns wide. */
void draw_stone_sample(int x, int y, int32_t colour);

#endif
