/**
 * @file
 * The whole API of libgomoku.
 */
#ifndef GOMOKU_GOMOKU_H
#define GOMOKU_GOMOKU_H

#include <gomoku/base.h>
#include <gomoku/batch.h>
#include <gomoku/board.h>
#include <gomoku/engine.h>
#include <gomoku/evaluate.h>
#include <gomoku/game.h>
#include <gomoku/mcts.h>
#include <gomoku/movegen.h>
#include <gomoku/notation.h>
#include <gomoku/opening.h>
#include <gomoku/patterns.h>
#include <gomoku/record.h>
#include <gomoku/review.h>
#include <gomoku/solver.h>

#endif
