#include "interface.h"

#include "board_text.h"

#include <inttypes.h>

enum { NAME_WIDTH = 14, CLOCK_COLUMN = 20, SHORT_OF_TIME_MS = 10000, ALARM = 196 };

bool read_progress(const struct game *game, gomoku_search_result *result) {
    gomoku_search_result_init(result, sizeof *result);
    return game_duty(game) == GOMOKU_DUTY_PLAY && gomoku_engine_is_searching(game->engine) &&
           gomoku_engine_result(game->engine, 0, result) == GOMOKU_OK;
}

static int seat_with(const struct game *game, int32_t colour) {
    return game_colour_of(game, 0) == colour ? 0 : 1;
}

static struct style seat_style(const struct game *game, int seat) {
    return game_duty(game) != GOMOKU_DUTY_OVER && game_seat_to_act(game) == seat ? BOLD_STYLE
                                                                                 : DIM_STYLE;
}

static int draw_player(const struct game *game, int32_t colour, int x, int y) {
    int seat = seat_with(game, colour);
    draw_stone_sample(x, y, colour);
    return screen_print(x + 4, y, seat_style(game, seat), "%.*s", NAME_WIDTH,
                        game_player_name(game, seat).text);
}

static int draw_clock(const struct game *game, int32_t colour, int x, int y) {
    int seat = seat_with(game, colour);
    int64_t left_ms = game_clock_ms(game, seat);
    if (left_ms == GOMOKU_NO_LIMIT)
        return x;
    struct style style = seat_style(game, seat);
    style.foreground = left_ms < SHORT_OF_TIME_MS ? ALARM : 0;
    return screen_text(x, y, style, describe_time(left_ms).text);
}

static void draw_progress(const struct game *game, int x, int y) {
    gomoku_search_result result;
    if (read_progress(game, &result)) {
        screen_print(x, y, PLAIN_STYLE, "best %s, %s", name_move(game->board, result.move).text,
                     describe_chances(&result).text);
        screen_print(x, y + 1, DIM_STYLE, "depth %d, %" PRId64 "k nodes", result.depth,
                     result.nodes / 1000);
    } else if (game->task == TASK_TURN && game->brain) {
        screen_print(x, y, DIM_STYLE, "%.*s", PANEL_WIDTH, outside_brain_message(game->brain));
    }
}

/* Two moves a row, ending with the latest. */
static void draw_moves(const gomoku_board *board, int x, int y, int rows) {
    enum { MOVE_WIDTH = 11 };
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    int hidden_rows = ((int)count + 1) / 2 - rows;
    int first = hidden_rows > 0 ? 2 * hidden_rows : 0;
    for (int i = first; i < (int)count; i++) {
        int row = y + (i - first) / 2;
        int column = screen_print(x + i % 2 * MOVE_WIDTH, row, DIM_STYLE, "%3d ", i + 1);
        screen_text(column, row, i + 1 == (int)count ? BOLD_STYLE : PLAIN_STYLE,
                    name_move(board, moves[i]).text);
    }
}

void draw_panel(const struct game *game, int x, int top, int height) {
    enum { PROGRESS_ROW = 3, MOVES_ROW = 6 };
    for (int32_t colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++) {
        draw_player(game, colour, x, top + colour - GOMOKU_BLACK);
        draw_clock(game, colour, x + CLOCK_COLUMN, top + colour - GOMOKU_BLACK);
    }
    if (height >= PROGRESS_ROW + 2)
        draw_progress(game, x, top + PROGRESS_ROW);
    if (height > MOVES_ROW)
        draw_moves(game->board, x, top + MOVES_ROW, height - MOVES_ROW);
}

void draw_panel_line(const struct game *game, int x, int y) {
    for (int32_t colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++)
        x = draw_clock(game, colour, draw_player(game, colour, x, y) + 1, y) + 1;
    gomoku_search_result result;
    if (read_progress(game, &result))
        screen_print(x, y, DIM_STYLE, "depth %d, %s", result.depth, describe_chances(&result).text);
}
