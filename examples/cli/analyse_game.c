#include "analyse.h"

#include "board_text.h"

#include <unistd.h>

enum { BAR_WIDTH = 20 };

struct line {
    int32_t moves[GOMOKU_MAX_POINTS];
    size_t count;
};

struct reviewed_move {
    gomoku_review review;
    struct line best_line, refutation;
};

static int32_t show_progress(void *engine, const gomoku_search_result *result) {
    if (result->depth == 1)
        fprintf(stderr, "Reviewing: %2d%%\r",
                (int)(100 * gomoku_engine_game_review_progress(engine)));
    return 0;
}

gomoku_status review_game(const struct analysis *analysis) {
    gomoku_search_options limits = analysis->limits;
    if (isatty(STDERR_FILENO) && !analysis->json) {
        limits.progress = show_progress;
        limits.context = analysis->engine;
    }
    gomoku_status status = gomoku_engine_review_game(analysis->engine, analysis->board, &limits);
    if (limits.progress)
        fprintf(stderr, "%*s\r", (int)sizeof "Reviewing: 99%", "");
    return status;
}

static void read_line(const gomoku_engine *engine, int index, struct line *line) {
    gomoku_engine_game_review_line(engine, index, line->moves, GOMOKU_MAX_POINTS, &line->count);
}

static void read_move(const gomoku_engine *engine, int index, struct reviewed_move *move) {
    gomoku_review_init(&move->review, sizeof move->review);
    gomoku_engine_game_review_result(engine, index, &move->review);
    read_line(engine, index, &move->best_line);
    read_line(engine, index + 1, &move->refutation);
}

gomoku_status annotate_game(const struct analysis *analysis, gomoku_record *record, int32_t root) {
    gomoku_status status = GOMOKU_OK;
    for (int i = 0; i < gomoku_board_move_count(analysis->board) && status == GOMOKU_OK; i++) {
        struct reviewed_move move;
        read_move(analysis->engine, i, &move);
        status = gomoku_record_add_review(record, root, i, &move.review, move.best_line.moves,
                                          move.best_line.count, move.refutation.moves,
                                          move.refutation.count);
    }
    return status;
}

static void print_json_review(const gomoku_board *board, const struct reviewed_move *move,
                              int number) {
    const gomoku_review *review = &move->review;
    printf("%s\n    {\"number\": %d, \"colour\": \"%s\", \"move\": \"%s\", \"win_chance\": %.3f, "
           "\"verdict\": \"%s\", \"grade\": \"%s\", \"best_move\": \"%s\", "
           "\"best_win_chance\": %.3f, \"missed_win\": %s, \"allowed_win\": %s, \"best_line\": ",
           number > 1 ? "," : "", number, gomoku_colour_name(review->colour),
           name_move(board, review->move).text, review->win_chance,
           gomoku_verdict_name(review->verdict), gomoku_grade_name(review->grade),
           name_move(board, review->best_move).text, review->best_win_chance,
           review->missed_win ? "true" : "false", review->allowed_win ? "true" : "false");
    print_json_moves(board, move->best_line.moves, move->best_line.count);
    fputs(", \"refutation\": ", stdout);
    print_json_moves(board, move->refutation.moves, move->refutation.count);
    putchar('}');
}

static double blacks_share(const gomoku_review *review, double chance) {
    return review->colour == GOMOKU_BLACK ? chance : 1 - chance;
}

static void print_line(const gomoku_board *board, const char *title, const struct line *line) {
    if (line->count > 0)
        printf("\n%15s", title);
    print_moves(stdout, board, line->moves, line->count);
}

static void print_review(const struct analysis *analysis, const struct reviewed_move *move,
                         int number) {
    static const char *const grade_colours[] = {"", "", "\033[33m", "\033[31m", "\033[1;31m"};
    const gomoku_review *review = &move->review;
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
    if (review->grade >= GOMOKU_GRADE_MISTAKE) {
        print_line(analysis->board, "better:", &move->best_line);
        print_line(analysis->board, "refuted:", &move->refutation);
    }
    putchar('\n');
}

static void print_tally(int32_t colour, const int *tally) {
    printf("\n%s", colour_title(colour));
    for (int32_t grade = GOMOKU_GRADE_BEST; grade <= GOMOKU_GRADE_BLUNDER; grade++)
        printf("%12d", tally[grade]);
}

void report_game(const struct analysis *analysis) {
    int tallies[GOMOKU_WHITE + 1][GOMOKU_GRADE_BLUNDER + 1] = {{0}};
    fputs(analysis->json ? ",\n  \"review\": [" : "\nMove            Black's chances\n", stdout);
    for (int i = 0; i < gomoku_board_move_count(analysis->board); i++) {
        struct reviewed_move move;
        read_move(analysis->engine, i, &move);
        tallies[move.review.colour][move.review.grade]++;
        if (analysis->json)
            print_json_review(analysis->board, &move, i + 1);
        else
            print_review(analysis, &move, i + 1);
    }
    if (analysis->json) {
        fputs("\n  ]", stdout);
        return;
    }
    printf("\n%5s", "");
    for (int32_t grade = GOMOKU_GRADE_BEST; grade <= GOMOKU_GRADE_BLUNDER; grade++)
        printf("%12s", gomoku_grade_name(grade));
    print_tally(GOMOKU_BLACK, tallies[GOMOKU_BLACK]);
    print_tally(GOMOKU_WHITE, tallies[GOMOKU_WHITE]);
    putchar('\n');
}
