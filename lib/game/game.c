/* The game handle: making it, acting, undoing, and asking where it stands. */
#include "game/game.h"

#include "platform/exchange.h"
#include "platform/memory.h"

/* The widest zone is 9x9, and a shorter line could end a game among the offers. */
enum { LEAST_SIZE_WITH_CENTRE = 9 };

static void rewind_game(gomoku_game *game) {
    while (gomoku_board_undo(&game->board) == GOMOKU_OK)
        continue;
    game->progress = gomoku_progress_start(&game->rule);
    game->opening_length = game->opening_stones = 0;
}

static gomoku_status check_start(const gomoku_game *game) {
    const gomoku_board *board = &game->board;
    if (game->rule.needs_centre && (board->rules.width < LEAST_SIZE_WITH_CENTRE ||
                                    board->rules.height < LEAST_SIZE_WITH_CENTRE ||
                                    board->rules.line_length < GOMOKU_MAX_LINE_LENGTH))
        return GOMOKU_ERROR_OPENING_BOARD;
    bool is_bare =
        board->empty_count == gomoku_board_point_count(board) && board->turn == GOMOKU_BLACK;
    return is_bare || game->rule.rows->duty == GOMOKU_DUTY_PLAY ? GOMOKU_OK : GOMOKU_ERROR_POSITION;
}

gomoku_status gomoku_game_follow(gomoku_game *game, const int32_t *moves, int count) {
    gomoku_status status = GOMOKU_OK;
    while (status == GOMOKU_OK && game->board.move_count < count)
        status = gomoku_game_act(
            game, gomoku_progress_towards(&game->progress, moves[game->board.move_count]));
    return status;
}

gomoku_status gomoku_game_init(gomoku_game *game, const gomoku_board *board, const char *rule) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_status status = gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    if (status == GOMOKU_OK)
        status = gomoku_opening_rule_find(rule ? rule : "none", &game->rule);
    if (status != GOMOKU_OK)
        return status;
    game->board = *board;
    rewind_game(game);
    status = check_start(game);
    return status == GOMOKU_OK ? gomoku_game_follow(game, moves, (int)count) : status;
}

gomoku_status gomoku_game_create(const gomoku_board *board, const char *opening_rule,
                                 gomoku_game **game) {
    gomoku_game made;
    gomoku_status status = gomoku_game_init(&made, board, opening_rule);
    return status == GOMOKU_OK ? gomoku_game_clone(&made, game) : status;
}

gomoku_status gomoku_game_clone(const gomoku_game *game, gomoku_game **clone) {
    if (!game || !clone)
        return GOMOKU_ERROR_NULL;
    gomoku_game *made = gomoku_allocate(&game->board.allocator, sizeof *made);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    *made = *game;
    *clone = made;
    return GOMOKU_OK;
}

void gomoku_game_destroy(gomoku_game *game) {
    if (game)
        gomoku_release(&game->board.allocator, game, sizeof *game);
}

const gomoku_board *gomoku_game_board(const gomoku_game *game) {
    return game ? &game->board : NULL;
}

const char *gomoku_game_opening_rule(const gomoku_game *game) {
    return game ? game->rule.name : NULL;
}

int32_t gomoku_game_duty(const gomoku_game *game) {
    return game && !game->board.ending ? game->progress.row->duty : GOMOKU_DUTY_OVER;
}

int32_t gomoku_game_seat_to_act(const gomoku_game *game) {
    if (!game)
        return -1;
    const gomoku_row *row = game->progress.row;
    int colour = row->duty == GOMOKU_DUTY_PLAY ? game->board.turn : row->actor;
    return colour == GOMOKU_BLACK ? game->progress.black_seat : !game->progress.black_seat;
}

int32_t gomoku_game_colour_of(const gomoku_game *game, int32_t seat) {
    if (!game || seat < 0 || seat > 1)
        return GOMOKU_EMPTY;
    return seat == game->progress.black_seat ? GOMOKU_BLACK : GOMOKU_WHITE;
}

int32_t gomoku_game_stones_due(const gomoku_game *game) {
    return gomoku_game_duty(game) ? gomoku_progress_stones_due(&game->progress) : 0;
}

gomoku_status gomoku_game_zone(const gomoku_game *game, int32_t *least, int32_t *most) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    bool places = gomoku_game_duty(game) == GOMOKU_DUTY_PLACE;
    if (least)
        *least = places ? game->progress.row->least : 0;
    if (most)
        *most = places ? game->progress.row->most : GOMOKU_NO_LIMIT;
    return GOMOKU_OK;
}

gomoku_status gomoku_game_offers(const gomoku_game *game, int32_t *points, size_t capacity,
                                 size_t *count) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    const gomoku_progress *progress = &game->progress;
    gomoku_status status =
        gomoku_buffer_check(points, capacity, (size_t)progress->offer_count, count);
    for (int index = 0; status == GOMOKU_OK && index < progress->offer_count; index++)
        points[index] = progress->offers[index];
    return status;
}

gomoku_status gomoku_game_check_action(const gomoku_game *game, int32_t action) {
    return game ? gomoku_progress_check(&game->progress, &game->board, action) : GOMOKU_ERROR_NULL;
}

gomoku_status gomoku_game_legal_actions(const gomoku_game *game, int32_t *actions, size_t capacity,
                                        size_t *count) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    int32_t legal[GOMOKU_MAX_POINTS];
    size_t legal_count = 0;
    for (int32_t action = GOMOKU_ACTION_TAKE_BLACK;
         action >= GOMOKU_ACTION_DECLARE - GOMOKU_MAX_OFFERS; action--)
        if (gomoku_game_check_action(game, action) == GOMOKU_OK)
            legal[legal_count++] = action;
    for (int32_t point = 0; point < gomoku_board_point_count(&game->board); point++)
        if (gomoku_game_check_action(game, point) == GOMOKU_OK)
            legal[legal_count++] = point;
    return gomoku_buffer_fill(actions, capacity, count, legal, legal_count, sizeof *actions);
}

gomoku_status gomoku_game_act(gomoku_game *game, int32_t action) {
    gomoku_status status = gomoku_game_check_action(game, action);
    if (status != GOMOKU_OK)
        return status;
    bool is_opening = game->progress.row->duty != GOMOKU_DUTY_PLAY;
    if (gomoku_progress_advance(&game->progress, action))
        gomoku_board_play(&game->board, action);
    if (is_opening) {
        game->opening[game->opening_length++] = (int16_t)action;
        game->opening_stones = game->board.move_count;
    }
    return GOMOKU_OK;
}

gomoku_status gomoku_game_undo(gomoku_game *game) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    if (game->board.move_count > game->opening_stones || game->opening_length == 0)
        return gomoku_board_undo(&game->board);
    /* An opening is short, so playing it again spares each step a way back. */
    int kept = game->opening_length - 1;
    rewind_game(game);
    for (int index = 0; index < kept; index++)
        gomoku_game_act(game, game->opening[index]);
    return GOMOKU_OK;
}

gomoku_status gomoku_game_history(const gomoku_game *game, int32_t *actions, size_t capacity,
                                  size_t *count) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    int others = game->opening_length - game->opening_stones;
    gomoku_status status = gomoku_buffer_check(
        actions, capacity, (size_t)others + (size_t)game->board.move_count, count);
    if (status != GOMOKU_OK || !actions)
        return status;
    gomoku_board_history(&game->board, actions + others, capacity - (size_t)others, NULL);
    for (int index = 0; index < game->opening_length; index++)
        actions[index] = game->opening[index];
    return GOMOKU_OK;
}
