/* Whole games under opening rules: whether the engine's decisions are sound, and fair. */
#include "bench.h"

#include "platform/random.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    GAMES = 200,
    ENGINE_MEMORY = 4 * MIB,
    OPENING_NODES = 6000, /* for each decision */
    MOVE_NODES = 2000,
    DRAW_AT_EMPTY_POINTS = 100,
    NOBODY = -1
};

typedef struct contest {
    int32_t rule;
    const char *opening_rule;
} contest;

static void act_at_random(gomoku_game *game, uint64_t *random) {
    int32_t legal[GOMOKU_MAX_ACTIONS];
    size_t count;
    require(gomoku_game_legal_actions(game, legal, GOMOKU_MAX_ACTIONS, &count));
    require(gomoku_game_act(game, legal[gomoku_random_below(random, (int)count)]));
}

static void act_as_decided(gomoku_game *game, gomoku_engine *engine, int64_t nodes) {
    gomoku_search_options options = default_search_options();
    options.nodes = nodes;
    int32_t actions[GOMOKU_MAX_DECISION];
    size_t count;
    require(gomoku_engine_decide(engine, game, &options, actions, GOMOKU_MAX_DECISION, &count));
    for (size_t index = 0; index < count; index++)
        require(gomoku_game_act(game, actions[index]));
}

/* Renju's sixth stone has a step of its own, but is an ordinary move, and is never left to chance.
 */
static bool is_ordinary_move(const gomoku_game *game) {
    enum { OPENING_STONES = 5 };
    return gomoku_game_duty(game) == GOMOKU_DUTY_PLAY ||
           (gomoku_game_duty(game) == GOMOKU_DUTY_PLACE &&
            gomoku_board_move_count(gomoku_game_board(game)) == OPENING_STONES);
}

/* Returns the score of seat 0. */
static double play_game(const contest *kind, int number, int random_seat) {
    gomoku_board_options shape;
    gomoku_board_options_init(&shape, sizeof shape);
    shape.rule = kind->rule;
    gomoku_board *empty;
    gomoku_game *game;
    require(gomoku_board_create(&shape, &empty));
    require(gomoku_game_create(empty, kind->opening_rule, &game));
    gomoku_board_destroy(empty);
    gomoku_engine *engines[2];
    for (int seat = 0; seat < 2; seat++) {
        engines[seat] = create_engine(ENGINE_MEMORY);
        require(gomoku_engine_set(engines[seat], GOMOKU_SETTING_SEED, 2 * number + seat));
    }
    uint64_t random = (uint64_t)number;
    const gomoku_board *board = gomoku_game_board(game);
    while (gomoku_game_duty(game) && gomoku_board_empty_count(board) > DRAW_AT_EMPTY_POINTS) {
        int seat = gomoku_game_seat_to_act(game);
        if (seat == random_seat && !is_ordinary_move(game))
            act_at_random(game, &random);
        else
            act_as_decided(game, engines[seat],
                           is_ordinary_move(game) ? MOVE_NODES : OPENING_NODES);
    }
    int32_t winner = gomoku_board_winner(board);
    double score = winner ? winner == gomoku_game_colour_of(game, 0) : 0.5;
    gomoku_engine_destroy(engines[0]);
    gomoku_engine_destroy(engines[1]);
    gomoku_game_destroy(game);
    return score;
}

void bench_openings(const bench_settings *settings) {
    static const contest contests[] = {{GOMOKU_RULE_STANDARD, "swap2"},
                                       {GOMOKU_RULE_RENJU, "soosyrv-8"},
                                       {GOMOKU_RULE_RENJU, "taraguchi-10"}};
    int games = scaled(settings, GAMES);
    for (const contest *kind = contests; kind < contests + sizeof contests / sizeof *contests;
         kind++) {
        double against_random = 0, opener = 0;
        for (int number = 0; number < games; number++) {
            double score = play_game(kind, number, number % 2);
            against_random += number % 2 ? score : 1 - score;
            opener += play_game(kind, number, NOBODY);
        }
        printf("%s, %d games each: %.1f%% against random opening actions; the opener scores %.1f%% "
               "in self-play\n",
               kind->opening_rule, games, 100 * against_random / games, 100 * opener / games);
    }
}
