/* Making a game from a board. */
#include "record/record.h"

static gomoku_status append_board(gomoku_record *record, const gomoku_board *board, int32_t *root) {
    int16_t moves[GOMOKU_MAX_MOVES];
    int count = 0;
    gomoku_board start = *board;
    for (; gomoku_board_move_count(&start) > 0; gomoku_board_undo(&start))
        moves[count++] = (int16_t)gomoku_board_last_move(&start);

    gomoku_status status = gomoku_record_append_game(record, &board->rules, root);
    if (status == GOMOKU_OK)
        status = gomoku_describe_game(record, *root, GOMOKU_UTF8);
    if (status == GOMOKU_OK)
        status = gomoku_describe_rule(record, *root);
    if (status == GOMOKU_OK)
        status = gomoku_describe_outcome(record, *root, gomoku_board_outcome(board));
    if (status == GOMOKU_OK)
        status = gomoku_describe_set_up(record, *root, &start);
    int32_t node = *root;
    for (int colour = start.turn; status == GOMOKU_OK && count > 0;
         colour = gomoku_opponent(colour))
        status = gomoku_record_append_node(record, &node, moves[--count], colour);
    return status;
}

gomoku_status gomoku_record_add_game(gomoku_record *record, const gomoku_board *board,
                                     int32_t *root) {
    if (!record || !board)
        return GOMOKU_ERROR_NULL;
    int32_t added;
    gomoku_status status = append_board(record, board, &added);
    return gomoku_keep_game_if_whole(record, status, added, root);
}
