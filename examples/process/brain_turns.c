/* Asking an outside brain for its turn, and taking its answer. */
#include "brain_link.h"

#include <stdlib.h>
#include <string.h>

static void say_stone(outside_brain *brain, const gomoku_board *board, int32_t point) {
    int width = gomoku_board_width(board), stone = gomoku_board_stone(board, point);
    int field = stone == GOMOKU_DEAD ? 3 : stone == gomoku_board_turn(board) ? 1 : 2;
    if (brain->in_swap2)
        link_say(brain, "%d,%d", point % width, point / width);
    else
        link_say(brain, "%d,%d,%d", point % width, point / width, field);
}

/* Brains take the order of the stones for that of play, so set-up stones alternate from Black. */
static void say_board(outside_brain *brain, const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    uint8_t set_up[GOMOKU_MAX_POINTS];
    size_t move_count = 0, point_count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &move_count);
    gomoku_board_stones(board, set_up, sizeof set_up, &point_count);
    for (size_t i = 0; i < move_count; i++)
        if (moves[i] >= 0)
            set_up[moves[i]] = GOMOKU_EMPTY;

    link_say(brain, brain->in_swap2 ? "SWAP2BOARD" : "BOARD");
    for (bool found = true; found;) {
        found = false;
        for (int stone = GOMOKU_BLACK; stone <= GOMOKU_DEAD; stone++) {
            uint8_t *next = memchr(set_up, stone, point_count);
            if (next) {
                say_stone(brain, board, (int32_t)(next - set_up));
                *next = GOMOKU_EMPTY;
                found = true;
            }
        }
    }
    for (size_t i = 0; i < move_count; i++)
        if (moves[i] >= 0)
            say_stone(brain, board, moves[i]);
    link_say(brain, "DONE");
}

/* Whether the board is the position that the brain knows, and one stone of its opponent. */
static bool is_one_move_on(outside_brain *brain, const gomoku_board *board) {
    int32_t last = gomoku_board_last_move(board);
    return brain->process && brain->state == OUTSIDE_ANSWERED && !brain->fresh && last >= 0 &&
           gomoku_board_play(brain->known, last) == GOMOKU_OK &&
           gomoku_board_hash(brain->known) == gomoku_board_hash(board);
}

/* Reads what it has written since its move, which must be no more than messages. */
static bool has_kept_quiet(outside_brain *brain) {
    for (const char *line; (line = link_next_reply(brain, 0));)
        if (!brain->fresh)
            return link_fail(brain, OUTSIDE_BAD_REPLY, "said \"%.80s\" out of turn", line);
    return brain->process != NULL;
}

const char *outside_brain_refusal(const gomoku_game *game) {
    bool is_carried = gomoku_game_duty(game) <= GOMOKU_DUTY_PLAY ||
                      strcmp(gomoku_game_opening_rule(game), "swap2") == 0;
    return is_carried ? NULL : "the Gomocup protocol carries no opening rule but swap2";
}

static void put_question(outside_brain *brain) {
    const gomoku_board *board = gomoku_game_board(brain->asked);
    bool swap2 = gomoku_game_duty(brain->asked) > GOMOKU_DUTY_PLAY;
    bool by_turn = !swap2 && !brain->in_swap2 && is_one_move_on(brain, board);
    brain->in_swap2 = swap2;
    brain->has_suggested = false;
    brain->answer = (outside_answer){0};
    bool ready = by_turn || (brain->process && brain->fresh) ||
                 outside_brain_begin_game(brain, board) == OUTSIDE_ANSWERED;
    link_pause_after_move(brain);
    if (!ready || !has_kept_quiet(brain))
        return;

    int width = gomoku_board_width(board), last = gomoku_board_last_move(board);
    link_say_setting(brain, "time_left", brain->clock_ms);
    if (by_turn)
        link_say(brain, "TURN %d,%d", last % width, last / width);
    else if (!swap2 && gomoku_board_empty_count(board) == width * gomoku_board_height(board))
        link_say(brain, "BEGIN");
    else
        say_board(brain, board);
    gomoku_board_copy(brain->known, board);
    brain->fresh = false;
    brain->message[0] = '\0';
    brain->state = OUTSIDE_THINKING;
    brain->asked_at = process_now();
    brain->hurried = by_turn && brain->asked_at - brain->answered_at < 1000 * LONGEST_PAUSE_MS;
    link_send(brain);
}

void outside_brain_ask(outside_brain *brain, const gomoku_game *game, int64_t clock_ms) {
    gomoku_game_destroy(brain->asked);
    brain->asked = NULL;
    brain->clock_ms = clock_ms;
    gomoku_status status = gomoku_game_clone(game, &brain->asked);
    const char *refusal = status ? gomoku_status_text(status) : outside_brain_refusal(game);
    if (refusal)
        link_fail(brain, OUTSIDE_NOT_STARTED, "cannot move: %s", refusal);
    else
        put_question(brain);
}

/* Reads "x,y", and returns what follows it; or NULL. A point off the board is GOMOKU_MOVE_NONE. */
static const char *read_point(const gomoku_board *board, const char *text, int32_t *point) {
    int32_t coordinates[2];
    for (int i = 0; i < 2; i++) {
        char *end = NULL;
        long value = strtol(text, &end, 10);
        if (end == text)
            return NULL;
        coordinates[i] = value >= 0 && value < GOMOKU_MAX_SIZE ? (int32_t)value : -1;
        text = end + strspn(end, " ");
        if (i == 0 && *text++ != ',')
            return NULL;
    }
    *point = gomoku_board_point(board, coordinates[0], coordinates[1]);
    return text;
}

static bool take_answer(outside_brain *brain, const char *line) {
    int32_t moves[GOMOKU_MAX_SWAP2_MOVES];
    size_t count = 0;
    const char *rest = after_word(line, "SWAP");
    if (!rest) {
        for (rest = line; rest && *rest && count < GOMOKU_MAX_SWAP2_MOVES;)
            rest = read_point(brain->known, rest, &moves[count++]);
    }
    gomoku_status status = GOMOKU_ERROR_WRONG_ACTION;
    if (rest && !*rest)
        status = gomoku_game_infer_turn(brain->asked, moves, count, brain->answer.actions,
                                        GOMOKU_MAX_DECISION, &brain->answer.count);
    if (status == GOMOKU_ERROR_WRONG_ACTION)
        return link_fail(brain, OUTSIDE_BAD_REPLY, "said \"%.80s\" instead of a %s", line,
                         brain->in_swap2 ? "Swap2 decision" : "move");
    if (status != GOMOKU_OK)
        return link_fail(brain, OUTSIDE_ILLEGAL_MOVE, "played %.80s: %s", line,
                         gomoku_status_text(status));
    for (size_t i = 0; i < count; i++)
        gomoku_board_play(brain->known, moves[i]);
    brain->state = OUTSIDE_ANSWERED;
    return true;
}

/*
 * A brain that dropped the first word of a hurried question calls the rest an unknown command. That
 * says nothing of its play, so it is launched afresh and asked again, with more patience from now
 * on.
 */
static bool ask_again_if_misheard(outside_brain *brain, const char *line) {
    const char *error = after_word(line, "ERROR");
    if (!brain->hurried || !after_word(error ? error : line, "UNKNOWN") ||
        !link_lengthen_pause(brain))
        return false;
    link_kill(brain);
    put_question(brain);
    return true;
}

outside_state outside_brain_wait(outside_brain *brain, int64_t wait_ms, outside_answer *answer) {
    int64_t deadline = deadline_after(wait_ms);
    while (brain->state == OUTSIDE_THINKING) {
        const char *line = link_next_reply(brain, deadline);
        int64_t now = process_now();
        brain->answer.microseconds = now - brain->asked_at;
        if (!line)
            break;
        brain->answered_at = now;
        /* A brain that suggests a move waits to be told to play it. */
        const char *suggestion = after_word(line, "SUGGEST");
        if (suggestion && !brain->has_suggested) {
            brain->has_suggested = true;
            link_say(brain, "PLAY %.80s", suggestion);
            link_send(brain);
        } else if (!ask_again_if_misheard(brain, line)) {
            take_answer(brain, line);
        }
    }
    *answer = brain->answer;
    return brain->state;
}

void outside_brain_cancel(outside_brain *brain) {
    if (brain->state == OUTSIDE_THINKING)
        link_fail(brain, OUTSIDE_HUNG, "was stopped while it thought");
}
