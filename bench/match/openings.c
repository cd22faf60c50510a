#include "openings.h"

#include "process_brain.h"
#include "program.h"

#include <inttypes.h>
#include <stdlib.h>

enum { OPENING_ENGINE_MEMORY = 4 << 20 };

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

static void check_generator(const struct opening_source *source, struct results *results) {
    if (gomoku_board_empty_count(results->board) - source->min_moves <= results->draw_at)
        give_up("the board is too small for openings of %d moves; see --opening-moves",
                source->min_moves);
    int length = snprintf(results->openings, sizeof results->openings,
                          "generated, %d-%d moves, %" PRId64 " nodes", source->min_moves,
                          source->max_moves, source->nodes);
    if (source->score != 0)
        snprintf(results->openings + length, sizeof results->openings - (size_t)length,
                 ", score %" PRId64, source->score);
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
        read_opening_list(source, results);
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
    options.score = source->score;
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
