/* A game's opening in its root: OR names the rule, and OA has a value for each action. */
#include "game/game.h"
#include "record/record.h"

gomoku_status gomoku_describe_opening(gomoku_record *record, int32_t root,
                                      const gomoku_game *game) {
    gomoku_status status = GOMOKU_OK;
    size_t count_before = record->properties.count;
    if (game->rule.rows->duty != GOMOKU_DUTY_PLAY)
        status = gomoku_append_text(record, root, "OR", game->rule.name);
    for (int at = 0; at < game->opening_length && status == GOMOKU_OK; at++) {
        char text[GOMOKU_ACTION_TEXT_SIZE];
        gomoku_game_format_action(game, game->opening[at], text, sizeof text, NULL);
        status = gomoku_append_text(record, root, "OA", text);
    }
    return gomoku_replace_values(record, root, "OR OA", count_before, status);
}

gomoku_status gomoku_record_store_game(gomoku_record *record, const gomoku_game *game,
                                       int32_t *root) {
    int32_t added, index = gomoku_record_game_count(record);
    gomoku_status status = gomoku_record_add_game(record, gomoku_game_board(game), &added);
    if (status != GOMOKU_OK)
        return status;
    status = gomoku_describe_opening(record, added, game);
    if (status != GOMOKU_OK)
        gomoku_record_remove_game(record, index);
    else if (root)
        *root = added;
    return status;
}

/* Takes the root's actions for as long as their stones are those of the line. */
static gomoku_status follow_actions(const gomoku_record *record, int32_t root, gomoku_game *game,
                                    const int32_t *moves, int count) {
    for (int32_t index = 0; game->progress.row->duty != GOMOKU_DUTY_PLAY; index++) {
        char text[GOMOKU_ACTION_TEXT_SIZE];
        int32_t action;
        gomoku_status status =
            gomoku_record_property(record, root, "OA", index, text, sizeof text, NULL);
        if (status == GOMOKU_ERROR_NO_RESULT)
            break;
        if (status != GOMOKU_OK || gomoku_game_parse_action(game, text, &action) != GOMOKU_OK)
            return GOMOKU_ERROR_SYNTAX;
        int played = game->board.move_count;
        status = gomoku_game_act(game, action);
        if (status != GOMOKU_OK)
            return status;
        if (game->board.move_count > played && (played == count || moves[played] != action))
            return gomoku_game_undo(game);
    }
    return GOMOKU_OK;
}

static gomoku_status restore(const gomoku_record *record, int32_t root, gomoku_board *board,
                             gomoku_game *game) {
    char rule[sizeof game->rule.name];
    gomoku_status status = gomoku_record_property(record, root, "OR", 0, rule, sizeof rule, NULL);
    if (status == GOMOKU_ERROR_NO_RESULT)
        return gomoku_game_init(game, board, NULL);
    if (status != GOMOKU_OK)
        return GOMOKU_ERROR_OPENING_RULE;
    int32_t moves[GOMOKU_MAX_MOVES];
    int count = board->move_count;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, NULL);
    while (gomoku_board_undo(board) == GOMOKU_OK)
        continue;
    status = gomoku_game_init(game, board, rule);
    if (status == GOMOKU_OK)
        status = follow_actions(record, root, game, moves, count);
    return status == GOMOKU_OK ? gomoku_game_follow(game, moves, count) : status;
}

gomoku_status gomoku_record_restore_game(const gomoku_record *record, int32_t node,
                                         gomoku_game **game) {
    gomoku_board *board = NULL;
    gomoku_status status =
        game ? gomoku_record_board(record, node, &board, NULL) : GOMOKU_ERROR_NULL;
    gomoku_game restored;
    if (status == GOMOKU_OK)
        status = restore(record, gomoku_record_root(record, gomoku_record_game(record, node)),
                         board, &restored);
    gomoku_board_destroy(board);
    return status == GOMOKU_OK ? gomoku_game_clone(&restored, game) : status;
}
