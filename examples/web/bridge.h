/* What the WebAssembly module adds to the library's own API. */
#ifndef EXAMPLES_WEB_BRIDGE_H
#define EXAMPLES_WEB_BRIDGE_H

#include <gomoku/gomoku.h>

typedef void web_move_listener(int32_t move, int32_t depth, double win_chance);
typedef void web_review_listener(int32_t colour, double win_chance, int32_t best_move,
                                 const char *grade, int32_t missed_win, int32_t allowed_win);

gomoku_status web_create_board(int32_t rule, int32_t width, int32_t height, int32_t line_length,
                               gomoku_board **board);

/* The listener hears the best move of each depth, and last of all the move to play. */
gomoku_status web_search(gomoku_engine *engine, const gomoku_board *board, int32_t level,
                         int32_t seed, int32_t time_ms, int32_t analysis,
                         web_move_listener *listener);

gomoku_status web_review(gomoku_engine *engine, const gomoku_board *board, int32_t move,
                         web_review_listener *listener);

/* Returns NULL on a failure. The message and line are those of the report. */
gomoku_record *web_read_record(const void *data, size_t size, const char **message, int32_t *line);

#endif
