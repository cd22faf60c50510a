/* Putting the game into a record: as a new game, or into the one that it was loaded from. */
#include "game.h"

#include "board_text.h"

#include <string.h>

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

static uint64_t hash_at(const gomoku_record *record, int32_t node) {
    gomoku_board *board = NULL;
    gomoku_record_board(record, node, &board, NULL);
    uint64_t hash = gomoku_board_hash(board);
    gomoku_board_destroy(board);
    return hash;
}

/* The node of the main line at which the board's history starts, or GOMOKU_NODE_NONE. */
static int32_t find_start(const gomoku_record *record, int32_t root, const gomoku_board *played) {
    int32_t node = gomoku_record_line_end(record, root), illegal = GOMOKU_NODE_NONE;
    gomoku_board *board = NULL;
    if (gomoku_record_legal_board(record, node, &board, &illegal, NULL) != GOMOKU_OK)
        return GOMOKU_NODE_NONE;
    node = illegal == GOMOKU_NODE_NONE ? node : gomoku_record_parent(record, illegal);
    for (int moves = gomoku_board_move_count(board); moves > 0;
         node = gomoku_record_parent(record, node))
        moves -= gomoku_record_move(record, node) != GOMOKU_MOVE_NONE;
    gomoku_board_copy(board, played);
    while (gomoku_board_undo(board) == GOMOKU_OK)
        continue;
    bool same = gomoku_board_hash(board) == hash_at(record, node);
    gomoku_board_destroy(board);
    return same ? node : GOMOKU_NODE_NONE;
}

/* Moves `*node` on by a move, past nodes that hold only notes, and adds it if it is new. */
static gomoku_status follow_move(gomoku_record *record, int32_t *node, int32_t move) {
    for (;;) {
        int32_t found = gomoku_record_find_child(record, *node, move);
        if (found != GOMOKU_NODE_NONE) {
            *node = found;
            return GOMOKU_OK;
        }
        int32_t next = gomoku_record_child(record, *node);
        if (gomoku_record_move(record, next) != GOMOKU_MOVE_NONE || next == GOMOKU_NODE_NONE ||
            hash_at(record, next) != hash_at(record, *node))
            return gomoku_record_add_move(record, *node, move, node);
        *node = next;
    }
}

/* A result belongs to its line, so it goes to the end of one that stops being the main line. */
static gomoku_status move_result(gomoku_record *record, int32_t root, int32_t old_end) {
    struct phrase result;
    if (gomoku_record_property(record, root, "RE", 0, result.text, sizeof result.text, NULL) !=
        GOMOKU_OK)
        return GOMOKU_OK;
    gomoku_status status = gomoku_record_set_property(record, old_end, "RE", result.text);
    return status == GOMOKU_OK ? gomoku_record_set_property(record, root, "RE", NULL) : status;
}

/* A stored opening stays if the game has none, or has only gone back in it. */
static bool changes_opening(const struct game *game, const gomoku_record *record, int32_t root) {
    gomoku_game *stored = NULL;
    int32_t ours[GOMOKU_MAX_ACTIONS], theirs[GOMOKU_MAX_ACTIONS];
    size_t count = 0, stored_count = 0;
    gomoku_record_restore_game(record, gomoku_record_line_end(record, root), &stored);
    gomoku_game_history(game->handle, ours, GOMOKU_MAX_ACTIONS, &count);
    gomoku_game_history(stored, theirs, GOMOKU_MAX_ACTIONS, &stored_count);
    gomoku_game_destroy(stored);
    return strcmp(game->settings.opening_rule, "none") != 0 &&
           (count >= stored_count || memcmp(ours, theirs, count * sizeof *ours) != 0);
}

gomoku_status game_merge_into(const struct game *game, int32_t format, gomoku_record *record,
                              int32_t *index) {
    int32_t root = gomoku_record_root(record, *index);
    int32_t node = find_start(record, root, game->board);
    if (node == GOMOKU_NODE_NONE) {
        *index = gomoku_record_game_count(record);
        return game_append_to(game, format, record);
    }
    int32_t moves[GOMOKU_MAX_MOVES], old_end = gomoku_record_line_end(record, root);
    size_t count = 0;
    gomoku_status status = gomoku_board_history(game->board, moves, GOMOKU_MAX_MOVES, &count);
    for (size_t at = 0; at < count && status == GOMOKU_OK; at++)
        status = follow_move(record, &node, moves[at]);
    gomoku_record_promote(record, node);
    if (status == GOMOKU_OK && format == GOMOKU_FORMAT_SGF && changes_opening(game, record, root))
        status = gomoku_record_set_opening(record, *index, game->handle);
    if (status == GOMOKU_OK && gomoku_record_line_end(record, root) != old_end)
        status = move_result(record, root, old_end);
    if (status != GOMOKU_OK || game_duty(game) != GOMOKU_DUTY_OVER ||
        gomoku_record_outcome(record, *index) != GOMOKU_OUTCOME_UNKNOWN)
        return status;
    return gomoku_record_set_property(record, root, "RE", recorded_result(game).text);
}
