#include "analyse.h"

#include "board_text.h"

#include <stdlib.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };

/* Backwards, so that the engine carries what it learns of the ending to the moves before. */
static gomoku_status review_moves(const struct analysis *analysis, gomoku_review *reviews,
                                  int count) {
    bool shows_progress = isatty(STDERR_FILENO);
    gomoku_board *board = NULL;
    gomoku_status status = gomoku_board_clone(analysis->board, &board);
    for (int i = count - 1; i >= 0 && status == GOMOKU_OK; i--) {
        if (shows_progress && !analysis->json)
            fprintf(stderr, "Reviewing: %d of %d\r", count - i, count);
        int32_t move = gomoku_board_last_move(board);
        gomoku_board_undo(board);
        gomoku_review_init(&reviews[i], sizeof reviews[i]);
        status =
            gomoku_engine_review(analysis->engine, board, move, &analysis->limits, &reviews[i]);
    }
    if (shows_progress && !analysis->json)
        fprintf(stderr, "%*s\r", (int)sizeof "Reviewing: 2050 of 2050", "");
    gomoku_board_destroy(board);
    return status;
}

static void print_json_review(const gomoku_board *board, const gomoku_review *review, int number) {
    printf("%s\n    {\"number\": %d, \"colour\": \"%s\", \"move\": \"%s\", \"win_chance\": %.3f, "
           "\"verdict\": \"%s\", \"grade\": \"%s\", \"best_move\": \"%s\", "
           "\"best_win_chance\": %.3f, \"missed_win\": %s, \"allowed_win\": %s}",
           number > 1 ? "," : "", number, gomoku_colour_name(review->colour),
           name_move(board, review->move).text, review->win_chance,
           gomoku_verdict_name(review->verdict), gomoku_grade_name(review->grade),
           name_move(board, review->best_move).text, review->best_win_chance,
           review->missed_win ? "true" : "false", review->allowed_win ? "true" : "false");
}

static double blacks_share(const gomoku_review *review, double chance) {
    return review->colour == GOMOKU_BLACK ? chance : 1 - chance;
}

static void print_review(const struct analysis *analysis, const gomoku_review *review, int number) {
    static const char *const grade_colours[] = {"", "", "\033[33m", "\033[31m", "\033[1;31m"};
    double share = blacks_share(review, review->win_chance);
    printf("%4d %s %-4s %3.0f%% ", number, colour_title(review->colour),
           name_move(analysis->board, review->move).text, 100 * share);
    for (int i = 0; i < BAR_WIDTH; i++)
        putchar(i + 0.5 < share * BAR_WIDTH ? '#' : '.');
    if (review->grade > GOMOKU_GRADE_GOOD) {
        printf(" %s%s%s", analysis->colour ? grade_colours[review->grade] : "",
               gomoku_grade_name(review->grade), analysis->colour ? "\033[0m" : "");
        struct move_name better = name_move(analysis->board, review->best_move);
        if (review->missed_win)
            printf(", missed a win at %s%s", better.text, review->allowed_win ? " and loses" : "");
        else
            printf("%s; better %s (%.0f%%)", review->allowed_win ? ", allows a win" : "",
                   better.text, 100 * blacks_share(review, review->best_win_chance));
    }
    putchar('\n');
}

static void print_tally(const gomoku_review *reviews, int count) {
    printf("\n%5s", "");
    for (int32_t grade = GOMOKU_GRADE_BEST; grade <= GOMOKU_GRADE_BLUNDER; grade++)
        printf("%12s", gomoku_grade_name(grade));
    for (int32_t colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++) {
        int tally[GOMOKU_GRADE_BLUNDER + 1] = {0};
        for (int i = 0; i < count; i++)
            tally[reviews[i].grade] += reviews[i].colour == colour;
        printf("\n%s", colour_title(colour));
        for (int32_t grade = GOMOKU_GRADE_BEST; grade <= GOMOKU_GRADE_BLUNDER; grade++)
            printf("%12d", tally[grade]);
    }
    putchar('\n');
}

gomoku_status report_game(const struct analysis *analysis) {
    int count = gomoku_board_move_count(analysis->board);
    gomoku_review *reviews = calloc(count, sizeof *reviews);
    gomoku_status status =
        reviews ? review_moves(analysis, reviews, count) : GOMOKU_ERROR_OUT_OF_MEMORY;
    if (status == GOMOKU_OK && analysis->json) {
        fputs(",\n  \"review\": [", stdout);
        for (int i = 0; i < count; i++)
            print_json_review(analysis->board, &reviews[i], i + 1);
        fputs("\n  ]", stdout);
    } else if (status == GOMOKU_OK) {
        puts("\nMove            Black's chances");
        for (int i = 0; i < count; i++)
            print_review(analysis, &reviews[i], i + 1);
        print_tally(reviews, count);
    }
    free(reviews);
    return status;
}
