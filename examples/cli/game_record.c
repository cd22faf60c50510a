/* Putting the game into a record: as a new game, or into the one that it was loaded from. */
#include "game.h"

#include "board_text.h"

static struct phrase recorded_name(const struct game *game, int seat) {
    if (game_player(game, seat) == PLAYER_ENGINE)
        return phrase_of("libgomoku level %g", level_of(&game->settings));
    return game_player_name(game, seat);
}

/* The library writes the result of a game that ends on the board. */
static gomoku_status record_giving_up(const struct game *game, gomoku_record *record,
                                      int32_t root) {
    if (game_duty(game) != GOMOKU_DUTY_OVER || gomoku_board_ending(game->board) ||
        gomoku_record_outcome(record, gomoku_record_game(record, root)) != GOMOKU_OUTCOME_UNKNOWN)
        return GOMOKU_OK;
    const struct step *last = &game->steps[game->step_count - 1];
    const char result[] = {*colour_title(game_colour_of(game, !last->seat)), '+',
                           last->action == RESIGN ? 'R' : 'T', '\0'};
    return gomoku_record_set_property(record, root, "RE", result);
}

gomoku_status game_append_to(const struct game *game, int32_t format, gomoku_record *record) {
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status = format == GOMOKU_FORMAT_SGF
                               ? gomoku_record_store_game(record, game->handle, &root)
                               : gomoku_record_add_game(record, game->board, &root);
    for (int seat = 0; seat < 2 && status == GOMOKU_OK && format != GOMOKU_FORMAT_MOVES; seat++)
        status = gomoku_record_set_property(
            record, root, game_colour_of(game, seat) == GOMOKU_BLACK ? "PB" : "PW",
            recorded_name(game, seat).text);
    return status ? status : record_giving_up(game, record, root);
}

gomoku_status game_merge_into(const struct game *game, int32_t format, gomoku_record *record,
                              int32_t *index) {
    gomoku_status status = gomoku_record_merge_game(record, *index, game->handle);
    if (status == GOMOKU_ERROR_OUT_OF_RANGE || status == GOMOKU_ERROR_POSITION) {
        *index = gomoku_record_game_count(record);
        return game_append_to(game, format, record);
    }
    return status ? status : record_giving_up(game, record, gomoku_record_root(record, *index));
}
