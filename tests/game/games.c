#include "games.h"

#include "platform/random.h"

#include <stdio.h>
#include <string.h>

void act(gomoku_game *game, const char *actions) {
    char word[GOMOKU_ACTION_TEXT_SIZE];
    for (int length; sscanf(actions, "%7s%n", word, &length) == 1; actions += length) {
        int32_t action;
        CHECK_OK(gomoku_game_parse_action(game, word, &action));
        gomoku_status status = gomoku_game_act(game, action);
        CHECK(status == GOMOKU_OK, "%s: %s", word, gomoku_status_text(status));
    }
}

gomoku_game *acted_game(const char *opening_rule, const char *actions) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "");
    gomoku_game *game;
    CHECK_OK(gomoku_game_create(board, opening_rule, &game));
    gomoku_board_destroy(board);
    act(game, actions);
    return game;
}

int32_t act_at_random(gomoku_game *game, uint64_t *random) {
    int32_t legal[GOMOKU_MAX_ACTIONS];
    size_t count;
    CHECK_OK(gomoku_game_legal_actions(game, legal, GOMOKU_MAX_ACTIONS, &count));
    CHECK(count > 0, "no action is legal");
    int32_t action = legal[gomoku_random_below(random, (int)count)];
    CHECK_OK(gomoku_game_act(game, action));
    return action;
}

typedef gomoku_status lister(const gomoku_game *, int32_t *, size_t, size_t *);

void assert_same_game(const gomoku_game *game, const gomoku_game *expected) {
    lister *const lists[] = {gomoku_game_history, gomoku_game_offers, gomoku_game_legal_actions};
    for (size_t index = 0; index < sizeof lists / sizeof *lists; index++) {
        int32_t items[2][GOMOKU_MAX_ACTIONS];
        size_t counts[2];
        CHECK_OK(lists[index](game, items[0], GOMOKU_MAX_ACTIONS, &counts[0]));
        CHECK_OK(lists[index](expected, items[1], GOMOKU_MAX_ACTIONS, &counts[1]));
        CHECK_EQUAL(counts[0], counts[1]);
        CHECK_EQUAL(memcmp(items[0], items[1], counts[0] * sizeof **items), 0);
    }
    CHECK_EQUAL(gomoku_board_hash(gomoku_game_board(game)),
                gomoku_board_hash(gomoku_game_board(expected)));
    CHECK_EQUAL(strcmp(gomoku_game_opening_rule(game), gomoku_game_opening_rule(expected)), 0);
    CHECK_EQUAL(gomoku_game_duty(game), gomoku_game_duty(expected));
    CHECK_EQUAL(gomoku_game_seat_to_act(game), gomoku_game_seat_to_act(expected));
    CHECK_EQUAL(gomoku_game_colour_of(game, 0), gomoku_game_colour_of(expected, 0));
    CHECK_EQUAL(gomoku_game_stones_due(game), gomoku_game_stones_due(expected));
}
