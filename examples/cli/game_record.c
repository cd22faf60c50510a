/* Putting the game into a record: as a new game, or into the one that it was loaded from. */
#include "game.h"

#include "board_text.h"

static struct phrase recorded_name(const struct game *game, int seat) {
    if (game_player(game, seat) == PLAYER_ENGINE)
        return phrase_of("libgomoku level %d", (int)game->settings.level);
    return game_player_name(game, seat);
}

/* The value of RE, or "" while the game goes on. */
static struct phrase recorded_result(const struct game *game) {
    if (game_duty(game) != GOMOKU_DUTY_OVER)
        return (struct phrase){""};
    int32_t winner = gomoku_board_winner(game->board);
    if (gomoku_board_ending(game->board))
        return winner ? phrase_of("%c+", *colour_title(winner)) : phrase_of("0");
    const struct step *last = &game->steps[game->step_count - 1];
    return phrase_of("%c+%c", *colour_title(game_seat_colour(game, !last->seat)),
                     last->action == RESIGN ? 'R' : 'T');
}

gomoku_status game_append_to(const struct game *game, int32_t format, gomoku_record *record) {
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status = format == GOMOKU_FORMAT_SGF
                               ? gomoku_record_store_game(record, game->handle, &root)
                               : gomoku_record_add_game(record, game->board, &root);
    for (int seat = 0; seat < 2 && status == GOMOKU_OK && format != GOMOKU_FORMAT_MOVES; seat++)
        status = gomoku_record_set_property(
            record, root, game_seat_colour(game, seat) == GOMOKU_BLACK ? "PB" : "PW",
            recorded_name(game, seat).text);
    if (status != GOMOKU_OK || game_duty(game) != GOMOKU_DUTY_OVER ||
        gomoku_board_ending(game->board))
        return status;
    return gomoku_record_set_property(record, root, "RE", recorded_result(game).text);
}

gomoku_status game_merge_into(const struct game *game, int32_t format, gomoku_record *record,
                              int32_t *index) {
    gomoku_status status = gomoku_record_merge_game(record, *index, game->handle);
    if (status == GOMOKU_ERROR_OUT_OF_RANGE || status == GOMOKU_ERROR_POSITION) {
        *index = gomoku_record_game_count(record);
        return game_append_to(game, format, record);
    }
    if (status != GOMOKU_OK || game_duty(game) != GOMOKU_DUTY_OVER ||
        gomoku_record_outcome(record, *index) != GOMOKU_OUTCOME_UNKNOWN)
        return status;
    return gomoku_record_set_property(record, gomoku_record_root(record, *index), "RE",
                                      recorded_result(game).text);
}
