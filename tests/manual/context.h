/* What the manual's fragments of C and C++ take for granted. */
#include <gomoku/gomoku.h>

#include <stdio.h>

#ifdef __cplusplus
#include <memory>
#include <stdexcept>
#endif

enum { GAMES = 4 };

extern gomoku_board *board;
extern gomoku_game *game;
extern gomoku_engine *engine;
extern gomoku_batch *batch;
extern const void *data;
extern size_t size;
extern int32_t column, row, actions[GAMES];
extern float *planes;
extern uint8_t *masks;

void show_message(const char *text);
int32_t ask_the_learner(const gomoku_board *position);
