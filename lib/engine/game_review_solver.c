/* The solver's part in a game review: wins that were missed, or allowed by the move before. */
#include "engine/clock.h"
#include "engine/engine.h"
#include "threat/prover.h"

enum {
    /* Fixed figures, not sizeof, so that the tables are the same on every platform. */
    PROVER_BYTES = 448 << 10,
    MOST_PROVER_TABLE_BYTES = 2 << 20,

    SOLVER_NODES_PER_NODE = 4,      /* that take about as long as one node of the search */
    SOLVER_SHARE_DIVISOR = 4,       /* the solver gets this part of what the search got */
    SOLVER_NODES_AT_ONCE = 2048,    /* it cannot pause, but it goes on from what its table holds */
    UNLIMITED_SOLVER_NODES = 20000, /* for a review that is limited by depth alone */
};

_Static_assert(sizeof(gomoku_prover) <= PROVER_BYTES, "raise PROVER_BYTES");

void gomoku_game_review_open_solver(gomoku_engine *engine) {
    gomoku_game_review *review = &engine->task.game_review;
    size_t room = gomoku_loan_room(&engine->loan, &engine->search.table);
    review->prover = NULL;
    if (room < PROVER_BYTES + gomoku_prover_least_tables())
        return;
    room -= PROVER_BYTES;
    room = room < MOST_PROVER_TABLE_BYTES ? room : MOST_PROVER_TABLE_BYTES;
    void *memory = gomoku_loan_take(&engine->loan, &engine->search.table,
                                    PROVER_BYTES + gomoku_prover_tables_size(room));
    review->prover = memory;
    gomoku_prover_init(review->prover, (char *)memory + PROVER_BYTES, room);
}

/* Marks a position as lost, whatever is played there. */
static void doom_rival(gomoku_engine *engine, int index, int distance) {
    const gomoku_note *note = &engine->task.game_review.notes[index];
    int32_t move = note->line[0];
    if (!gomoku_is_loss(note->rival_score))
        gomoku_notes_set_rival(
            engine, index, &(gomoku_rated_move){move, -gomoku_win_in(distance), false}, &move, 1);
}

/*
 * Takes the solver's win into the notes. If it begins with the move that was played, every reply
 * loses, and the one that was played is to be solved next: then the result is true.
 */
static bool note_win(gomoku_engine *engine) {
    gomoku_game_review *review = &engine->task.game_review;
    const gomoku_threat_line *proof = &review->prover->line;
    int32_t line[GOMOKU_REVIEW_LINE_ROOM] = {0};
    int index = review->solved_index, length = gomoku_min(proof->length, GOMOKU_REVIEW_LINE_ROOM);
    for (int ply = 0; ply < length; ply++)
        line[ply] = gomoku_point_of_spot(&engine->task.board.rules, proof->spots[ply]);
    if (line[0] != review->notes[index].played) {
        gomoku_rated_move win = {line[0], gomoku_win_in(proof->length), false};
        gomoku_notes_set_rival(engine, index, &win, line, (size_t)length);
        return false;
    }
    doom_rival(engine, index + 1, proof->length - 1);
    review->solved_index += 2;
    return review->solved_index <= review->move_count &&
           !gomoku_is_win(review->notes[review->solved_index].value);
}

static gomoku_status solve_some(gomoku_engine *engine, const gomoku_search_result *nothing) {
    (void)nothing;
    gomoku_task *task = &engine->task;
    gomoku_game_review *review = &task->game_review;
    gomoku_threat_budget *budget = &review->prover->vct.budget;
    *budget = (gomoku_threat_budget){.node_limit = SOLVER_NODES_AT_ONCE};
    gomoku_notes_board(engine, review->solved_index, &task->searched);
    int answer = gomoku_prover_solve(review->prover, &task->searched, GOMOKU_NO_LIMIT, false);
    task->nodes_used += budget->nodes / SOLVER_NODES_PER_NODE;
    review->nodes_spent += budget->nodes / SOLVER_NODES_PER_NODE;
    review->solver_nodes_left -= SOLVER_NODES_AT_ONCE;
    bool goes_on = answer == GOMOKU_ANSWER_WIN
                       ? note_win(engine)
                       : answer == GOMOKU_ANSWER_UNKNOWN && review->solver_nodes_left > 0 &&
                             !gomoku_timing_is_up(&review->solver_timing);
    if (goes_on && !gomoku_atomic_load(&task->stop))
        return gomoku_task_ask_chore(engine, solve_some);
    return gomoku_game_review_go_on(engine);
}

gomoku_status gomoku_game_review_solve(gomoku_engine *engine, const gomoku_search_options *limits) {
    gomoku_game_review *review = &engine->task.game_review;
    gomoku_search_options share = *limits;
    review->solver_nodes_left = UNLIMITED_SOLVER_NODES;
    if (limits->time_ms != GOMOKU_NO_LIMIT) {
        share.time_ms /= SOLVER_SHARE_DIVISOR;
        review->solver_nodes_left = INT64_MAX;
    }
    if (limits->nodes != GOMOKU_NO_LIMIT)
        review->solver_nodes_left = limits->nodes / SOLVER_SHARE_DIVISOR * SOLVER_NODES_PER_NODE;
    review->solver_timing = gomoku_allot_time(&share, GOMOKU_MAX_POINTS);
    review->solved_index = review->index;
    int mover = review->index % 2 ? gomoku_opponent(review->first_colour) : review->first_colour;
    gomoku_prover_reset(review->prover, mover, GOMOKU_NO_LIMIT);
    return gomoku_task_ask_chore(engine, solve_some);
}
