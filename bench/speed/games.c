/* Whole games that measure what the engine promises: slices lose nothing, and proofs are kept. */
#include "bench.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

enum {
    GAMES = 1000,
    ENGINE_MEMORY = 32 * MIB,
    SLICES = 20,
    SLICE_NODES = 2000,
    STRONG_NODES = 10000, /* until it has proven its win */
    WEAK_NODES = 500,
    WINNERS_NODES = 300, /* from then on */
    DRAW_AT_EMPTY_POINTS = 25,
};

/* Two engines on a board. The first is the one that is being measured. */
typedef struct table {
    gomoku_engine *engines[2];
    gomoku_board *board;
} table;

static void open_game(table *at, int rule, int seed) {
    gomoku_board_options shape;
    gomoku_opening_options opening;
    gomoku_board_options_init(&shape, sizeof shape);
    gomoku_opening_options_init(&opening, sizeof opening);
    shape.rule = rule;
    opening.seed = (uint64_t)seed;
    gomoku_board_destroy(at->board);
    require(gomoku_board_create(&shape, &at->board));
    for (int seat = 0; seat < 2; seat++)
        if (!at->engines[seat])
            at->engines[seat] = create_engine(ENGINE_MEMORY);
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count;
    require(gomoku_engine_make_opening(at->engines[0], at->board, &opening, NULL, moves,
                                       GOMOKU_MAX_OPENING_MOVES, &count));
    for (size_t index = 0; index < count; index++)
        require(gomoku_board_play(at->board, moves[index]));
    for (int seat = 0; seat < 2; seat++)
        require(gomoku_engine_clear(at->engines[seat]));
}

static bool goes_on(const table *at) {
    return !gomoku_board_ending(at->board) &&
           gomoku_board_empty_count(at->board) > DRAW_AT_EMPTY_POINTS;
}

static void close_table(table *at) {
    gomoku_engine_destroy(at->engines[0]);
    gomoku_engine_destroy(at->engines[1]);
    gomoku_board_destroy(at->board);
}

static gomoku_search_result search_nodes(const table *at, int seat, int64_t nodes) {
    gomoku_search_options options = default_search_options();
    options.nodes = nodes;
    return search(at->engines[seat], at->board, &options);
}

static gomoku_search_result search_in_slices(const table *at, int64_t *longest_slice) {
    gomoku_engine *engine = at->engines[0];
    gomoku_search_options unlimited = default_search_options();
    gomoku_search_result result = blank_result();
    require(gomoku_engine_begin_search(engine, at->board, &unlimited));
    for (int slice = 0; slice < SLICES; slice++) {
        int64_t before = result.nodes;
        require(gomoku_engine_step(engine, SLICE_NODES));
        require(gomoku_engine_result(engine, 0, &result));
        if (result.nodes - before > *longest_slice)
            *longest_slice = result.nodes - before;
    }
    gomoku_engine_stop(engine);
    require(gomoku_engine_wait(engine, &result));
    return result;
}

void bench_slices(const bench_settings *settings) {
    table at = {0};
    int games = scaled(settings, GAMES), wins = 0, losses = 0;
    int64_t longest_slice = 0;
    for (int game = 0; game < games; game++) {
        int colour = GOMOKU_BLACK + game % 2;
        for (open_game(&at, GOMOKU_RULE_FREESTYLE, game / 2); goes_on(&at);) {
            gomoku_search_result result = gomoku_board_turn(at.board) == colour
                                              ? search_in_slices(&at, &longest_slice)
                                              : search_nodes(&at, 1, SLICES * SLICE_NODES);
            require(gomoku_board_play(at.board, result.move));
        }
        int winner = gomoku_board_winner(at.board);
        wins += winner == colour;
        losses += winner != colour && winner != GOMOKU_EMPTY;
    }
    printf("slices against one search: +%d -%d =%d, %.1f%%; longest slice %" PRId64
           " of %d nodes\n",
           wins, losses, games - wins - losses, 50.0 * (games + wins - losses) / games,
           longest_slice, SLICE_NODES);
    close_table(&at);
}

void bench_proofs(const bench_settings *settings) {
    static const int rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_STANDARD, GOMOKU_RULE_RENJU,
                                GOMOKU_RULE_CARO};
    const int rule_count = sizeof rules / sizeof *rules;
    table at = {0};
    int proven = 0, won = 0, forgotten = 0;
    for (int game = 0; proven < scaled(settings, GAMES); game++) {
        int colour = GOMOKU_BLACK + game / rule_count % 2;
        bool has_proof = false;
        open_game(&at, rules[game % rule_count], game);
        while (has_proof ? !gomoku_board_ending(at.board) : goes_on(&at)) {
            bool is_measured = gomoku_board_turn(at.board) == colour;
            /* The loser becomes the stronger, to punish any slip. */
            gomoku_search_result result =
                is_measured ? search_nodes(&at, 0, has_proof ? WINNERS_NODES : STRONG_NODES)
                            : search_nodes(&at, 1, has_proof ? STRONG_NODES : WEAK_NODES);
            forgotten += is_measured && has_proof && result.verdict != GOMOKU_VERDICT_WIN;
            has_proof |= is_measured && result.verdict == GOMOKU_VERDICT_WIN;
            require(gomoku_board_play(at.board, result.move));
        }
        proven += has_proof;
        won += has_proof && gomoku_board_winner(at.board) == colour;
    }
    printf("proven games won at %d nodes: %d of %d; moves without the proof: %d\n", WINNERS_NODES,
           won, proven, forgotten);
    close_table(&at);
}
