/* Playing a record's nodes on a board. */
#include "record/record.h"
#include "record/sgf_value.h"

gomoku_status gomoku_record_init_board(const gomoku_record *record, const gomoku_rules *rules,
                                       gomoku_board *board) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    options.allocator = &record->allocator;
    options.rule = rules->rule;
    options.width = rules->width;
    options.height = rules->height;
    options.line_length = rules->line_length;
    return gomoku_board_init(board, &options);
}

static int stated_turn(const gomoku_record *record, int32_t node) {
    const char *value = gomoku_find_value(record, node, "PL");
    return value ? gomoku_sgf_parse_colour(value) : GOMOKU_EMPTY;
}

static void set_up_stones(const gomoku_record *record, int32_t node, gomoku_board *board) {
    int16_t stones[GOMOKU_MAX_POINTS];
    if (!gomoku_find_set_up(record, node, stones))
        return;
    for (int point = 0; point < gomoku_board_point_count(board); point++)
        if (stones[point] != GOMOKU_NOT_SET_UP)
            gomoku_board_set_stone(board, point, stones[point]);
}

static gomoku_status play_move(gomoku_board *board, int32_t move, int colour) {
    /* Either colour may begin, on an empty board or after a set-up. */
    if (board->move_count == 0)
        gomoku_board_set_turn(board, colour);
    if (board->ending == GOMOKU_ENDING_NONE && board->turn != colour)
        return GOMOKU_ERROR_OUT_OF_TURN;
    gomoku_status status = gomoku_board_play(board, move);
    if (status != GOMOKU_ERROR_FORBIDDEN)
        return status;
    board->foul_policy = GOMOKU_FOULS_LOSE;
    return gomoku_board_play(board, move);
}

static gomoku_status play_node(const gomoku_record *record, int32_t node, gomoku_board *board) {
    const gomoku_record_node *played = gomoku_node_at(record, node);
    set_up_stones(record, node, board);
    if (played->move != GOMOKU_MOVE_NONE)
        return play_move(board, played->move, played->colour);
    int turn = stated_turn(record, node);
    if (turn != GOMOKU_EMPTY && turn != board->turn)
        gomoku_board_set_turn(board, turn);
    return GOMOKU_OK;
}

/* The side to move by the last move or PL up to `node`, else by the next move, else nobody. */
static int recorded_turn(const gomoku_record *record, int32_t node) {
    for (int32_t at = node; at != GOMOKU_NODE_NONE; at = gomoku_record_parent(record, at)) {
        if (gomoku_record_colour(record, at) != GOMOKU_EMPTY)
            return gomoku_opponent(gomoku_record_colour(record, at));
        if (stated_turn(record, at) != GOMOKU_EMPTY)
            return stated_turn(record, at);
    }
    while (node != GOMOKU_NODE_NONE && gomoku_record_colour(record, node) == GOMOKU_EMPTY)
        node = gomoku_record_child(record, node);
    return gomoku_record_colour(record, node);
}

static int turn_by_stones(const gomoku_board *board) {
    int lead = 0;
    for (int point = 0; point < gomoku_board_point_count(board); point++)
        lead += (board->stones[point] == GOMOKU_BLACK) - (board->stones[point] == GOMOKU_WHITE);
    return lead > 0 ? GOMOKU_WHITE : GOMOKU_BLACK;
}

static gomoku_status replay(const gomoku_record *record, int32_t node, gomoku_board *board,
                            int32_t *illegal_node) {
    gomoku_status status = gomoku_record_init_board(record, gomoku_node_rules(record, node), board);
    gomoku_list path = {0};
    for (int32_t at = node; at != GOMOKU_NODE_NONE && status == GOMOKU_OK;
         at = gomoku_record_parent(record, at))
        status = gomoku_list_append(&path, &record->allocator, &at, sizeof at);
    while (path.count > 0 && status == GOMOKU_OK) {
        int32_t at = ((const int32_t *)path.items)[--path.count];
        status = play_node(record, at, board);
        if (status != GOMOKU_OK && illegal_node)
            *illegal_node = at;
    }
    gomoku_list_release(&path, &record->allocator);
    if (status == GOMOKU_OK && board->move_count == 0) {
        int turn = recorded_turn(record, node);
        gomoku_board_set_turn(board, turn == GOMOKU_EMPTY ? turn_by_stones(board) : turn);
    }
    return status;
}

gomoku_status gomoku_record_board(const gomoku_record *record, int32_t node, gomoku_board **board,
                                  int32_t *illegal_node) {
    gomoku_board played;
    gomoku_status status = board ? gomoku_record_check_node(record, node) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = replay(record, node, &played, illegal_node);
    return status == GOMOKU_OK ? gomoku_board_clone(&played, board) : status;
}

gomoku_status gomoku_record_legal_board(const gomoku_record *record, int32_t node,
                                        gomoku_board **board, int32_t *illegal_node,
                                        gomoku_status *cause) {
    int32_t illegal = GOMOKU_NODE_NONE;
    gomoku_status first = gomoku_record_board(record, node, board, &illegal), status = first;
    if (illegal != GOMOKU_NODE_NONE)
        status = gomoku_record_board(record, gomoku_record_parent(record, illegal), board, NULL);
    if (status == GOMOKU_OK && illegal_node)
        *illegal_node = illegal;
    if (status == GOMOKU_OK && cause)
        *cause = first;
    return status;
}

gomoku_status gomoku_record_add_move(gomoku_record *record, int32_t parent, int32_t move,
                                     int32_t *node) {
    gomoku_status status = gomoku_record_check_node(record, parent);
    if (status != GOMOKU_OK)
        return status;
    const gomoku_rules *rules = gomoku_node_rules(record, parent);
    if (move != GOMOKU_MOVE_PASS && (move < 0 || move >= rules->width * rules->height))
        return GOMOKU_ERROR_OUTSIDE;
    int turn = recorded_turn(record, parent);
    if (turn == GOMOKU_EMPTY) {
        gomoku_board board;
        status = replay(record, parent, &board, NULL);
        if (status != GOMOKU_OK)
            return status;
        turn = board.turn;
    }
    status = gomoku_record_append_node(record, &parent, move, turn);
    if (status == GOMOKU_OK && node)
        *node = parent;
    return status;
}

int gomoku_shown_outcome(const gomoku_record *record, int32_t root) {
    gomoku_board board;
    gomoku_status status =
        gomoku_record_init_board(record, gomoku_node_rules(record, root), &board);
    for (int32_t node = root; status == GOMOKU_OK; node = gomoku_record_child(record, node)) {
        if (node == GOMOKU_NODE_NONE)
            return gomoku_board_outcome(&board);
        status = play_node(record, node, &board);
        /* Referees record the move onto a stone that lost the game. */
        if (status == GOMOKU_ERROR_OCCUPIED &&
            gomoku_record_child(record, node) == GOMOKU_NODE_NONE)
            return gomoku_opponent(board.turn);
    }
    return GOMOKU_OUTCOME_UNKNOWN;
}
