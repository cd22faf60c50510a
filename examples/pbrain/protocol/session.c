#include "protocol/session.h"

#include "protocol/input.h"
#include "protocol/system.h"

static bool is_board_size(int64_t size) {
    return size >= GOMOKU_MIN_SIZE && size <= GOMOKU_MAX_SIZE;
}

static gomoku_status replace_board(brain_session *session, int32_t width, int32_t height) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    options.rule = session->settings.brain.rule;
    options.width = width;
    options.height = height;
    gomoku_board *board;
    gomoku_status status = gomoku_board_create(&options, &board);
    if (status == GOMOKU_OK) {
        gomoku_board_destroy(session->board);
        session->board = board;
    }
    return status;
}

gomoku_status session_start(brain_session *session, int64_t width, int64_t height) {
    if (!is_board_size(width) || !is_board_size(height))
        return GOMOKU_ERROR_BOARD_SIZE;
    gomoku_status status = replace_board(session, (int32_t)width, (int32_t)height);
    if (status != GOMOKU_OK)
        return status;
    position_init(&session->game, (int32_t)width, (int32_t)height);
    settings_begin_game(&session->settings);
    if (session->brain->init)
        session->brain->init(session->brain->context, (int32_t)width, (int32_t)height);
    return GOMOKU_OK;
}

void session_restart(brain_session *session) {
    position_init(&session->game, session->game.width, session->game.height);
    settings_begin_game(&session->settings);
    if (session->brain->restart)
        session->brain->restart(session->brain->context);
}

static void tell_point(const brain_session *session, void (*callback)(void *, int32_t, int32_t),
                       int32_t point) {
    if (callback)
        callback(session->brain->context, point % session->game.width, point / session->game.width);
}

void session_place(brain_session *session, int32_t point, stone_owner owner) {
    const brain_table *brain = session->brain;
    position_add(&session->game, point, owner);
    tell_point(session,
               owner == OWNER_ME         ? brain->my_move
               : owner == OWNER_OPPONENT ? brain->their_move
                                         : brain->block,
               point);
}

void session_remove(brain_session *session, int32_t point) {
    position_remove(&session->game, point);
    tell_point(session, session->brain->takeback, point);
}

void session_set_position(brain_session *session, const position *target) {
    position *game = &session->game;
    int32_t shared = 0;
    for (; shared < game->count && shared < target->count; shared++) {
        int32_t point = game->points[shared];
        if (point != target->points[shared] || game->owners[point] != target->owners[point])
            break;
    }
    while (game->count > shared)
        session_remove(session, game->points[game->count - 1]);
    while (game->count < target->count) {
        int32_t point = target->points[game->count];
        session_place(session, point, target->owners[point]);
    }
    game->opponent_to_move = target->opponent_to_move;
}

const gomoku_board *session_board(brain_session *session) {
    /* If memory has run out, a move under the old rule is still better than none. */
    if (gomoku_board_rule(session->board) != session->settings.brain.rule)
        replace_board(session, session->game.width, session->game.height);
    position_set_up(&session->game, session->board);
    return session->board;
}

static void bar_points(brain_session *session, gomoku_search_options *limits) {
    limits->exclude_moves = session->barred_points;
    for (int32_t y = 0; y < session->game.height; y++)
        for (int32_t x = 0; x < session->game.width; x++)
            if (session->is_barred[y][x])
                session->barred_points[limits->exclude_count++] = y * session->game.width + x;
}

/* Fills in the request and lets the brain get ready. Returns when the clock started. */
static int64_t begin_thinking(brain_session *session, brain_request *request) {
    int64_t began = system_microseconds();
    *request = (brain_request){
        .board = session_board(session), .settings = &session->settings.brain, .session = session};
    settings_limit_move(&session->settings, 0, &request->limits);
    if (session->brain->prepare) {
        session->brain->prepare(session->brain->context, request);
        settings_limit_move(&session->settings, (system_microseconds() - began) / 1000,
                            &request->limits);
    }
    bar_points(session, &request->limits);
    input_set_thinker(session->brain);
    if (input_has_stop())
        request->limits.time_ms = 0;
    return began;
}

static void end_thinking(brain_session *session, int64_t began) {
    input_set_thinker(NULL);
    settings_charge(&session->settings, system_microseconds() - began);
}

/* The protocol has no pass: when every point is a foul, the brain must still name one. */
static int32_t any_empty_point(const gomoku_board *board) {
    int32_t foul = GOMOKU_MOVE_NONE;
    for (int32_t point = 0; gomoku_board_stone(board, point) >= 0; point++) {
        gomoku_status status = gomoku_board_check_move(board, point);
        if (status == GOMOKU_OK)
            return point;
        if (status == GOMOKU_ERROR_FORBIDDEN)
            foul = point;
    }
    return foul;
}

static int32_t place_choice(brain_session *session, int32_t move, stone_owner owner) {
    if (gomoku_board_stone(session_board(session), move) != GOMOKU_EMPTY)
        move = any_empty_point(session->board);
    session_place(session, move, owner);
    return move;
}

int32_t session_move(brain_session *session, int32_t best_count) {
    session->game.opponent_to_move = false;
    brain_request request;
    int64_t began = begin_thinking(session, &request);
    request.limits.best_count = best_count;
    request.limits.skip_mirror_images = best_count > 1 && session->settings.skips_mirror_images;
    int32_t move = session->brain->turn(session->brain->context, &request);
    end_thinking(session, began);
    session->may_ponder = best_count == 1 && gomoku_board_play(session->board, move) == GOMOKU_OK &&
                          !gomoku_board_ending(session->board);
    return place_choice(session, move, OWNER_ME);
}

void session_ponder(brain_session *session) {
    bool ponders = session->may_ponder && session->settings.ponders && session->brain->ponder;
    session->may_ponder = false;
    if (!ponders)
        return;
    brain_request request = {
        .board = session_board(session), .settings = &session->settings.brain, .session = session};
    gomoku_search_options_init(&request.limits, sizeof request.limits);
    input_set_ponderer(session->brain);
    if (!input_has_stop())
        session->brain->ponder(session->brain->context, &request);
    input_set_thinker(NULL);
}

void session_balance(brain_session *session, int32_t count, int32_t score, int32_t *moves) {
    brain_request request;
    int64_t began = begin_thinking(session, &request);
    session->brain->balance(session->brain->context, &request, count, score, moves);
    end_thinking(session, began);
    for (int32_t index = 0; index < count; index++)
        moves[index] = place_choice(session, moves[index], index % 2 ? OWNER_OPPONENT : OWNER_ME);
}

gomoku_status session_make_game(brain_session *session, const char *opening_rule,
                                const position *stones, int32_t count, gomoku_game **game) {
    session_board(session);
    gomoku_status status = gomoku_board_clear(session->board);
    for (int32_t index = 0; index < count && status == GOMOKU_OK; index++)
        status = gomoku_board_play(session->board, stones->points[index]);
    return status ? status : gomoku_game_create(session->board, opening_rule, game);
}

size_t session_decide(brain_session *session, const gomoku_game *game, int32_t *actions) {
    brain_request request;
    int64_t began = begin_thinking(session, &request);
    request.board = gomoku_game_board(game);
    size_t count = session->brain->decide(session->brain->context, &request, game, actions);
    end_thinking(session, began);
    return count;
}

void session_follow_board(brain_session *session, const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    position next;
    position_init(&next, session->game.width, session->game.height);
    for (size_t index = 0; index < count; index++)
        position_add(&next, moves[index], OWNER_ME);
    position_alternate(&next, OWNER_ME);
    session_set_position(session, &next);
}

size_t session_swap2(brain_session *session, int32_t *moves) {
    brain_request request;
    int64_t began = begin_thinking(session, &request);
    size_t count = session->brain->swap2(session->brain->context, &request, moves);
    end_thinking(session, began);
    for (size_t index = 0; index < count; index++)
        moves[index] = place_choice(session, moves[index], index == 1 ? OWNER_OPPONENT : OWNER_ME);
    /* Managers go on with BOARD. Should one send TURN, the opponent has the next stone. */
    position next = session->game;
    position_alternate(&next, OWNER_ME);
    session_set_position(session, &next);
    return count;
}

void session_end(brain_session *session) {
    if (session->brain->end)
        session->brain->end(session->brain->context);
    gomoku_board_destroy(session->board);
    session->board = NULL;
}

int32_t session_point(const brain_session *session, const int64_t *numbers) {
    int64_t x = numbers[session->row_first], y = numbers[!session->row_first];
    if (x < 0 || x >= session->game.width || y < 0 || y >= session->game.height)
        return GOMOKU_MOVE_NONE;
    return (int32_t)(y * session->game.width + x);
}

void session_numbers(const brain_session *session, int32_t point, int *numbers) {
    numbers[session->row_first] = point % session->game.width;
    numbers[!session->row_first] = point / session->game.width;
}

point_text session_point_text(const brain_session *session, int32_t point) {
    int numbers[2];
    session_numbers(session, point, numbers);
    point_text written;
    snprintf(written.text, sizeof written.text, "%d,%d", numbers[0], numbers[1]);
    return written;
}

bool brain_must_stop(const brain_request *request) {
    (void)request;
    return input_has_stop();
}
