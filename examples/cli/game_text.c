#include "game.h"

#include "board_text.h"
#include "printable.h"

#include <ctype.h>
#include <string.h>

struct phrase game_player_name(const struct game *game, int seat) {
    enum player player = game_player(game, seat);
    if (player == PLAYER_ENGINE)
        return phrase_of("Level %g", level_of(&game->settings));
    if (player == PLAYER_BRAIN) {
        const char *name = outside_brain_name(game->brain);
        const char *slash = strrchr(game->settings.brain, '/');
        const char *file = slash ? slash + 1 : game->settings.brain;
        struct phrase shortened = phrase_of("%.40s", *name ? name : file);
        make_printable(shortened.text, "");
        return shortened;
    }
    return game->settings.players == 1 ? phrase_of("You") : phrase_of("Player %d", seat + 1);
}

static struct phrase describe_result(const struct game *game) {
    if (gomoku_board_ending(game->board))
        return describe_ending(game->board);
    const struct step *last = &game->steps[game->step_count - 1];
    return phrase_of("%s wins %s.", colour_title(game_colour_of(game, !last->seat)),
                     last->action == RESIGN ? "by resignation" : "on time");
}

struct phrase game_action_names(const struct game *game, const int32_t *actions, size_t count) {
    struct phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        char name[GOMOKU_ACTION_TEXT_SIZE] = "a pass";
        if (actions[i] != GOMOKU_MOVE_PASS)
            gomoku_game_format_action(game->handle, actions[i], name, sizeof name, NULL);
        list = phrase_of("%s %s", list.text, name);
    }
    return list;
}

static struct phrase describe_zone(const struct game *game) {
    int32_t least = 0, most = GOMOKU_NO_LIMIT;
    gomoku_game_zone(game->handle, &least, &most);
    if (least > 0)
        return phrase_of(", outside the central %dx%d", 2 * least - 1, 2 * least - 1);
    if (most > 0)
        return phrase_of(", in the central %dx%d", 2 * most + 1, 2 * most + 1);
    return phrase_of("%s", most == 0 ? ", on the centre" : "");
}

static struct phrase describe_duty(const struct game *game) {
    int stones = gomoku_board_move_count(game->board), due = gomoku_game_stones_due(game->handle);
    int32_t offers[GOMOKU_MAX_OFFERS];
    size_t count = 0;
    switch (game_duty(game)) {
    case GOMOKU_DUTY_PLACE:
        return phrase_of("place stone %d of %d, %s%s", stones + 1, stones + due,
                         gomoku_colour_name(gomoku_board_turn(game->board)),
                         describe_zone(game).text);
    case GOMOKU_DUTY_CHOOSE:
        return phrase_of("choose a colour%s",
                         game_allows(game, GOMOKU_ACTION_ADD_STONES)    ? " or add two stones"
                         : game_allows(game, GOMOKU_ACTION_MAKE_OFFERS) ? " or offer fifth moves"
                                                                        : "");
    case GOMOKU_DUTY_DECLARE:
        gomoku_game_legal_actions(game->handle, NULL, 0, &count);
        return phrase_of("type the number of offers, 1 to %zu", count);
    case GOMOKU_DUTY_OFFER:
        count = game_open_offers(game, offers);
        return phrase_of("offer fifth move %zu of %zu", count + 1, count + (size_t)due);
    default:
        count = game_open_offers(game, offers);
        return phrase_of("keep one of%s", game_action_names(game, offers, count).text);
    }
}

struct phrase game_status(const struct game *game) {
    int32_t duty = game_duty(game);
    if (duty == GOMOKU_DUTY_OVER)
        return describe_result(game);
    struct phrase name = game_player_name(game, game_seat_to_act(game));
    if (game_awaits_computer(game))
        return game->paused ? phrase_of("Paused.") : phrase_of("%s is thinking.", name.text);
    if (duty == GOMOKU_DUTY_PLAY)
        return describe_turn(game->board);
    const char *rule = game->settings.opening_rule;
    return phrase_of("%c%s%s: %s.", toupper((unsigned char)*rule), rule + 1,
                     game->settings.players == 1 ? "" : phrase_of(", %s", name.text).text,
                     describe_duty(game).text);
}
