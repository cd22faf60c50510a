#include "game.h"

#include "board_text.h"
#include "printable.h"

#include <inttypes.h>
#include <string.h>

struct phrase game_player_name(const struct game *game, int seat) {
    enum player player = game_player(game, seat);
    if (player == PLAYER_ENGINE)
        return phrase_of("Level %" PRId64, game->settings.level);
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
    return phrase_of("%s wins %s.", colour_title(game_seat_colour(game, !last->seat)),
                     last->action == RESIGN ? "by resignation" : "on time");
}

struct phrase game_status(const struct game *game) {
    enum phase phase = game_phase(game);
    if (phase == PHASE_OVER)
        return describe_result(game);
    struct phrase name = game_player_name(game, game_seat_to_act(game));
    int32_t turn = gomoku_board_turn(game->board);
    if (game_awaits_computer(game))
        return game->paused ? phrase_of("Paused.") : phrase_of("%s is thinking.", name.text);
    if (phase == PHASE_PLAYING)
        return describe_turn(game->board);
    struct phrase who =
        phrase_of("Swap2%s", game->settings.players == 1 ? "" : phrase_of(", %s", name.text).text);
    int stones = gomoku_board_move_count(game->board);
    if (phase == PHASE_PLACING)
        return phrase_of("%s: place stone %d of %d, %s.", who.text, stones + 1, stones < 3 ? 3 : 5,
                         gomoku_colour_name(turn));
    return phrase_of("%s: choose a colour%s.", who.text,
                     phase == PHASE_FIRST_CHOICE ? " or add two stones" : "");
}
