#include "referee.h"

#include "program.h"

#include <inttypes.h>
#include <string.h>

enum {
    STOP_CHECK_MS = 50,
    SWAP2_PROBE_MS = 250 /* a brain that does not know a command says so at once */
};

enum { BLACK_SEAT, WHITE_SEAT };

static bool has_clock(const struct seat *seat) {
    return seat->contestant->settings.match_ms != GOMOKU_NO_LIMIT;
}

/* How long the next answer may take. As in Piskvork, an overdrawn clock eats into the tolerance. */
static int64_t allowance_us(const struct seat *seat) {
    const struct contestant *contestant = seat->contestant;
    if (!is_timed(contestant))
        return 1000 * contestant->patience_ms;
    int64_t turn_ms = contestant->settings.turn_ms;
    int64_t limit = turn_ms == GOMOKU_NO_LIMIT ? INT64_MAX : 1000 * turn_ms;
    if (has_clock(seat) && seat->clock_us < limit)
        limit = seat->clock_us;
    return limit + 1000 * contestant->tolerance_ms;
}

/* Returns false, for the caller to return in turn. */
static bool forfeit(struct table *table, int side, enum ending ending, const char *note) {
    table->ending = ending;
    table->winner = side == BLACK_SEAT ? GOMOKU_WHITE : GOMOKU_BLACK;
    snprintf(table->note, sizeof table->note, "%s", note);
    return false;
}

static bool forfeit_for(struct table *table, int side, outside_state failure) {
    static const enum ending endings[] = {[OUTSIDE_CRASHED] = ENDING_CRASH,
                                          [OUTSIDE_HUNG] = ENDING_TIME,
                                          [OUTSIDE_FLOODED] = ENDING_FLOOD,
                                          [OUTSIDE_BAD_REPLY] = ENDING_BAD_REPLY,
                                          [OUTSIDE_ILLEGAL_MOVE] = ENDING_ILLEGAL_MOVE};
    const struct seat *seat = &table->seats[side];
    /* A program that has been removed, or a machine out of processes, has lost no game. */
    if (failure == OUTSIDE_NOT_STARTED)
        give_up("engine '%s' %s", seat->contestant->command, outside_brain_error(seat->brain));
    return forfeit(table, side, endings[failure], outside_brain_error(seat->brain));
}

/* Returns false after a forfeit or a stop. */
static bool get_answer(struct table *table, int side, const gomoku_game *game,
                       outside_answer *answer) {
    struct seat *seat = &table->seats[side];
    int64_t clock_ms = seat->clock_us > 0 ? seat->clock_us / 1000 : 0;
    outside_brain_ask(seat->brain, game, has_clock(seat) ? clock_ms : GOMOKU_NO_LIMIT);

    int64_t allowance = allowance_us(seat);
    outside_state state;
    *answer = (outside_answer){0};
    do {
        int64_t left_ms = (allowance - answer->microseconds) / 1000 + 1;
        state = outside_brain_wait(seat->brain, left_ms < STOP_CHECK_MS ? left_ms : STOP_CHECK_MS,
                                   answer);
    } while (state == OUTSIDE_THINKING && answer->microseconds <= allowance && !*table->stop);
    outside_brain_cancel(seat->brain);

    if (state != OUTSIDE_THINKING && state != OUTSIDE_ANSWERED)
        return forfeit_for(table, side, state);
    if (answer->microseconds > allowance) {
        char note[64];
        snprintf(note, sizeof note, "did not move within %" PRId64 " ms", allowance / 1000);
        return forfeit(table, side, ENDING_TIME, note);
    }
    seat->clock_us -= answer->microseconds;
    if (seat->contestant->settings.increment_ms > 0)
        seat->clock_us += 1000 * seat->contestant->settings.increment_ms;
    return !*table->stop;
}

/* A single stone is a move, and has its time recorded. Others belong to the opening. */
static void take_turn(struct table *table, gomoku_game *game, const outside_answer *answer) {
    size_t length = strlen(table->times);
    int32_t moves_before = gomoku_board_move_count(table->board);
    int32_t first_colour = gomoku_game_colour_of(game, 0);
    for (size_t i = 0; i < answer->count; i++)
        gomoku_game_act(game, answer->actions[i]);
    gomoku_board_copy(table->board, gomoku_game_board(game));
    if (gomoku_game_colour_of(game, 0) != first_colour) {
        struct seat black = table->seats[BLACK_SEAT];
        table->seats[BLACK_SEAT] = table->seats[WHITE_SEAT];
        table->seats[WHITE_SEAT] = black;
    }
    if (gomoku_board_move_count(table->board) == moves_before + 1)
        snprintf(table->times + length, sizeof table->times - length, "%s%" PRId64,
                 length ? " " : "", (answer->microseconds + 500) / 1000);
    else
        table->opening_length = gomoku_board_move_count(table->board);
}

static gomoku_game *create_game(const gomoku_board *board, const char *opening_rule) {
    gomoku_game *game = NULL;
    gomoku_game_create(board, opening_rule, &game);
    return allocated(game);
}

static bool is_opening(const gomoku_game *game) {
    return gomoku_game_duty(game) > GOMOKU_DUTY_PLAY;
}

static bool prepare_seats(struct table *table) {
    for (int side = BLACK_SEAT; side <= WHITE_SEAT; side++) {
        struct seat *seat = &table->seats[side];
        seat->clock_us = 1000 * seat->contestant->settings.match_ms;
        outside_state state = outside_brain_begin_game(seat->brain, table->board);
        if (state != OUTSIDE_ANSWERED)
            return forfeit_for(table, side, state);
    }
    return true;
}

bool play_game(struct table *table) {
    gomoku_board *board = table->board;
    table->opening_length = gomoku_board_move_count(board);
    table->times[0] = table->note[0] = '\0';
    table->winner = GOMOKU_EMPTY;
    gomoku_game *game = create_game(board, table->opening_rule);
    bool goes_on = prepare_seats(table);
    while (goes_on && !gomoku_board_ending(board) &&
           (is_opening(game) || gomoku_board_empty_count(board) > table->draw_at)) {
        int32_t colour = gomoku_game_colour_of(game, gomoku_game_seat_to_act(game));
        outside_answer answer;
        goes_on =
            get_answer(table, colour == GOMOKU_BLACK ? BLACK_SEAT : WHITE_SEAT, game, &answer);
        if (goes_on)
            take_turn(table, game, &answer);
    }
    gomoku_game_destroy(game);
    /* What stops us, such as a shutdown, may have killed the brain too: that is no forfeit. */
    if (!goes_on)
        return !*table->stop;
    table->winner = gomoku_board_winner(board);
    table->ending = !table->winner                    ? ENDING_DRAW
                    : gomoku_board_losing_foul(board) ? ENDING_FOUL
                                                      : ENDING_LINE;
    return true;
}

outside_brain *launch_engine(const struct contestant *contestant, const gomoku_board *board,
                             const char *opening_rule) {
    gomoku_game *game = create_game(board, opening_rule);
    outside_brain *brain =
        allocated(outside_brain_create(contestant->command, &contestant->settings));
    outside_brain_set_seed(brain, 0);
    if (outside_brain_begin_game(brain, board) != OUTSIDE_ANSWERED)
        give_up("engine '%s' %s", contestant->command, outside_brain_error(brain));
    if (is_opening(game)) {
        outside_answer answer;
        outside_brain_ask(brain, game, contestant->settings.match_ms);
        if (outside_brain_wait(brain, SWAP2_PROBE_MS, &answer) == OUTSIDE_BAD_REPLY)
            give_up("engine '%s' %s", contestant->command, outside_brain_error(brain));
        outside_brain_cancel(brain);
    }
    gomoku_game_destroy(game);
    return brain;
}
