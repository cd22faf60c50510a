#include "plain_search.h"

#include "support/boards.h"
#include "support/check.h"
#include "support/random_games.h"

#include <math.h>
#include <stdlib.h>

float made_up_judgement(const gomoku_board *board, float *policy) {
    uint64_t seed = gomoku_board_hash(board);
    bool is_flat = gomoku_random_below(&seed, 4) == 0;
    for (int point = 0; point < point_count(board); point++) {
        int weight = gomoku_random_below(&seed, 1000);
        policy[point] = is_flat || weight < 100 ? 0 : (float)(weight * weight);
    }
    return (float)(gomoku_random_below(&seed, 2001) - 1000) / 1000;
}

plain_node *plain_create(const gomoku_board *board) {
    plain_node *node = calloc(1, sizeof *node);
    node->board = cloned_board(board);
    int winner = gomoku_board_winner(board);
    node->is_proven = gomoku_board_ending(board) != GOMOKU_ENDING_NONE;
    node->exact_value = !winner ? 0 : winner == gomoku_board_turn(board) ? 1 : -1;
    bool must_pass = !node->is_proven;
    for (int point = 0; point < point_count(board); point++) {
        node->is_legal[point] = gomoku_board_check_move(board, point) == GOMOKU_OK;
        must_pass &= !node->is_legal[point];
    }
    node->is_judged = node->is_legal[PLAIN_PASS] = must_pass;
    node->priors[PLAIN_PASS] = must_pass;
    return node;
}

void plain_destroy(plain_node *node) {
    if (!node)
        return;
    for (int move = 0; move <= PLAIN_PASS; move++)
        plain_destroy(node->children[move]);
    gomoku_board_destroy(node->board);
    free(node);
}

double plain_value(const plain_node *node) {
    return node->is_proven ? node->exact_value : node->visits ? node->sum / node->visits : 0;
}

static plain_node *child_of(plain_node *node, int move) {
    if (!node->children[move]) {
        CHECK_OK(gomoku_board_play(node->board, move == PLAIN_PASS ? GOMOKU_MOVE_PASS : move));
        node->children[move] = plain_create(node->board);
        node->children[move]->parent = node;
        CHECK_OK(gomoku_board_undo(node->board));
    }
    return node->children[move];
}

static int choose(const plain_node *node, double exploration) {
    int best = -1;
    double best_score = -INFINITY;
    for (int move = 0; move <= PLAIN_PASS; move++) {
        const plain_node *child = node->children[move];
        if (!node->is_legal[move] || (child && child->is_proven && child->exact_value == 1))
            continue;
        double mean = child && child->visits ? -plain_value(child) : plain_value(node);
        double score = mean + exploration * sqrt(node->visits + node->waiting) *
                                  node->priors[move] /
                                  (1 + (child ? child->visits + child->waiting : 0));
        if (!child && node->priors[move] == 0)
            score = -1000;
        if (score > best_score) {
            best_score = score;
            best = move;
        }
    }
    return best;
}

static void prove(plain_node *node) {
    double best = -1;
    bool all_are_proven = true;
    for (int move = 0; move <= PLAIN_PASS; move++) {
        const plain_node *child = node->children[move];
        if (child && child->is_proven)
            best = fmax(best, -child->exact_value);
        else if (node->is_legal[move])
            all_are_proven = false;
    }
    if (!node->is_proven && (best == 1 || all_are_proven)) {
        node->is_proven = true;
        node->exact_value = best;
    }
}

static void back_up(plain_node *node, double value, int waited) {
    prove(node);
    value = node->is_proven ? node->exact_value : value;
    node->sum += value;
    node->visits++;
    node->waiting -= waited;
    if (node->parent)
        back_up(node->parent, -value, waited);
}

static void judge(plain_node *leaf) {
    float policy[PLAIN_POINTS] = {0}, value = made_up_judgement(leaf->board, policy);
    double sum = 0, count = 0;
    for (int point = 0; point < PLAIN_POINTS; point++) {
        sum += leaf->is_legal[point] ? policy[point] : 0;
        count += leaf->is_legal[point];
    }
    for (int point = 0; point < PLAIN_POINTS; point++)
        leaf->priors[point] = (float)(sum > 0 ? policy[point] / sum : 1 / count);
    leaf->is_judged = true;
    back_up(leaf, value, 1);
}

void plain_search(plain_node *root, int simulations, int leaves, double exploration) {
    plain_node *waiting[100];
    for (int count = 1; count > 0;) {
        for (count = 0; count < leaves && simulations > 0 && !root->is_proven;) {
            plain_node *node = root;
            while (node->is_judged && !node->is_proven)
                node = child_of(node, choose(node, exploration));
            if (!node->is_proven && node->waiting)
                break;
            simulations -= node != root;
            if (node->is_proven) {
                back_up(node, 0, 0);
                continue;
            }
            for (waiting[count++] = node; node; node = node->parent)
                node->waiting++;
        }
        for (int index = 0; index < count; index++)
            judge(waiting[index]);
    }
}

plain_node *plain_play(plain_node *root, int32_t move) {
    int place = move == GOMOKU_MOVE_PASS ? PLAIN_PASS : move;
    plain_node *kept = child_of(root, place);
    root->children[place] = kept->parent = NULL;
    plain_destroy(root);
    return kept;
}
