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
#include <string.h>

static const char program[] = "gomoku analyse";

enum { POSITION_TIME_MS = 1000, REVIEW_NODES = 20000, DEFAULT_BEST = 3, MAX_BEST = 26 };

struct analyse_request {
    struct board_choice board;
    struct engine_choice engine;
    int64_t game, after, best, time_ms, nodes, depth, seed;
    const char *output;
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

static gomoku_search_options chosen_limits(const struct analyse_request *request, bool for_review) {
    gomoku_search_options limits;
    gomoku_search_options_init(&limits, sizeof limits);
    limits.analysis = 1;
    limits.best_count = (int32_t)request->best;
    limits.time_ms = request->time_ms;
    limits.nodes = request->nodes;
    limits.depth = (int32_t)request->depth;
    if (limits.time_ms == GOMOKU_NO_LIMIT && limits.nodes == GOMOKU_NO_LIMIT &&
        limits.depth == GOMOKU_NO_LIMIT) {
        limits.time_ms = for_review ? GOMOKU_NO_LIMIT : POSITION_TIME_MS;
        limits.nodes = for_review ? REVIEW_NODES : GOMOKU_NO_LIMIT;
    }
    return limits;
}

static gomoku_status print_reports(struct analysis *analysis,
                                   const struct analyse_request *request) {
    const gomoku_board *board = analysis->board;
    if (analysis->json)
        print_json_heading(board);
    else
        printf("%s. %s\n", describe_board(board).text,
               gomoku_board_ending(board) ? describe_ending(board).text
                                          : describe_turn(board).text);
    if (request->review)
        report_game(analysis);

    gomoku_status status = GOMOKU_OK;
    if (!gomoku_board_ending(board)) {
        analysis->limits = chosen_limits(request, false);
        status = report_position(analysis);
    } else if (!analysis->json) {
        putchar('\n');
        print_board(stdout, board, NULL, 0);
    }
    if (analysis->json)
        puts("\n}");
    return status;
}

/* `notes` is the record for --output, or NULL. */
static gomoku_status analyse(const gomoku_board *board, gomoku_record *notes,
                             const struct analyse_request *request) {
    struct analysis analysis = {.board = board,
                                .limits = chosen_limits(request, true),
                                .json = request->json,
                                .colour = !request->plain && terminal_can_print_colour()};
    gomoku_status status = create_chosen_engine(&request->engine, &analysis.engine);
    if (status == GOMOKU_OK)
        status = gomoku_engine_set(analysis.engine, GOMOKU_SETTING_SEED, request->seed);
    if (status == GOMOKU_OK && request->review)
        status = review_game(&analysis);
    if (status == GOMOKU_OK && notes)
        status =
            annotate_game(&analysis, notes, gomoku_record_root(notes, (int32_t)request->game - 1));
    if (status == GOMOKU_OK && !(notes && strcmp(request->output, "-") == 0))
        status = print_reports(&analysis, request);
    gomoku_engine_destroy(analysis.engine);
    return status;
}

static int analyse_and_save(gomoku_board *board, gomoku_record *notes,
                            struct analyse_request *request) {
    struct file_message message = {""};
    if (!go_back_to(board, request->after, &message))
        return report_error(program, "%s", message.text);
    request->review = gomoku_board_move_count(board) > 0 &&
                      (request->review || notes || gomoku_board_ending(board));
    gomoku_status status = analyse(board, notes, request);
    if (status != GOMOKU_OK)
        return report_error(program, "%s", gomoku_status_text(status));
    if (notes &&
        !save_record(request->output, notes, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, &message))
        return report_error(program, "%s", message.text);
    if (*message.text)
        report_error(program, "%s", message.text);
    return EXIT_SUCCESS;
}

/* Opens the game, and the record that its review is to be written into, which keeps all it has. */
static gomoku_board *open_with_notes(const char *operand, const struct analyse_request *request,
                                     gomoku_record **notes, struct file_message *message) {
    if (names_file(operand)) {
        gomoku_record_options options = record_options(&request->board);
        *notes = open_record(operand, &options, message);
        return *notes ? play_main_line(operand, *notes, (int32_t)request->game - 1, message) : NULL;
    }
    gomoku_board *board = open_position(program, operand, &request->board, request->game, message);
    if (board && (gomoku_record_create(NULL, notes) != GOMOKU_OK ||
                  gomoku_record_add_game(*notes, board, NULL) != GOMOKU_OK))
        exit(report_error(program, "%s", gomoku_status_text(GOMOKU_ERROR_OUT_OF_MEMORY)));
    return board;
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
        {"--output", "FILE", "write the review into an SGF file", read_text, &request.output, 0, 0,
         "-o"},
        INTEGER_OPTION("--best", "N", "how many moves to rank (default 3)", &request.best, 1,
                       MAX_BEST),
        TIME_OPTION("time for each move (default 1000 for a position)", &request.time_ms),
        NODES_OPTION("nodes for each move (default 20000 in a review)", &request.nodes),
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
    if (request.output && format_of_path(request.output) != GOMOKU_FORMAT_SGF)
        usage_error(program, "only SGF can hold a review: give --output a name that ends in .sgf");

    struct file_message message;
    gomoku_record *notes = NULL;
    gomoku_board *board =
        request.output ? open_with_notes(operand, &request, &notes, &message)
                       : open_position(program, operand, &request.board, request.game, &message);
    if (*message.text)
        report_error(program, "%s", message.text);
    int status = board ? analyse_and_save(board, notes, &request) : EXIT_FAILURE;
    gomoku_record_destroy(notes);
    gomoku_board_destroy(board);
    return status;
}
