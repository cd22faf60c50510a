#include "openings.h"

#include "files.h"
#include "process_brain.h"
#include "program.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { OPENING_ENGINE_MEMORY = 4 << 20 };

uint64_t mix_in(uint64_t seed, uint64_t number) {
    uint64_t mixed = (seed + 1) * UINT64_C(0x9e3779b97f4a7c15) + number;
    mixed = (mixed ^ (mixed >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return mixed ^ (mixed >> 32);
}

char *move_string(const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    size_t size = count * GOMOKU_MOVE_TEXT_SIZE + 1;
    char *text = allocated(malloc(size));
    gomoku_board_format_moves(board, moves, count, text, size, NULL);
    return text;
}

const char *read_opening_moves(const struct command_option *option, const char *text) {
    int64_t least = 0, most = 0;
    if (parse_integer(text, 1, GOMOKU_MAX_OPENING_MOVES, &least))
        most = least;
    else if (!parse_integer_pair(text, '-', 1, GOMOKU_MAX_OPENING_MOVES, &least, &most))
        return "a number from 1 to 32, or a range such as 2-9";
    struct opening_source *source = option->target;
    source->min_moves = (int32_t)least;
    source->max_moves = (int32_t)most;
    return NULL;
}

/* Plays the main line of a game of the list under the tournament's rule. Returns what is wrong. */
static const char *follow_line(const gomoku_record *record, int32_t game, gomoku_board *board) {
    int32_t root = gomoku_record_root(record, game);
    for (int32_t node = root; node != GOMOKU_NODE_NONE; node = gomoku_record_child(record, node)) {
        int32_t move = gomoku_record_move(record, node);
        if (move == GOMOKU_MOVE_PASS)
            return "the protocol has no pass";
        if (move == GOMOKU_MOVE_NONE)
            continue;
        if (gomoku_record_colour(record, node) != gomoku_board_turn(board))
            return "the colours do not alternate from Black";
        gomoku_status status = gomoku_board_check_move(board, move);
        if (status != GOMOKU_OK)
            return gomoku_status_text(status);
        gomoku_board_play(board, move);
        if (gomoku_board_ending(board) != GOMOKU_ENDING_NONE) {
            bool is_foul = gomoku_board_ending(board) == GOMOKU_ENDING_FOUL;
            gomoku_board_undo(board);
            return is_foul ? gomoku_status_text(GOMOKU_ERROR_FORBIDDEN) : "it ends the game";
        }
    }
    return NULL;
}

static char *read_opening(const char *path, const gomoku_record *record, int32_t game,
                          const struct results *results) {
    gomoku_board *board = NULL;
    int32_t root = gomoku_record_root(record, game);
    gomoku_status status = gomoku_record_board(record, root, &board, NULL);
    if (status != GOMOKU_OK)
        give_up("%s: opening %d: %s", path, game + 1, gomoku_status_text(status));
    int width = gomoku_board_width(board), height = gomoku_board_height(board);
    if (width != gomoku_board_width(results->board) ||
        height != gomoku_board_height(results->board))
        give_up("%s: opening %d is for a board of %dx%d; see --size", path, game + 1, width,
                height);

    gomoku_board_copy(board, results->board);
    const char *problem = follow_line(record, game, board);
    if (problem)
        give_up("%s: opening %d, move %d: %s", path, game + 1, gomoku_board_move_count(board) + 1,
                problem);
    if (gomoku_record_write(record, game, GOMOKU_FORMAT_MOVES, NULL, 0, NULL, NULL) ==
        GOMOKU_ERROR_NOT_REPRESENTABLE)
        give_up("%s: opening %d has set-up stones; an opening is moves alone", path, game + 1);
    if (gomoku_board_empty_count(board) <= results->draw_at)
        give_up("%s: opening %d is already a draw; see --draw-at", path, game + 1);
    char *text = move_string(board);
    gomoku_board_destroy(board);
    return text;
}

static void read_list(struct opening_source *source, struct results *results) {
    gomoku_record_options options;
    gomoku_record_options_init(&options, sizeof options);
    options.rule = gomoku_board_rule(results->board);
    options.width = gomoku_board_width(results->board);
    options.height = gomoku_board_height(results->board);
    struct file_message message;
    gomoku_record *record = open_record(source->path, &options, &message);
    if (!record)
        give_up("%s", message.text);
    if (*message.text)
        report_error(PROGRAM, "warning: %s", message.text);

    source->list_length = gomoku_record_game_count(record);
    source->list = allocated(calloc(source->list_length, sizeof *source->list));
    uint64_t checksum = 0;
    for (int game = 0; game < source->list_length; game++) {
        const char *text = source->list[game] = read_opening(source->path, record, game, results);
        for (size_t i = 0, length = strlen(text); i <= length; i++)
            checksum = mix_in(checksum, (unsigned char)text[i]);
    }
    gomoku_record_destroy(record);
    snprintf(results->openings, sizeof results->openings, "list of %d, checksum %08" PRIx32,
             source->list_length, (uint32_t)checksum);
}

static void check_generator(const struct opening_source *source, struct results *results) {
    if (gomoku_board_empty_count(results->board) - source->min_moves <= results->draw_at)
        give_up("the board is too small for openings of %d moves; see --opening-moves",
                source->min_moves);
    snprintf(results->openings, sizeof results->openings,
             "generated, %d-%d moves, %" PRId64 " nodes", source->min_moves, source->max_moves,
             source->nodes);
}

/* The rule's full name is what the results file keeps. */
static void check_rule(struct opening_source *source, struct results *results) {
    gomoku_game *game = NULL;
    gomoku_status status = gomoku_game_create(results->board, source->rule, &game);
    const char *refusal = game ? outside_brain_refusal(game) : gomoku_status_text(status);
    if (game)
        snprintf(results->openings, sizeof results->openings, "%s", gomoku_game_opening_rule(game));
    gomoku_game_destroy(game);
    if (refusal)
        usage_error(PROGRAM, "--opening %s: %s", source->rule, refusal);
}

void prepare_openings(struct opening_source *source, struct results *results) {
    if ((source->path != NULL) + (source->rule != NULL) + source->swap2 > 1)
        usage_error(PROGRAM, "--openings, --opening and --swap2 exclude each other");
    if (source->swap2)
        source->rule = "swap2";
    if (source->path)
        read_list(source, results);
    else if (source->rule)
        check_rule(source, results);
    else
        check_generator(source, results);
}

void release_openings(struct opening_source *source) {
    for (int i = 0; i < source->list_length; i++)
        free(source->list[i]);
    free(source->list);
}

gomoku_engine *create_opening_engine(void) {
    gomoku_engine_options options;
    gomoku_engine_options_init(&options, sizeof options);
    options.memory = gomoku_engine_least_memory(1) + OPENING_ENGINE_MEMORY;
    gomoku_engine *engine = NULL;
    gomoku_engine_create(&options, &engine);
    return allocated(engine);
}

void play_opening(const struct opening_source *source, gomoku_engine *engine, int64_t seed,
                  int index, gomoku_board *board) {
    if (source->list)
        gomoku_board_play_moves(board, source->list[index % source->list_length], NULL);
    if (source->list || source->rule)
        return;
    gomoku_opening_options options;
    gomoku_opening_options_init(&options, sizeof options);
    options.seed = mix_in((uint64_t)seed, (uint64_t)index);
    options.min_moves = source->min_moves;
    options.max_moves = source->max_moves;
    gomoku_search_options search;
    gomoku_search_options_init(&search, sizeof search);
    search.nodes = source->nodes;

    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count = 0;
    gomoku_status status = gomoku_engine_make_opening(engine, board, &options, &search, moves,
                                                      GOMOKU_MAX_OPENING_MOVES, &count);
    if (status != GOMOKU_OK)
        give_up("cannot make an opening of %d moves: %s", source->min_moves,
                status == GOMOKU_ERROR_POSITION ? "the board is too small; see --opening-moves"
                                                : gomoku_status_text(status));
    for (size_t i = 0; i < count; i++)
        gomoku_board_play(board, moves[i]);
}
