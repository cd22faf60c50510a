/* `gomoku analyse`: its options, and which reports to print. */
#include "analyse.h"

#include "board_text.h"
#include "commands.h"
#include "engine_options.h"
#include "phrases.h"
#include "position.h"
#include "seed.h"
#include "terminal.h"

#include <stdlib.h>

static const char program[] = "gomoku analyse";

enum { POSITION_TIME_MS = 1000, REVIEW_NODES = 30000, DEFAULT_BEST = 3, MAX_BEST = 26 };

struct analyse_request {
    struct board_choice board;
    struct engine_choice engine;
    int64_t game, after, best, time_ms, nodes, depth, seed;
    bool review, json, plain;
};

void print_json_moves(const gomoku_board *board, const int32_t *moves, size_t count) {
    putchar('[');
    for (size_t i = 0; i < count; i++)
        printf("%s\"%s\"", i ? ", " : "", name_move(board, moves[i]).text);
    putchar(']');
}

static void print_json_heading(const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    const char *winner = gomoku_colour_name(gomoku_board_winner(board));
    const char *unwon = gomoku_board_ending(board) ? "draw" : "unfinished";
    printf("{\n  \"rule\": \"%s\", \"width\": %d, \"height\": %d, \"line_length\": %d,\n"
           "  \"result\": \"%s\",\n  \"moves\": ",
           gomoku_rule_name(gomoku_board_rule(board)), gomoku_board_width(board),
           gomoku_board_height(board), gomoku_board_line_length(board), winner ? winner : unwon);
    print_json_moves(board, moves, count);
}

static gomoku_status print_reports(struct analysis *analysis,
                                   const struct analyse_request *request) {
    const gomoku_board *board = analysis->board;
    gomoku_search_options *limits = &analysis->limits;
    bool limited = request->time_ms != GOMOKU_NO_LIMIT || request->nodes != GOMOKU_NO_LIMIT ||
                   request->depth != GOMOKU_NO_LIMIT;
    gomoku_search_options_init(limits, sizeof *limits);
    limits->analysis = 1;
    limits->depth = (int32_t)request->depth;
    if (analysis->json)
        print_json_heading(board);
    else
        printf("%s. %s\n", describe_board(board).text,
               gomoku_board_ending(board) ? describe_ending(board).text
                                          : describe_turn(board).text);

    gomoku_status status = GOMOKU_OK;
    if (request->review && gomoku_board_move_count(board) > 0) {
        limits->time_ms = request->time_ms;
        limits->nodes = limited ? request->nodes : REVIEW_NODES;
        status = report_game(analysis);
    }
    if (status == GOMOKU_OK && !gomoku_board_ending(board)) {
        limits->time_ms = limited ? request->time_ms : POSITION_TIME_MS;
        limits->nodes = request->nodes;
        limits->best_count = (int32_t)request->best;
        status = report_position(analysis);
    } else if (status == GOMOKU_OK && !analysis->json) {
        putchar('\n');
        print_board(stdout, board, NULL, 0);
    }
    if (analysis->json)
        puts("\n}");
    return status;
}

static int analyse(const gomoku_board *board, const struct analyse_request *request) {
    struct analysis analysis = {.board = board,
                                .json = request->json,
                                .colour = !request->plain && terminal_can_print_colour()};
    gomoku_status status = create_chosen_engine(&request->engine, &analysis.engine);
    if (status == GOMOKU_OK)
        status = gomoku_engine_set(analysis.engine, GOMOKU_SETTING_SEED, request->seed);
    if (status == GOMOKU_OK)
        status = print_reports(&analysis, request);
    gomoku_engine_destroy(analysis.engine);
    return status == GOMOKU_OK ? EXIT_SUCCESS
                               : report_error(program, "%s", gomoku_status_text(status));
}

static int go_back_and_analyse(gomoku_board *board, const struct analyse_request *request) {
    struct file_message message;
    if (!go_back_to(board, request->after, &message))
        return report_error(program, "%s", message.text);
    struct analyse_request completed = *request;
    completed.review |= gomoku_board_ending(board) != GOMOKU_ENDING_NONE;
    return analyse(board, &completed);
}

int analyse_command(int argc, char **argv) {
    struct analyse_request request = {.board = NO_BOARD_CHOICE,
                                      .game = 1,
                                      .after = NOT_CHOSEN,
                                      .best = DEFAULT_BEST,
                                      .time_ms = GOMOKU_NO_LIMIT,
                                      .nodes = GOMOKU_NO_LIMIT,
                                      .depth = GOMOKU_NO_LIMIT,
                                      .engine = NO_ENGINE_CHOICE,
                                      .seed = fresh_seed()};
    const struct command_option options[] = {
        BOARD_OPTIONS(&request.board),
        GAME_NUMBER_OPTION(&request.game),
        INTEGER_OPTION("--after", "N", "only the position after so many moves", &request.after, 0,
                       GOMOKU_MAX_MOVES),
        FLAG_OPTION("--review", "review the moves of a move string too", &request.review),
        INTEGER_OPTION("--best", "N", "how many moves to rank (default 3)", &request.best, 1,
                       MAX_BEST),
        TIME_OPTION("time for each search (default 1000 for a position)", &request.time_ms),
        NODES_OPTION("nodes for each search (default 30000 in a review)", &request.nodes),
        INTEGER_OPTION("--depth", "N", "depth of each search", &request.depth, 1,
                       GOMOKU_MAX_POINTS),
        ENGINE_OPTIONS(&request.engine),
        SEED_OPTION(&request.seed),
        FLAG_OPTION("--json", "print one JSON object, for scripts", &request.json),
        FLAG_OPTION("--plain", "no colours, as when the output is piped", &request.plain),
        END_OF_OPTIONS};
    const struct command command = {
        program,
        "[FILE | MOVES]",
        "Show the best moves of a position such as h8i9, or review a recorded game.",
        options,
        0,
        1};
    const char *operand = parse_command_line(&command, argc, argv) == 1 ? argv[1] : "";
    check_engine_choice(program, &request.engine);
    request.review |= names_file(operand) && request.after == NOT_CHOSEN;

    struct file_message message;
    gomoku_board *board = open_position(program, operand, &request.board, request.game, &message);
    if (*message.text)
        report_error(program, "%s", message.text);
    int status = board ? go_back_and_analyse(board, &request) : EXIT_FAILURE;
    gomoku_board_destroy(board);
    return status;
}
