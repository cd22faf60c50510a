/* Reviewing a move: it and its best rival each get a search of their own, and are compared. */
#include "engine/engine.h"

#define GRADE_STEP 0.1

enum {
    DEFAULT_NODES = 100000,
    /* A stopped review still needs a value for each move that it compares. */
    NODES_BEFORE_STOP = 256,
};

gomoku_status gomoku_review_init(gomoku_review *review, size_t size) {
    gomoku_review blank = {
        .struct_size = sizeof blank, .move = GOMOKU_MOVE_NONE, .best_move = GOMOKU_MOVE_NONE};
    return gomoku_struct_init(review, size, &blank, GOMOKU_LEAST_REVIEW);
}

static int32_t grade_of(const gomoku_review *review) {
    if (review->best_move == review->move)
        return GOMOKU_GRADE_BEST;
    int32_t grade =
        GOMOKU_GRADE_GOOD + (int32_t)((review->best_win_chance - review->win_chance) / GRADE_STEP);
    if (grade == GOMOKU_GRADE_GOOD && (review->missed_win || review->allowed_win))
        return GOMOKU_GRADE_INACCURACY;
    return grade < GOMOKU_GRADE_BLUNDER ? grade : GOMOKU_GRADE_BLUNDER;
}

static int32_t verdict_of(const gomoku_rated_move *rated) {
    if (gomoku_is_win(rated->score))
        return GOMOKU_VERDICT_WIN;
    if (gomoku_is_loss(rated->score))
        return GOMOKU_VERDICT_LOSS;
    return rated->is_draw ? GOMOKU_VERDICT_DRAW : GOMOKU_VERDICT_UNKNOWN;
}

gomoku_review gomoku_review_compare(int colour, const gomoku_rated_move *played,
                                    const gomoku_rated_move *best) {
    gomoku_review review = {
        .struct_size = sizeof review,
        .win_chance = gomoku_score_to_win_chance(played->score),
        .best_win_chance = gomoku_score_to_win_chance(best->score),
        .colour = colour,
        .move = played->move,
        .best_move = best->move,
        .verdict = verdict_of(played),
        .best_verdict = verdict_of(best),
        /* A move that is all but proven to end the same way is no real difference. */
        .missed_win = gomoku_is_win(best->score) && played->score <= GOMOKU_MAX_STATIC_VALUE,
        .allowed_win = gomoku_is_loss(played->score) && best->score >= -GOMOKU_MAX_STATIC_VALUE,
    };
    review.grade = grade_of(&review);
    return review;
}

int gomoku_score_of_ending(const gomoku_board *board, int colour) {
    int winner = gomoku_board_winner(board);
    if (winner == GOMOKU_EMPTY)
        return 0;
    return winner == colour ? gomoku_win_in(0) : -gomoku_win_in(0);
}

void gomoku_task_be_impartial(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    task->fine_level = GOMOKU_FULL_STRENGTH;
    task->seed = 0;
    task->limits.analysis = 1;
    /* A caller's evaluator may be too slow for that. */
    task->nodes_before_stop = task->limits.evaluator ? 0 : NODES_BEFORE_STOP;
}

static gomoku_rated_move rated_move_of(const gomoku_search_result *found) {
    return (gomoku_rated_move){found->move, found->score, found->verdict == GOMOKU_VERDICT_DRAW};
}

static gomoku_status conclude(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_review_state *review = &engine->task.review;
    gomoku_rated_move rival = rated_move_of(found);
    review->answer =
        gomoku_review_compare(engine->task.board.turn, &review->played,
                              rival.score > review->played.score ? &rival : &review->played);
    return GOMOKU_OK;
}

static gomoku_sequel find_rival;

/* A search cannot be confined to a pass, so this one was of the position after it. */
static gomoku_status after_pass(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_search_result value = *found;
    value.move = GOMOKU_MOVE_PASS;
    value.score = -value.score;
    return find_rival(engine, &value);
}

/* Has `sequel` take the value of a move. Only the move that was played can be a pass. */
static gomoku_status judge_move(gomoku_engine *engine, int32_t move, gomoku_sequel *sequel) {
    const gomoku_task *task = &engine->task;
    gomoku_board after = task->board;
    gomoku_status status = gomoku_board_play(&after, move);
    if (status != GOMOKU_OK)
        return status;
    if (after.ending != GOMOKU_ENDING_NONE) {
        int score = gomoku_score_delayed(gomoku_score_of_ending(&after, task->board.turn), 1);
        gomoku_search_result value = {.move = move,
                                      .score = score,
                                      .verdict =
                                          score ? GOMOKU_VERDICT_UNKNOWN : GOMOKU_VERDICT_DRAW};
        return sequel(engine, &value);
    }
    if (move == GOMOKU_MOVE_PASS)
        return gomoku_task_ask(engine, &after, &task->limits, after_pass);
    gomoku_search_options limits = task->limits;
    limits.include_moves = &move;
    limits.include_count = 1;
    return gomoku_task_ask(engine, &task->board, &limits, sequel);
}

/* Alone, the played move was searched deeper: a rival that beats it must stand the same test. */
static gomoku_status test_rival(gomoku_engine *engine, const gomoku_search_result *rival) {
    const gomoku_task *task = &engine->task;
    if (rival->score > task->review.played.score && rival->verdict == GOMOKU_VERDICT_UNKNOWN &&
        !gomoku_atomic_load(&task->stop))
        return judge_move(engine, rival->move, conclude);
    return conclude(engine, rival);
}

static gomoku_status find_rival(gomoku_engine *engine, const gomoku_search_result *played) {
    gomoku_task *task = &engine->task;
    task->review.played = rated_move_of(played);
    gomoku_search_options limits = task->limits;
    limits.exclude_moves = &played->move;
    limits.exclude_count = played->move != GOMOKU_MOVE_PASS;
    gomoku_status status = gomoku_task_ask(engine, &task->board, &limits, test_rival);
    return status == GOMOKU_ERROR_NO_MOVES ? conclude(engine, played) : status;
}

gomoku_status gomoku_engine_begin_review(gomoku_engine *engine, const gomoku_board *board,
                                         int32_t move, const gomoku_search_options *options) {
    gomoku_search_options limits;
    gomoku_status status =
        gomoku_limits_read_plain(options, GOMOKU_NO_LIMIT, DEFAULT_NODES, &limits);
    if (status == GOMOKU_OK)
        status = gomoku_task_open(engine, board, &limits);
    if (status != GOMOKU_OK)
        return status;
    gomoku_task_be_impartial(engine);
    return gomoku_task_launch(engine, GOMOKU_TASK_REVIEW, judge_move(engine, move, find_rival));
}

gomoku_status gomoku_engine_review_result(const gomoku_engine *engine, gomoku_review *review) {
    gomoku_status status = gomoku_task_check_answer(engine, GOMOKU_TASK_REVIEW);
    return status ? status
                  : gomoku_struct_write(review, &engine->task.review.answer, GOMOKU_LEAST_REVIEW);
}

gomoku_status gomoku_engine_review(gomoku_engine *engine, const gomoku_board *board, int32_t move,
                                   const gomoku_search_options *options, gomoku_review *review) {
    gomoku_status status = gomoku_struct_check(review, GOMOKU_LEAST_REVIEW);
    if (status == GOMOKU_OK)
        status =
            gomoku_task_complete(engine, gomoku_engine_begin_review(engine, board, move, options));
    return status ? status : gomoku_engine_review_result(engine, review);
}

const char *gomoku_grade_name(int32_t grade) {
    static const char names[][12] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return grade >= GOMOKU_GRADE_BEST && grade <= GOMOKU_GRADE_BLUNDER ? names[grade] : NULL;
}
