/* `gomoku solve` on one position. */
#include "board_text.h"
#include "phrases.h"
#include "solve.h"

#include <inttypes.h>
#include <stdlib.h>

static struct phrase describe_class(const gomoku_solve_options *options) {
    bool fours = options->kind == GOMOKU_SOLVE_VCF;
    struct phrase depth = {""}, length = {""};
    if (!fours && options->threat_depth != GOMOKU_NO_LIMIT)
        depth = phrase_of(" at threat depth %d", options->threat_depth);
    if (options->max_length != GOMOKU_NO_LIMIT)
        length = phrase_of(" within move %d", options->max_length);
    return phrase_of("%s%s%s%s", fours ? "VCF" : "VCT", depth.text, length.text,
                     options->exclude_count > 0 ? " from another first move" : "");
}

static void print_result(const gomoku_solver *solver, const gomoku_board *board, int32_t attacker,
                         const gomoku_solve_options *options, const gomoku_solve_result *result) {
    int32_t line[GOMOKU_MAX_POINTS];
    size_t length = 0;
    gomoku_solver_line(solver, line, GOMOKU_MAX_POINTS, &length);
    printf("%s. %s\n\n", describe_board(board).text, describe_turn(board).text);
    print_board(stdout, board, line, length);

    const char *name = colour_title(attacker);
    bool threatens = attacker != gomoku_board_turn(board);
    putchar('\n');
    if (result->answer == GOMOKU_ANSWER_WIN) {
        printf("%s %s by %s:", name, threatens ? "threatens to win" : "wins",
               describe_class(options).text);
        print_moves(stdout, board, line, length);
        printf("\n%zu move%s%s%s.\n", length, length == 1 ? "" : "s",
               length % 2 ? "" : ", of which the last is forbidden",
               result->is_shortest ? "; no win is shorter"
               : options->shortest ? "; the limit came before a shorter win was ruled out"
                                   : "");
    } else if (result->answer == GOMOKU_ANSWER_NONE) {
        printf("%s %s no %s.\n", name, threatens ? "threatens" : "has",
               describe_class(options).text);
    } else {
        printf("Unknown: the limit came before a %s for %s was found or ruled out.\n",
               describe_class(options).text, name);
    }
}

/* Prints a heading and the defences with this answer, if there are any. */
static bool print_defences(const gomoku_solver *solver, const gomoku_board *board, int32_t answer,
                           const char *heading) {
    int32_t moves[GOMOKU_MAX_POINTS];
    size_t count = 0;
    gomoku_solver_defences(solver, answer, moves, GOMOKU_MAX_POINTS, &count);
    if (count == 0)
        return false;
    fputs(heading, stdout);
    print_moves(stdout, board, moves, count);
    putchar('\n');
    return true;
}

int report_solution(gomoku_solver *solver, const gomoku_board *board,
                    const gomoku_solve_options *options, bool defends) {
    gomoku_solve_result result;
    gomoku_solve_result_init(&result, sizeof result);
    gomoku_status status =
        (defends ? gomoku_solver_defend : gomoku_solver_solve)(solver, board, options, &result);
    if (status != GOMOKU_OK)
        return report_error(SOLVE_PROGRAM, "%s", gomoku_status_text(status));
    int32_t mover = gomoku_board_turn(board), opponent = GOMOKU_BLACK + GOMOKU_WHITE - mover;
    print_result(solver, board, defends ? opponent : mover, options, &result);
    if (defends && result.answer == GOMOKU_ANSWER_WIN) {
        bool refuted = print_defences(solver, board, GOMOKU_ANSWER_NONE, "Refuted by:");
        bool open = print_defences(solver, board, GOMOKU_ANSWER_UNKNOWN, "Undecided at the limit:");
        puts(refuted || open ? "Every other move loses." : "No move stops it.");
    }
    printf("Nodes: %" PRId64 ". Time: %" PRId64 " ms.\n", result.nodes, result.time_ms);
    return EXIT_SUCCESS;
}
