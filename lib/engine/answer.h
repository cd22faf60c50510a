/* The answer of an opening task: a list of moves, or of a game's actions. */
#ifndef GOMOKU_ENGINE_ANSWER_H
#define GOMOKU_ENGINE_ANSWER_H

#include <gomoku/opening.h>

enum { GOMOKU_NO_ANSWER = -1 };

typedef struct gomoku_opening_answer {
    int32_t items[GOMOKU_MAX_OPENING_MOVES];
    int count; /* GOMOKU_NO_ANSWER until there is one */
} gomoku_opening_answer;

static inline void gomoku_answer_clear(gomoku_opening_answer *answer) {
    answer->count = 0;
}

static inline void gomoku_answer_add(gomoku_opening_answer *answer, int32_t item) {
    answer->items[answer->count++] = item;
}

#endif
