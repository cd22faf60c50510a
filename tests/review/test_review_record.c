#include "support/boards.h"
#include "support/check.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { TEXT_SIZE = 1024, A1 = 14 * 15, G8 = 7 * 15 + 6, K8 = 7 * 15 + 10, L8 = K8 + 1 };

static const int32_t best_line[] = {G8, K8}, refutation[] = {G8, K8, L8};
static gomoku_record *record;
static gomoku_review review;

static void read_game(const char *text) {
    CHECK_OK(gomoku_record_read(text, strlen(text), NULL, &record, NULL));
    gomoku_review_init(&review, sizeof review);
    review.colour = GOMOKU_WHITE;
    review.move = A1;
    review.best_move = G8;
    review.best_win_chance = 0.426;
    review.grade = GOMOKU_GRADE_BLUNDER;
    review.allowed_win = 1;
}

static void tear_down(void) {
    gomoku_record_destroy(record);
}

TestSuite(review_record, .fini = tear_down);

static gomoku_status add_review(int32_t index) {
    return gomoku_record_add_review(record, gomoku_record_root(record, 0), index, &review,
                                    best_line, 2, refutation, 3);
}

/* Compares the record from its first move on, with a space for each line break in a comment. */
static void expect_moves(const char *expected) {
    char text[TEXT_SIZE], *end = text;
    CHECK_OK(gomoku_record_write(record, 0, GOMOKU_FORMAT_SGF, text, sizeof text, NULL, NULL));
    bool is_in_value = false;
    for (const char *at = strstr(text, ";B["); *at; at++) {
        is_in_value = *at == '[' || (is_in_value && *at != ']');
        if (*at != '\n' || is_in_value)
            *end++ = (char)(*at == '\n' ? ' ' : *at);
    }
    *end = '\0';
    cr_assert_str_eq(text, expected);
}

#define BLUNDER                                                                                    \
    "Review: blunder. White has 0%. It allows a forced win. Better is g8, with 43%. "              \
    "Refutation: g8 k8 l8."

Test(review_record, a_bad_move_gets_a_comment_and_two_variations_once) {
    read_game("(;GM[4]SZ[15];B[hh];W[ao];B[aa])");
    for (int round = 0; round < 2; round++) {
        CHECK_OK(add_review(1));
        expect_moves(";B[hh](;W[ao]C[" BLUNDER "](;B[aa])(;B[gh];W[kh];B[lh]))(;W[gh];B[kh]))");
    }
}

Test(review_record, the_game_gets_no_longer) {
    read_game("(;GM[4]SZ[15];B[hh];W[ao];B[gh])");
    CHECK_OK(add_review(1));
    expect_moves(";B[hh](;W[ao]C[" BLUNDER "];B[gh])(;W[gh];B[kh]))");
}

Test(review_record, a_good_move_keeps_the_users_words_and_gets_no_lines) {
    read_game("(;GM[4]SZ[15];B[hh];C[aside];W[ao]C[Review: good, I think\n" BLUNDER "\nOr not])");
    review.grade = GOMOKU_GRADE_GOOD;
    review.win_chance = 0.4;
    CHECK_OK(add_review(1));
    expect_moves(
        ";B[hh];C[aside];W[ao]C[Review: good, I think Or not Review: good. White has 40%.])");
}

Test(review_record, a_review_of_something_else_changes_nothing) {
    read_game("(;GM[4]SZ[15];B[hh];W[ao];B[hh])");
    CHECK_EQUAL(add_review(0), GOMOKU_ERROR_POSITION);
    CHECK_EQUAL(add_review(2), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(add_review(-1), GOMOKU_ERROR_OUT_OF_RANGE);
    review.best_move = 15 * 15;
    CHECK_EQUAL(add_review(1), GOMOKU_ERROR_OUTSIDE);
    review.win_chance = NAN;
    CHECK_EQUAL(add_review(1), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_record_add_review(NULL, 0, 1, &review, NULL, 0, NULL, 0), GOMOKU_ERROR_NULL);
    expect_moves(";B[hh];W[ao];B[hh])");
}
