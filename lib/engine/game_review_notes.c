/* What a game review knows of each position, and how callers read it. */
#include "engine/engine.h"

/* An unproven line is a guess, and the more so the longer it is. */
enum { UNPROVEN_LINE_LENGTH = 8 };

_Static_assert(sizeof(gomoku_note) == (5 + GOMOKU_REVIEW_LINE_ROOM) * sizeof(int16_t),
               "the hash table must be left the same size on every platform");

static size_t size_of_notes(const gomoku_board *game) {
    return (size_t)(game->move_count + 1) * sizeof(gomoku_note);
}

bool gomoku_notes_fit(const gomoku_engine *engine, const gomoku_board *game) {
    return size_of_notes(game) <= gomoku_loan_limit(&engine->loan, &engine->search.table);
}

void gomoku_notes_open(gomoku_engine *engine, const gomoku_board *game) {
    gomoku_game_review *review = &engine->task.game_review;
    int count = game->move_count;
    gomoku_note *notes =
        gomoku_loan_take(&engine->loan, &engine->search.table, size_of_notes(game));
    int32_t moves[GOMOKU_MAX_MOVES];
    gomoku_board_history(game, moves, GOMOKU_MAX_MOVES, NULL);
    for (int index = 0; index <= count; index++)
        notes[index] = (gomoku_note){
            .played = (int16_t)(index < count ? moves[index] : GOMOKU_MOVE_NONE),
            .rival_score = -GOMOKU_INFINITE_SCORE,
        };
    bool has_ended = game->ending != GOMOKU_ENDING_NONE;
    if (has_ended) {
        notes[count].value = (int16_t)gomoku_score_of_ending(game, game->turn);
        notes[count].is_draw = notes[count].value == 0;
    }
    gomoku_lock(&review->lock);
    review->notes = notes;
    review->move_count = count;
    review->first_colour = engine->task.board.turn;
    review->first_known = has_ended ? count : count + 1;
    review->progress = 0;
    gomoku_unlock(&review->lock);
}

void gomoku_notes_close(gomoku_engine *engine) {
    gomoku_game_review *review = &engine->task.game_review;
    if (!review->notes)
        return;
    gomoku_lock(&review->lock);
    review->notes = NULL;
    gomoku_unlock(&review->lock);
    gomoku_loan_repay(&engine->loan, &engine->search.table);
}

void gomoku_notes_board(const gomoku_engine *engine, int index, gomoku_board *board) {
    *board = engine->task.board;
    for (int at = 0; at < index; at++)
        gomoku_board_play(board, engine->task.game_review.notes[at].played);
}

int gomoku_notes_played_score(const gomoku_game_review *review, int index) {
    if (index == review->move_count)
        return -GOMOKU_INFINITE_SCORE;
    return gomoku_score_delayed(-review->notes[index + 1].value, 1);
}

static bool rival_is_better(const gomoku_game_review *review, int index) {
    return review->notes[index].rival_score > gomoku_notes_played_score(review, index);
}

static void flow_back(gomoku_game_review *review, int from) {
    for (int index = from; index >= review->first_known; index--) {
        gomoku_note *note = &review->notes[index];
        note->value =
            (int16_t)gomoku_max(note->rival_score, gomoku_notes_played_score(review, index));
        if (index < review->move_count && note[1].is_draw && note->length == 0)
            note->is_draw = true;
    }
}

void gomoku_notes_set_rival(gomoku_engine *engine, int index, const gomoku_rated_move *rival,
                            const int32_t *line, size_t length) {
    gomoku_game_review *review = &engine->task.game_review;
    gomoku_note *note = &review->notes[index];
    /* A proof may end on a forbidden block, which the caller's board might refuse. */
    gomoku_board board;
    gomoku_notes_board(engine, index, &board);
    size_t legal = 0;
    while (legal < length && legal < GOMOKU_REVIEW_LINE_ROOM &&
           gomoku_board_play(&board, line[legal]) == GOMOKU_OK)
        legal++;

    gomoku_lock(&review->lock);
    note->rival_score = (int16_t)rival->score;
    note->is_draw = rival->is_draw;
    note->length = (int16_t)legal;
    for (size_t ply = 0; ply < legal; ply++)
        note->line[ply] = (int16_t)line[ply];
    review->first_known = gomoku_min(review->first_known, index);
    flow_back(review, index);
    gomoku_unlock(&review->lock);
}

/* Reading is const to the caller, though it takes the lock. */
static gomoku_game_review *lock_review(const gomoku_engine *engine) {
    gomoku_game_review *review = (gomoku_game_review *)&engine->task.game_review;
    gomoku_lock(&review->lock);
    return review;
}

static gomoku_status check_known(const gomoku_game_review *review, int32_t index, int last) {
    if (review->notes && (index < 0 || index > last))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    return review->notes && index >= review->first_known ? GOMOKU_OK : GOMOKU_ERROR_NO_RESULT;
}

static gomoku_review review_of(const gomoku_game_review *review, int index) {
    const gomoku_note *note = &review->notes[index];
    gomoku_rated_move played = {note->played, gomoku_notes_played_score(review, index),
                                note[1].is_draw};
    gomoku_rated_move rival = {note->line[0], note->rival_score, note->is_draw};
    int colour = index % 2 ? gomoku_opponent(review->first_colour) : review->first_colour;
    return gomoku_review_compare(colour, &played,
                                 rival_is_better(review, index) ? &rival : &played);
}

gomoku_status gomoku_engine_game_review_result(const gomoku_engine *engine, int32_t index,
                                               gomoku_review *review) {
    if (!engine || !review)
        return GOMOKU_ERROR_NULL;
    gomoku_game_review *whole = lock_review(engine);
    gomoku_status status = check_known(whole, index, whole->move_count - 1);
    if (status == GOMOKU_OK) {
        gomoku_review found = review_of(whole, index);
        status = gomoku_struct_write(review, &found, GOMOKU_LEAST_REVIEW);
    }
    gomoku_unlock(&whole->lock);
    return status;
}

/* Best play follows the game for as long as no rival is better. */
static size_t trace_best_play(const gomoku_game_review *review, int index, int32_t *line) {
    int value = review->notes[index].value;
    size_t length = 0, room = gomoku_is_win(value) || gomoku_is_loss(value)
                                  ? GOMOKU_REVIEW_LINE_ROOM
                                  : UNPROVEN_LINE_LENGTH;
    for (; length < room && index < review->move_count && !rival_is_better(review, index); index++)
        line[length++] = review->notes[index].played;
    for (int ply = 0; length < room && ply < review->notes[index].length; ply++)
        line[length++] = review->notes[index].line[ply];
    return length;
}

gomoku_status gomoku_engine_game_review_line(const gomoku_engine *engine, int32_t index,
                                             int32_t *moves, size_t capacity, size_t *count) {
    if (!engine)
        return GOMOKU_ERROR_NULL;
    gomoku_game_review *review = lock_review(engine);
    gomoku_status status = check_known(review, index, review->move_count);
    if (status == GOMOKU_OK) {
        int32_t line[GOMOKU_REVIEW_LINE_ROOM];
        size_t length = trace_best_play(review, index, line);
        status = gomoku_buffer_fill(moves, capacity, count, line, length, sizeof *line);
    }
    gomoku_unlock(&review->lock);
    return status;
}

double gomoku_engine_game_review_progress(const gomoku_engine *engine) {
    if (!engine)
        return 0;
    gomoku_game_review *review = lock_review(engine);
    double progress = review->notes ? review->progress : 0;
    gomoku_unlock(&review->lock);
    return progress;
}
