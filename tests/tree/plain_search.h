/* The search of gomoku/mcts.h written plainly and slowly, from its documentation. */
#ifndef TESTS_TREE_PLAIN_SEARCH_H
#define TESTS_TREE_PLAIN_SEARCH_H

#include <gomoku/gomoku.h>

#include <stdbool.h>

enum { PLAIN_POINTS = 49, PLAIN_PASS = PLAIN_POINTS };

typedef struct plain_node {
    gomoku_board *board;
    struct plain_node *parent, *children[PLAIN_POINTS + 1];
    float priors[PLAIN_POINTS + 1];
    bool is_legal[PLAIN_POINTS + 1], is_judged, is_proven;
    int visits, waiting;
    double sum, exact_value;
} plain_node;

/* A network that makes up its value and policy from the position's hash. Some weights are 0. */
float made_up_judgement(const gomoku_board *board, float *policy);

plain_node *plain_create(const gomoku_board *board);

void plain_destroy(plain_node *node);

void plain_search(plain_node *root, int simulations, int leaves, double exploration);

/* Returns the root after a move, with its subtree. */
plain_node *plain_play(plain_node *root, int32_t move);

double plain_value(const plain_node *node);

#endif
