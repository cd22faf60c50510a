/*
 * The pipe protocol's commands, with Yixin-Board's extensions. Every command checks all of its
 * input before it changes anything, and gives either its one answer or one ERROR.
 */
#include "protocol/pipe_commands.h"

#include "protocol/scan.h"
#include "protocol/yixin_openings.h"

#include <string.h>

quotation pipe_quote(const char *line) {
    quotation quoted = {{0}};
    size_t length = 0;
    for (; line[length] && length + sizeof "..." < sizeof quoted.text; length++)
        quoted.text[length] = line[length] >= ' ' && line[length] <= '~' ? line[length] : '?';
    if (line[length])
        memcpy(quoted.text + length, "...", sizeof "...");
    return quoted;
}

static const char *read_point(const pipe_state *pipe, const char *text, int32_t *point) {
    int64_t numbers[2];
    if (!scan_numbers(text, numbers, 2))
        return "a point must be two numbers, x,y";
    *point = session_point(pipe->session, numbers);
    return *point == GOMOKU_MOVE_NONE ? gomoku_status_text(GOMOKU_ERROR_OUTSIDE) : NULL;
}

static const char *read_empty_point(const pipe_state *pipe, const char *text, int32_t *point) {
    const char *error = read_point(pipe, text, point);
    if (!error && pipe->session->game.owners[*point] != OWNER_NONE)
        return gomoku_status_text(GOMOKU_ERROR_OCCUPIED);
    return error;
}

static const char *check_room(const position *game, int32_t stones) {
    return game->count + stones > game->width * game->height ? "no empty point is left" : NULL;
}

static const char *answer_move(pipe_state *pipe, int32_t best_count) {
    puts(session_point_text(pipe->session, session_move(pipe->session, best_count)).text);
    return NULL;
}

static const char *start(pipe_state *pipe, const int64_t *size, bool row_first) {
    gomoku_status status = session_start(pipe->session, size[0], size[1]);
    if (status != GOMOKU_OK)
        return gomoku_status_text(status);
    pipe->session->row_first = row_first;
    puts("OK");
    return NULL;
}

static const char *run_start(pipe_state *pipe, const char *arguments) {
    int64_t size[2];
    if (scan_numbers(arguments, size, 2)) /* Only Yixin-Board gives two numbers. */
        return start(pipe, size, true);
    if (!scan_numbers(arguments, size, 1))
        return "the board size must be a number";
    size[1] = size[0];
    return start(pipe, size, pipe->session->settings.yixin);
}

static const char *run_rectstart(pipe_state *pipe, const char *arguments) {
    int64_t size[2];
    if (!scan_numbers(arguments, size, 2))
        return "the board size must be two numbers, width,height";
    return start(pipe, size, false);
}

static const char *run_restart(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    session_restart(pipe->session);
    puts("OK");
    return NULL;
}

/* The brain takes whichever side is to move, so that asking again continues the game. */
static const char *take_movers_side(pipe_state *pipe, int32_t stones) {
    const char *error = check_room(&pipe->session->game, stones);
    if (!error && pipe->session->game.opponent_to_move) {
        position changed = pipe->session->game;
        position_change_sides(&changed);
        session_set_position(pipe->session, &changed);
    }
    return error;
}

static const char *move_for_mover(pipe_state *pipe, int32_t best_count) {
    const char *error = take_movers_side(pipe, 1);
    return error ? error : answer_move(pipe, best_count);
}

static void print_points(const brain_session *session, const int32_t *points, size_t count) {
    for (size_t index = 0; index < count; index++)
        printf("%s%s", index > 0 ? " " : "", session_point_text(session, points[index]).text);
}

static const char *balance(pipe_state *pipe, const char *arguments, int32_t count) {
    int64_t score = 0;
    if (!pipe->session->brain->balance)
        return "this brain does not look for even moves";
    if ((!scan_is_done(arguments) && !scan_numbers(arguments, &score, 1)) ||
        score < -GOMOKU_SCORE_WIN || score > GOMOKU_SCORE_WIN)
        return "the score must be a number from -30000 to 30000";
    const char *error = take_movers_side(pipe, count);
    if (error)
        return error;
    int32_t moves[] = {GOMOKU_MOVE_NONE, GOMOKU_MOVE_NONE};
    session_balance(pipe->session, count, (int32_t)score, moves);
    print_points(pipe->session, moves, (size_t)count);
    putchar('\n');
    return NULL;
}

static const char *run_yxbalanceone(pipe_state *pipe, const char *arguments) {
    return balance(pipe, arguments, 1);
}

static const char *run_yxbalancetwo(pipe_state *pipe, const char *arguments) {
    return balance(pipe, arguments, 2);
}

static const char *run_yxsearchdefend(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    return move_for_mover(pipe, GOMOKU_MAX_POINTS);
}

static const char *run_opening_step(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    position stones = pipe->running->flags & OPENS_LIST ? pipe->list : pipe->session->game;
    return yixin_answer_opening(pipe->session, pipe->running->name, &stones, pipe->list_number);
}

static const char *set_bars(pipe_state *pipe, bool is_barred) {
    const position *list = &pipe->list;
    for (const int16_t *point = list->points; point < list->points + list->count; point++)
        pipe->session->is_barred[*point / list->width][*point % list->width] = is_barred;
    return NULL;
}

static const char *run_yxblock(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    return set_bars(pipe, true);
}

static const char *run_yxblockundo(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    return set_bars(pipe, false);
}

static const char *run_yxblockreset(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    memset(pipe->session->is_barred, 0, sizeof pipe->session->is_barred);
    return NULL;
}

static const char *run_begin(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    return move_for_mover(pipe, 1);
}

static const char *run_yxnbest(pipe_state *pipe, const char *arguments) {
    int64_t count;
    if (!scan_numbers(arguments, &count, 1) || count < 1)
        return "the number of moves must be 1 or more";
    return move_for_mover(pipe, count < GOMOKU_MAX_POINTS ? (int32_t)count : GOMOKU_MAX_POINTS);
}

/* In Piskvork's continuous game a foul kills its stone, yet may arrive as a plain TURN. */
static bool dies_as_foul(brain_session *session, int32_t point) {
    if (!session->settings.continuous)
        return false;
    session->game.opponent_to_move = true;
    return gomoku_board_check_move(session_board(session), point) == GOMOKU_ERROR_FORBIDDEN;
}

static const char *run_turn(pipe_state *pipe, const char *arguments) {
    int32_t point;
    const char *error = read_empty_point(pipe, arguments, &point);
    if (error || (error = check_room(&pipe->session->game, 2)))
        return error;
    session_place(pipe->session, point,
                  dies_as_foul(pipe->session, point) ? OWNER_DEAD : OWNER_OPPONENT);
    return answer_move(pipe, 1);
}

static const char *run_play(pipe_state *pipe, const char *arguments) {
    int32_t point;
    const char *error = read_empty_point(pipe, arguments, &point);
    if (error)
        return error;
    session_place(pipe->session, point, OWNER_ME);
    puts(session_point_text(pipe->session, point).text);
    return NULL;
}

static const char *run_takeback(pipe_state *pipe, const char *arguments) {
    int32_t point;
    const char *error = read_point(pipe, arguments, &point);
    if (error)
        return error;
    if (pipe->session->game.owners[point] == OWNER_NONE)
        return "the point is empty";
    session_remove(pipe->session, point);
    puts("OK");
    return NULL;
}

static const char *run_yxboard(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    /* To qpiskvork a continuous game is self-play, and it marks every stone of one as dead. */
    if (pipe->session->settings.continuous &&
        position_is_dead_without_cause(&pipe->list, pipe->session->board))
        position_alternate(&pipe->list, OWNER_OPPONENT);
    pipe->list.opponent_to_move = false;
    session_set_position(pipe->session, &pipe->list);
    return NULL;
}

static const char *run_board(pipe_state *pipe, const char *arguments) {
    const char *error = check_room(&pipe->list, 1);
    if (error)
        return error;
    run_yxboard(pipe, arguments);
    return answer_move(pipe, 1);
}

/* Whether the rule has a turn begin after these stones. */
static bool is_swap2_turn(brain_session *session, const position *stones) {
    gomoku_game *game = NULL;
    session_make_game(session, "swap2", stones, stones->count, &game);
    bool is_turn = stones->count == 0 || gomoku_game_duty(game) == GOMOKU_DUTY_CHOOSE;
    gomoku_game_destroy(game);
    return is_turn;
}

static const char *run_swap2board(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    brain_session *session = pipe->session;
    if (!session->brain->swap2)
        return "this brain does not play Swap2";
    if (!is_swap2_turn(session, &pipe->list))
        return "Swap2 needs 0, 3 or 5 stones";
    position_alternate(&pipe->list, OWNER_OPPONENT);
    session_set_position(session, &pipe->list);
    int32_t moves[GOMOKU_MAX_SWAP2_MOVES];
    size_t count = session_swap2(session, moves);
    print_points(session, moves, count);
    puts(count == 0 ? "SWAP" : "");
    return NULL;
}

/* An ERROR would be read as the answer to the next command, and lose the game. */
void pipe_refuse_setting(const char *setting, const char *cause) {
    printf("MESSAGE ignored INFO %s: %s\n", pipe_quote(scan_skip_blanks(setting)).text, cause);
}

static const char *run_info(pipe_state *pipe, const char *arguments) {
    const char *cause = settings_apply(&pipe->session->settings, arguments);
    if (cause)
        pipe_refuse_setting(arguments, cause);
    return NULL;
}

static const char *run_about(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    const brain_table *brain = pipe->session->brain;
    printf("name=\"%s\", version=\"%s\"\n", brain->name, brain->version);
    return NULL;
}

static const char *run_end(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    pipe->ended = true;
    return NULL;
}

/* A stop has done its work while it waited in the queue. */
static const char *run_nothing(pipe_state *pipe, const char *arguments) {
    (void)pipe;
    (void)arguments;
    return NULL;
}

static const char *run_yxshowforbid(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    const gomoku_board *board = session_board(pipe->session);
    fputs("FORBID ", stdout);
    for (int32_t point = 0; gomoku_board_stone(board, point) >= 0; point++) {
        if (gomoku_board_check_move(board, point) == GOMOKU_ERROR_FORBIDDEN) {
            int numbers[2];
            session_numbers(pipe->session, point, numbers);
            printf("%02d%02d", numbers[0], numbers[1]);
        }
    }
    puts(".");
    return NULL;
}

static const char *run_yxhashclear(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    const brain_table *brain = pipe->session->brain;
    if (brain->forget)
        brain->forget(brain->context);
    return NULL;
}

static const char *run_yxshowinfo(pipe_state *pipe, const char *arguments) {
    (void)arguments;
    const brain_table *brain = pipe->session->brain;
    pipe->session->settings.yixin = true;
    int power = 0; /* of two, in KiB */
    while (brain->max_hash >> (power + 11) > 0)
        power++;
    printf("MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d\n",
           brain->max_threads > 1 ? (int)brain->max_threads : 1, power);
    return NULL;
}

static const command commands[] = {
    {"info", run_info, HAS_ARGUMENTS | ANY_TIME},
    {"turn", run_turn, NEEDS_GAME | HAS_ARGUMENTS},
    {"board", run_board, NEEDS_GAME | OPENS_LIST},
    {"begin", run_begin, NEEDS_GAME},
    {"start", run_start, HAS_ARGUMENTS},
    {"rectstart", run_rectstart, HAS_ARGUMENTS},
    {"restart", run_restart, NEEDS_GAME},
    {"takeback", run_takeback, NEEDS_GAME | HAS_ARGUMENTS},
    {"play", run_play, NEEDS_GAME | HAS_ARGUMENTS},
    {"swap2board", run_swap2board, LISTS_POINTS},
    {"about", run_about, 0},
    {"end", run_end, ANY_TIME},
    {"yxboard", run_yxboard, NEEDS_GAME | OPENS_LIST},
    {"yxstop", run_nothing, ANY_TIME},
    {"stop", run_nothing, ANY_TIME},
    {"yxnbest", run_yxnbest, NEEDS_GAME | HAS_ARGUMENTS},
    {"yxshowforbid", run_yxshowforbid, NEEDS_GAME},
    {"yxhashclear", run_yxhashclear, 0},
    {"yxshowinfo", run_yxshowinfo, 0},
    {"yxsearchdefend", run_yxsearchdefend, NEEDS_GAME},
    {"yxbalanceone", run_yxbalanceone, NEEDS_GAME | HAS_ARGUMENTS},
    {"yxbalancetwo", run_yxbalancetwo, NEEDS_GAME | HAS_ARGUMENTS},
    {"yxblock", run_yxblock, LISTS_POINTS},
    {"yxblockundo", run_yxblockundo, LISTS_POINTS},
    {"yxblockreset", run_yxblockreset, 0},
    {"yxswap2step1", run_opening_step, NEEDS_GAME},
    {"yxswap2step2", run_opening_step, NEEDS_GAME},
    {"yxswap2step3", run_opening_step, NEEDS_GAME},
    {"yxsoosorvstep1", run_opening_step, NEEDS_GAME},
    {"yxsoosorvstep2", run_opening_step, LISTS_POINTS},
    {"yxsoosorvstep3", run_opening_step, LISTS_POINTS},
    {"yxsoosorvstep4", run_opening_step, LISTS_POINTS | HAS_ARGUMENTS},
    {"yxsoosorvstep5", run_opening_step, LISTS_POINTS | HAS_ARGUMENTS},
    {"yxsoosorvstep6", run_opening_step, LISTS_POINTS},
};

const command pipe_ignored_command = {"yx", run_nothing, OPENS_LIST};

const command *pipe_find_command(const char **text) {
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++)
        if (scan_word(text, commands[index].name))
            return &commands[index];
    return NULL;
}
