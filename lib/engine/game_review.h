/*
 * The review of a whole game.
 *
 * Each position has a note. Its "rival" is the best move that is known there, other than the one
 * that was played. The played move is worth what the next position is worth, and a position what
 * the better of the two is worth. So each position has one value, and what is learned of one flows
 * back to those before it.
 *
 * A "look" at a position is a search for its rival, and a question to the solver.
 */
#ifndef GOMOKU_ENGINE_GAME_REVIEW_H
#define GOMOKU_ENGINE_GAME_REVIEW_H

#include "engine/review.h"
#include "platform/atomic.h"
#include "search/timing.h"

enum { GOMOKU_REVIEW_LINE_ROOM = 43 };

/* Scores are for the side to move. The size is the same on every platform. */
typedef struct gomoku_note {
    int16_t played; /* GOMOKU_MOVE_NONE in the last position */
    int16_t value;
    int16_t rival_score; /* -GOMOKU_INFINITE_SCORE without a rival */
    uint8_t looks;       /* that it has had */
    uint8_t is_draw;     /* proven */
    int16_t length;
    int16_t line[GOMOKU_REVIEW_LINE_ROOM]; /* the rival, and the play expected after it */
} gomoku_note;

typedef struct gomoku_prover gomoku_prover;

typedef struct gomoku_game_review {
    /* Other threads read these, under the lock. */
    gomoku_atomic lock;
    gomoku_note *notes; /* one more than there are moves; NULL unless the last task is a review */
    int move_count, first_colour;
    int first_known; /* the notes before this one have no value yet */
    double progress;

    /* The look that is under way. */
    int index, effort;
    int64_t nodes_spent; /* by the whole review, on the first thread */

    /* The question that the solver is working on. */
    gomoku_prover *prover; /* NULL if the memory has no room for one */
    int solved_index;
    int64_t solver_nodes_left;
    gomoku_timing solver_timing;
} gomoku_game_review;

/* game_review.c */

/* Ends a look, and begins the next if there is one. */
gomoku_status gomoku_game_review_go_on(gomoku_engine *engine);

/* game_review_notes.c */

/* Whether the engine has the memory for a note on each position of the game. */
bool gomoku_notes_fit(const gomoku_engine *engine, const gomoku_board *game);

/* Borrows those notes. */
void gomoku_notes_open(gomoku_engine *engine, const gomoku_board *game);

/* Drops the notes, if there are any, and gives their memory back to the hash table. */
void gomoku_notes_close(gomoku_engine *engine);

/* The position after so many moves. */
void gomoku_notes_board(const gomoku_engine *engine, int index, gomoku_board *board);

/* What the move that was played from a position is worth. */
int gomoku_notes_played_score(const gomoku_game_review *review, int index);

/* Gives a position a rival, or none with an empty line, and lets the values flow back. */
void gomoku_notes_set_rival(gomoku_engine *engine, int index, const gomoku_rated_move *rival,
                            const int32_t *line, size_t length);

/* game_review_solver.c */

/* Borrows the solver's memory, if there is room. */
void gomoku_game_review_open_solver(gomoku_engine *engine);

/* Asks whether the mover wins in the position of the look, within limits, and then goes on. */
gomoku_status gomoku_game_review_solve(gomoku_engine *engine, const gomoku_search_options *limits);

#endif
