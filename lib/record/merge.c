/* Playing a game into the tree of one that a record holds. */
#include "game/game.h"
#include "record/record.h"

#include <string.h>

/* The hash of the position at a node, or 0 if the way there is illegal. */
static gomoku_status hash_at(const gomoku_record *record, int32_t node, uint64_t *hash) {
    gomoku_board *board = NULL;
    gomoku_status status = gomoku_record_board(record, node, &board, NULL);
    *hash = gomoku_board_hash(board);
    gomoku_board_destroy(board);
    return status == GOMOKU_ERROR_OUT_OF_MEMORY ? status : GOMOKU_OK;
}

/* Finds the node of the main line at which the board's history starts. */
static gomoku_status find_start(const gomoku_record *record, int32_t end,
                                const gomoku_board *played, int32_t *node) {
    int32_t illegal = GOMOKU_NODE_NONE;
    gomoku_board *board = NULL;
    gomoku_status status = gomoku_record_legal_board(record, end, &board, &illegal, NULL);
    if (status != GOMOKU_OK)
        return status;
    *node = illegal == GOMOKU_NODE_NONE ? end : gomoku_record_parent(record, illegal);
    for (int moves = board->move_count; moves > 0; *node = gomoku_record_parent(record, *node))
        moves -= gomoku_record_move(record, *node) != GOMOKU_MOVE_NONE;
    gomoku_board_destroy(board);
    gomoku_board start = *played;
    while (gomoku_board_undo(&start) == GOMOKU_OK)
        continue;
    uint64_t hash;
    status = hash_at(record, *node, &hash);
    return status == GOMOKU_OK && hash != start.hash ? GOMOKU_ERROR_POSITION : status;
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
        if (next == GOMOKU_NODE_NONE || gomoku_record_move(record, next) != GOMOKU_MOVE_NONE)
            break;
        uint64_t here, there;
        if (hash_at(record, *node, &here) != GOMOKU_OK ||
            hash_at(record, next, &there) != GOMOKU_OK)
            return GOMOKU_ERROR_OUT_OF_MEMORY;
        if (here != there)
            break;
        *node = next;
    }
    return gomoku_record_add_move(record, *node, move, node);
}

/* A result belongs to its line, so it goes to the end of one that stops being the main line. */
static gomoku_status move_result(gomoku_record *record, int32_t root, int32_t old_end) {
    enum { LONGEST_RESULT = 256 };
    char result[LONGEST_RESULT];
    if (gomoku_record_property(record, root, "RE", 0, result, sizeof result, NULL) != GOMOKU_OK)
        return GOMOKU_OK;
    gomoku_status status = gomoku_record_set_property(record, old_end, "RE", result);
    return status == GOMOKU_OK ? gomoku_record_set_property(record, root, "RE", NULL) : status;
}

static gomoku_status state_result(gomoku_record *record, int32_t root, const gomoku_board *board) {
    size_t count_before = record->properties.count;
    gomoku_status status = gomoku_describe_outcome(record, root, gomoku_board_outcome(board));
    return gomoku_replace_values(record, root, "RE", count_before, status);
}

/* A stored opening stays if the game has none, or has only gone back in it. */
static bool changes_opening(const gomoku_record *record, int32_t root, const gomoku_game *game) {
    for (int index = 0; index < game->opening_length; index++) {
        char ours[GOMOKU_ACTION_TEXT_SIZE], stored[GOMOKU_ACTION_TEXT_SIZE] = "";
        gomoku_game_format_action(game, game->opening[index], ours, sizeof ours, NULL);
        gomoku_record_property(record, root, "OA", index, stored, sizeof stored, NULL);
        if (strcmp(ours, stored) != 0)
            return true;
    }
    return false;
}

gomoku_status gomoku_record_merge_game(gomoku_record *record, int32_t index,
                                       const gomoku_game *game) {
    gomoku_status status = game ? gomoku_record_check_game(record, index) : GOMOKU_ERROR_NULL;
    int32_t root = gomoku_record_root(record, index),
            old_end = gomoku_record_line_end(record, root);
    int32_t node = root, moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    if (status == GOMOKU_OK)
        status = find_start(record, old_end, &game->board, &node);
    if (status == GOMOKU_OK)
        status = gomoku_board_history(&game->board, moves, GOMOKU_MAX_MOVES, &count);
    for (size_t at = 0; at < count && status == GOMOKU_OK; at++)
        status = follow_move(record, &node, moves[at]);
    if (status == GOMOKU_OK && changes_opening(record, root, game))
        status = gomoku_describe_opening(record, root, game);
    if (status == GOMOKU_OK)
        status = gomoku_record_promote(record, node);
    if (status == GOMOKU_OK && gomoku_record_line_end(record, root) != old_end)
        status = move_result(record, root, old_end);
    if (status == GOMOKU_OK && game->board.ending &&
        gomoku_record_outcome(record, index) == GOMOKU_OUTCOME_UNKNOWN)
        status = state_result(record, root, &game->board);
    return status;
}
