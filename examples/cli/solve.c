/* `gomoku solve`: its options, and the position that they describe. */
#include "solve.h"

#include "commands.h"
#include "position.h"
#include "position_table.h"

#include <gomoku/notation.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TIME_MS = 10000, DEFAULT_MEMORY_MIB = 256 };

struct solve_request {
    struct board_choice board;
    const char *position, *batch, *black, *white, *exclude;
    int64_t game, after, time_ms, nodes, memory_mib, threat_depth, max_length;
    int32_t kind, to_move;
    bool shortest, defend;
};

static const char *read_kind(const struct command_option *option, const char *text) {
    bool fours = strcmp(text, "vcf") == 0 || strcmp(text, "VCF") == 0;
    if (!fours && strcmp(text, "vct") != 0 && strcmp(text, "VCT") != 0)
        return "vcf or vct";
    *(int32_t *)option->target = fours ? GOMOKU_SOLVE_VCF : GOMOKU_SOLVE_VCT;
    return NULL;
}

static gomoku_solve_options options_of(const struct solve_request *request) {
    gomoku_solve_options options;
    gomoku_solve_options_init(&options, sizeof options);
    bool limited = request->time_ms != GOMOKU_NO_LIMIT || request->nodes != GOMOKU_NO_LIMIT;
    options.time_ms = limited ? request->time_ms : DEFAULT_TIME_MS;
    options.nodes = request->nodes;
    options.kind = request->kind;
    options.threat_depth = (int32_t)request->threat_depth;
    options.max_length = (int32_t)request->max_length;
    options.shortest = request->shortest;
    return options;
}

static bool adjust_position(gomoku_board *board, const struct solve_request *request,
                            struct file_message *message) {
    if (!go_back_to(board, request->after, message))
        return false;
    if (gomoku_board_ending(board)) {
        snprintf(message->text, sizeof message->text,
                 "the game is over; choose an earlier position with --after");
        return false;
    }
    if (request->to_move != NOT_CHOSEN && request->to_move != gomoku_board_turn(board))
        gomoku_board_set_turn(board, request->to_move);
    return (!request->black || set_up_stones(board, GOMOKU_BLACK, request->black, message)) &&
           (!request->white || set_up_stones(board, GOMOKU_WHITE, request->white, message));
}

/* `moves` has room for every point. */
static bool read_excluded(const gomoku_board *board, const char *text, int32_t *moves,
                          gomoku_solve_options *options, struct file_message *message) {
    size_t offset = 0;
    options->exclude_moves = moves;
    gomoku_status status = gomoku_board_parse_moves(board, text, moves, GOMOKU_MAX_POINTS,
                                                    &options->exclude_count, &offset);
    if (status != GOMOKU_OK)
        snprintf(message->text, sizeof message->text, "--exclude at '%.12s': %s", text + offset,
                 gomoku_status_text(status));
    return status == GOMOKU_OK;
}

static int solve_position(gomoku_solver *solver, const struct solve_request *request,
                          gomoku_solve_options *options) {
    struct file_message message;
    int32_t excluded[GOMOKU_MAX_POINTS];
    gomoku_board *board = open_position(SOLVE_PROGRAM, request->position ? request->position : "",
                                        &request->board, request->game, &message);
    if (board && message.text[0])
        fprintf(stderr, SOLVE_PROGRAM ": %s\n", message.text);
    int status;
    if (!board || !adjust_position(board, request, &message) ||
        (request->exclude && !read_excluded(board, request->exclude, excluded, options, &message)))
        status = report_error(SOLVE_PROGRAM, "%s", message.text);
    else
        status = report_solution(solver, board, options, request->defend);
    options->exclude_moves = NULL;
    gomoku_board_destroy(board);
    return status;
}

static int solve(const struct solve_request *request) {
    bool has_position = request->position || request->black || request->white;
    const struct board_choice *board = &request->board;
    if (!has_position && !request->batch)
        usage_error(SOLVE_PROGRAM, "give a file, moves, --black and --white, or --batch");
    if (request->batch && request->defend)
        usage_error(SOLVE_PROGRAM, "--defend takes one position, not --batch");
    if (request->exclude && (request->batch || request->defend))
        usage_error(SOLVE_PROGRAM, "--exclude goes with neither --batch nor --defend");
    if (request->batch &&
        (has_position || request->to_move != NOT_CHOSEN || request->after != NOT_CHOSEN ||
         request->game != 1 || board->rule != NOT_CHOSEN || board->width != NOT_CHOSEN ||
         board->line_length != NOT_CHOSEN))
        usage_error(SOLVE_PROGRAM, "with --batch, positions and rules come from the table alone");

    gomoku_solver_options solver_options;
    gomoku_solver_options_init(&solver_options, sizeof solver_options);
    solver_options.memory = request->memory_mib << 20;
    gomoku_solver *solver = NULL;
    gomoku_status created = gomoku_solver_create(&solver_options, &solver);
    if (created != GOMOKU_OK)
        return report_error(SOLVE_PROGRAM, "%s", gomoku_status_text(created));
    gomoku_solve_options options = options_of(request);
    int status = request->batch ? report_batch(solver, request->batch, &options)
                                : solve_position(solver, request, &options);
    gomoku_solver_destroy(solver);
    return status;
}

int solve_command(int argc, char **argv) {
    struct solve_request request = {.board = NO_BOARD_CHOICE,
                                    .game = 1,
                                    .after = NOT_CHOSEN,
                                    .time_ms = GOMOKU_NO_LIMIT,
                                    .nodes = GOMOKU_NO_LIMIT,
                                    .memory_mib = DEFAULT_MEMORY_MIB,
                                    .threat_depth = GOMOKU_NO_LIMIT,
                                    .max_length = GOMOKU_NO_LIMIT,
                                    .kind = GOMOKU_SOLVE_VCT,
                                    .to_move = NOT_CHOSEN};
    const struct command_option options[] = {
        CUSTOM_OPTION("--kind", "vcf|vct", "win by fours, or by any threats (default)", read_kind,
                      &request.kind),
        FLAG_OPTION("--shortest", "find the shortest win", &request.shortest),
        FLAG_OPTION("--defend", "list the moves that stop the opponent's win", &request.defend),
        TEXT_OPTION("--exclude", "POINTS", "find a win that starts with none of these",
                    &request.exclude),
        INTEGER_OPTION("--threat-depth", "N", "most fours in a threatened VCF (default any)",
                       &request.threat_depth, 0, INT32_MAX),
        INTEGER_OPTION("--max-length", "N", "most moves in the win, of both sides",
                       &request.max_length, 1, INT32_MAX),
        {"--time-ms", "N", "time for each position (default 10000)", read_integer, &request.time_ms,
         0, INT32_MAX, "--time"},
        NODES_OPTION("nodes for each position; the result then repeats", &request.nodes),
        INTEGER_OPTION("--memory", "MIB", "most memory (default 256)", &request.memory_mib, 1,
                       1 << 20),
        TEXT_OPTION("--batch", "FILE", "solve each row of a tab-separated table", &request.batch),
        TEXT_OPTION("--black", "POINTS", "set up black stones", &request.black),
        TEXT_OPTION("--white", "POINTS", "set up white stones", &request.white),
        CUSTOM_OPTION("--to-move", "COLOUR", "give black or white the move", read_colour,
                      &request.to_move),
        GAME_NUMBER_OPTION(&request.game),
        INTEGER_OPTION("--after", "N", "take the position after move N", &request.after, 0,
                       GOMOKU_MAX_MOVES),
        BOARD_OPTIONS(&request.board),
        END_OF_OPTIONS};
    const struct command command = {
        SOLVE_PROGRAM,
        "[FILE|MOVES]",
        "Find a forced win for the side to move, or the moves that stop the opponent's.\n"
        "A table for --batch has the columns rule, size, black, white and to_move.",
        options,
        0,
        1};
    if (parse_command_line(&command, argc, argv) > 0)
        request.position = argv[1];
    return solve(&request);
}
