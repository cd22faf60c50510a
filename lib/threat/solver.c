/* The public solver: options, limits and threads around a prover. */
#include "platform/clock.h"
#include "platform/exchange.h"
#include "platform/memory.h"
#include "platform/thread.h"
#include "threat/prover.h"

#include <string.h>

#define LEAST_SOLVER_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_solver_options, memory)
#define LEAST_SOLVE_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_solve_options, context)
#define LEAST_RESULT GOMOKU_SIZE_THROUGH(gomoku_solve_result, is_shortest)

enum { DEFAULT_MEMORY = 32 << 20, DEFAULT_TIME_MS = 1000 };

enum question { NO_QUESTION, SOLVE, REPLY, DEFEND };

/* The prover's tables follow it in the same block. */
struct gomoku_solver {
    gomoku_allocator allocator;
    size_t size;
    gomoku_thread background;
    gomoku_atomic searching, stop;

    int question;
    gomoku_board board;
    gomoku_solve_options options;
    gomoku_zone excluded; /* the options' list does not outlive the call */
    int64_t start_time;
    gomoku_solve_result result;
    gomoku_prover prover;
};

static gomoku_solver_options default_solver_options(void) {
    return (gomoku_solver_options){.struct_size = sizeof(gomoku_solver_options),
                                   .memory = DEFAULT_MEMORY};
}

static gomoku_solve_options default_solve_options(void) {
    return (gomoku_solve_options){.struct_size = sizeof(gomoku_solve_options),
                                  .time_ms = GOMOKU_NO_LIMIT,
                                  .nodes = GOMOKU_NO_LIMIT,
                                  .kind = GOMOKU_SOLVE_VCT,
                                  .attacker = GOMOKU_EMPTY,
                                  .threat_depth = GOMOKU_NO_LIMIT,
                                  .max_length = GOMOKU_NO_LIMIT};
}

static gomoku_solve_result empty_result(void) {
    return (gomoku_solve_result){.struct_size = sizeof(gomoku_solve_result),
                                 .move = GOMOKU_MOVE_NONE};
}

gomoku_status gomoku_solver_options_init(gomoku_solver_options *options, size_t size) {
    gomoku_solver_options defaults = default_solver_options();
    return gomoku_struct_init(options, size, &defaults, LEAST_SOLVER_OPTIONS);
}

gomoku_status gomoku_solve_options_init(gomoku_solve_options *options, size_t size) {
    gomoku_solve_options defaults = default_solve_options();
    return gomoku_struct_init(options, size, &defaults, LEAST_SOLVE_OPTIONS);
}

gomoku_status gomoku_solve_result_init(gomoku_solve_result *result, size_t size) {
    gomoku_solve_result empty = empty_result();
    return gomoku_struct_init(result, size, &empty, LEAST_RESULT);
}

int64_t gomoku_solver_least_memory(void) {
    /* A round figure, so that a cap gives the same tables on every platform. */
    enum { OWN_SIZE = 448 * 1024 };
    _Static_assert(sizeof(gomoku_solver) <= OWN_SIZE, "the solver has outgrown its allowance");
    return OWN_SIZE + (int64_t)gomoku_prover_least_tables();
}

gomoku_status gomoku_solver_create(const gomoku_solver_options *options, gomoku_solver **solver) {
    gomoku_solver_options chosen = default_solver_options();
    gomoku_allocator allocator;
    gomoku_status status =
        solver ? gomoku_struct_read(&chosen, options, LEAST_SOLVER_OPTIONS) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_allocator_choose(chosen.allocator, &allocator);
    if (status != GOMOKU_OK)
        return status;
    if (chosen.memory < gomoku_solver_least_memory())
        return GOMOKU_ERROR_MEMORY_CAP;
    uint64_t spare = (uint64_t)(chosen.memory - gomoku_solver_least_memory());
    size_t room =
        gomoku_prover_least_tables() + (size_t)(spare < SIZE_MAX / 2 ? spare : SIZE_MAX / 2);
    size_t size = sizeof(gomoku_solver) + gomoku_prover_tables_size(room);
    gomoku_solver *made = gomoku_allocate(&allocator, size);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    memset(made, 0, offsetof(gomoku_solver, prover));
    made->allocator = allocator;
    made->size = size;
    gomoku_prover_init(&made->prover, made + 1, room);
    *solver = made;
    return GOMOKU_OK;
}

void gomoku_solver_destroy(gomoku_solver *solver) {
    if (!solver)
        return;
    gomoku_solver_stop(solver);
    gomoku_thread_join(&solver->background);
    gomoku_release(&solver->allocator, solver, solver->size);
}

static void note_effort(gomoku_solver *solver) {
    solver->result.nodes = solver->prover.vct.budget.nodes;
    solver->result.time_ms = (gomoku_clock_microseconds() - solver->start_time) / 1000;
}

static bool go_on(void *context) {
    gomoku_solver *solver = context;
    const gomoku_solve_options *options = &solver->options;
    note_effort(solver);
    if (options->time_ms != GOMOKU_NO_LIMIT && solver->result.time_ms >= options->time_ms)
        return false;
    if (options->progress && options->progress(options->context, &solver->result) != 0)
        return false;
    return !gomoku_atomic_load(&solver->stop);
}

static void run(void *context) {
    gomoku_solver *solver = context;
    gomoku_prover *prover = &solver->prover;
    const gomoku_solve_options *options = &solver->options;
    gomoku_solve_result *result = &solver->result;
    if (solver->question != REPLY) {
        gomoku_prover_reset(prover, options->attacker,
                            options->kind == GOMOKU_SOLVE_VCF ? 0 : options->threat_depth);
        gomoku_prover_bar(prover, &solver->board, &solver->excluded);
    }
    prover->vct.budget = (gomoku_threat_budget){
        .node_limit = options->nodes == GOMOKU_NO_LIMIT ? INT64_MAX : options->nodes,
        .go_on = go_on,
        .context = solver};
    *result = empty_result();
    result->answer =
        gomoku_prover_solve(prover, &solver->board, options->max_length, options->shortest);
    if (result->answer == GOMOKU_ANSWER_WIN) {
        result->move = gomoku_point_of_spot(&solver->board.rules, prover->line.spots[0]);
        result->length = prover->line.length;
        result->is_shortest = prover->is_shortest;
        if (solver->question == DEFEND)
            gomoku_prover_defend(prover, &solver->board, options->max_length);
    }
    note_effort(solver);
    gomoku_atomic_store(&solver->searching, 0);
}

static gomoku_status read_options(const gomoku_solve_options *given,
                                  gomoku_solve_options *options) {
    *options = default_solve_options();
    if (!given)
        options->time_ms = DEFAULT_TIME_MS;
    gomoku_status status = gomoku_struct_read(options, given, LEAST_SOLVE_OPTIONS);
    if (status != GOMOKU_OK)
        return status;
    if (options->attacker != GOMOKU_EMPTY && !gomoku_is_colour(options->attacker))
        return GOMOKU_ERROR_COLOUR;
    bool in_range = options->time_ms >= GOMOKU_NO_LIMIT && options->nodes >= GOMOKU_NO_LIMIT &&
                    options->threat_depth >= GOMOKU_NO_LIMIT &&
                    options->max_length >= GOMOKU_NO_LIMIT &&
                    (options->kind == GOMOKU_SOLVE_VCF || options->kind == GOMOKU_SOLVE_VCT) &&
                    (options->shortest == 0 || options->shortest == 1);
    return in_range ? GOMOKU_OK : GOMOKU_ERROR_OUT_OF_RANGE;
}

static gomoku_status choose_attacker(const gomoku_solver *solver, int question,
                                     const gomoku_board *board, gomoku_solve_options *options) {
    if (question == SOLVE) {
        if (options->attacker == GOMOKU_EMPTY)
            options->attacker = board->turn;
        return GOMOKU_OK;
    }
    if (question == DEFEND) {
        if (options->attacker == board->turn)
            return GOMOKU_ERROR_POSITION;
        options->attacker = gomoku_opponent(board->turn);
        return GOMOKU_OK;
    }
    if (solver->question == NO_QUESTION)
        return GOMOKU_ERROR_NO_RESULT;
    options->attacker = solver->options.attacker;
    bool same_rules = gomoku_rules_equal(&board->rules, &solver->board.rules);
    return same_rules && board->turn == options->attacker ? GOMOKU_OK : GOMOKU_ERROR_POSITION;
}

static gomoku_status read_excluded(int question, const gomoku_board *board,
                                   const gomoku_solve_options *options, gomoku_zone *excluded) {
    if (options->exclude_count == 0 || question == REPLY)
        return GOMOKU_OK;
    if (question == DEFEND)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!options->exclude_moves)
        return GOMOKU_ERROR_NULL;
    for (size_t index = 0; index < options->exclude_count; index++) {
        if (!gomoku_board_has_point(board, options->exclude_moves[index]))
            return GOMOKU_ERROR_OUTSIDE;
        gomoku_zone_add(excluded,
                        gomoku_spot_of_point(&board->rules, options->exclude_moves[index]));
    }
    return GOMOKU_OK;
}

/* Checks a question, and takes it on. */
static gomoku_status begin(gomoku_solver *solver, int question, const gomoku_board *board,
                           const gomoku_solve_options *given, bool in_background) {
    if (!solver || !board)
        return GOMOKU_ERROR_NULL;
    if (gomoku_solver_is_searching(solver))
        return GOMOKU_ERROR_BUSY;
    gomoku_solve_options options;
    gomoku_status status = read_options(given, &options);
    if (status != GOMOKU_OK)
        return status;
    if (in_background && options.progress)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    gomoku_zone excluded = {0};
    status = choose_attacker(solver, question, board, &options);
    if (status == GOMOKU_OK)
        status = read_excluded(question, board, &options, &excluded);
    if (status != GOMOKU_OK)
        return status;

    gomoku_thread_join(&solver->background);
    solver->question = question;
    solver->board = *board;
    solver->options = options;
    solver->excluded = excluded;
    solver->start_time = gomoku_clock_microseconds();
    gomoku_atomic_store(&solver->stop, 0);
    gomoku_atomic_store(&solver->searching, 1);
    return GOMOKU_OK;
}

static gomoku_status ask(gomoku_solver *solver, int question, const gomoku_board *board,
                         const gomoku_solve_options *options, gomoku_solve_result *result) {
    gomoku_status status = gomoku_struct_check(result, LEAST_RESULT);
    if (status == GOMOKU_OK)
        status = begin(solver, question, board, options, false);
    if (status != GOMOKU_OK)
        return status;
    run(solver);
    return gomoku_struct_write(result, &solver->result, LEAST_RESULT);
}

static gomoku_status start(gomoku_solver *solver, int question, const gomoku_board *board,
                           const gomoku_solve_options *options) {
    gomoku_status status =
        GOMOKU_THREADS ? begin(solver, question, board, options, true) : GOMOKU_ERROR_UNSUPPORTED;
    if (status != GOMOKU_OK)
        return status;
    status = gomoku_thread_start(&solver->background, run, solver);
    if (status != GOMOKU_OK) {
        /* The last result no longer matches the board. */
        solver->question = NO_QUESTION;
        gomoku_atomic_store(&solver->searching, 0);
    }
    return status;
}

gomoku_status gomoku_solver_solve(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options,
                                  gomoku_solve_result *result) {
    return ask(solver, SOLVE, board, options, result);
}

gomoku_status gomoku_solver_reply(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options,
                                  gomoku_solve_result *result) {
    return ask(solver, REPLY, board, options, result);
}

gomoku_status gomoku_solver_defend(gomoku_solver *solver, const gomoku_board *board,
                                   const gomoku_solve_options *options,
                                   gomoku_solve_result *result) {
    return ask(solver, DEFEND, board, options, result);
}

gomoku_status gomoku_solver_start(gomoku_solver *solver, const gomoku_board *board,
                                  const gomoku_solve_options *options) {
    return start(solver, SOLVE, board, options);
}

gomoku_status gomoku_solver_start_reply(gomoku_solver *solver, const gomoku_board *board,
                                        const gomoku_solve_options *options) {
    return start(solver, REPLY, board, options);
}

gomoku_status gomoku_solver_start_defend(gomoku_solver *solver, const gomoku_board *board,
                                         const gomoku_solve_options *options) {
    return start(solver, DEFEND, board, options);
}

int32_t gomoku_solver_is_searching(const gomoku_solver *solver) {
    return solver && gomoku_atomic_load(&solver->searching);
}

void gomoku_solver_stop(gomoku_solver *solver) {
    if (solver)
        gomoku_atomic_store(&solver->stop, 1);
}

static gomoku_status check_result(const gomoku_solver *solver) {
    if (!solver)
        return GOMOKU_ERROR_NULL;
    if (gomoku_solver_is_searching(solver))
        return GOMOKU_ERROR_BUSY;
    return solver->question == NO_QUESTION ? GOMOKU_ERROR_NO_RESULT : GOMOKU_OK;
}

gomoku_status gomoku_solver_wait(gomoku_solver *solver, gomoku_solve_result *result) {
    gomoku_solve_result dropped = {.struct_size = sizeof dropped};
    result = result ? result : &dropped;
    gomoku_status status = solver ? gomoku_struct_check(result, LEAST_RESULT) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    gomoku_thread_join(&solver->background);
    status = check_result(solver);
    return status == GOMOKU_OK ? gomoku_struct_write(result, &solver->result, LEAST_RESULT)
                               : status;
}

gomoku_status gomoku_solver_line(const gomoku_solver *solver, int32_t *moves, size_t capacity,
                                 size_t *count) {
    gomoku_status status = check_result(solver);
    if (status == GOMOKU_OK)
        status = gomoku_buffer_check(moves, capacity, (size_t)solver->result.length, count);
    for (int i = 0; status == GOMOKU_OK && i < solver->result.length; i++)
        moves[i] = gomoku_point_of_spot(&solver->board.rules, solver->prover.line.spots[i]);
    return status;
}

gomoku_status gomoku_solver_defences(const gomoku_solver *solver, int32_t answer, int32_t *moves,
                                     size_t capacity, size_t *count) {
    gomoku_status status = check_result(solver);
    if (status != GOMOKU_OK)
        return status;
    if (answer < GOMOKU_ANSWER_UNKNOWN || answer > GOMOKU_ANSWER_NONE)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (solver->question != DEFEND)
        return GOMOKU_ERROR_NO_RESULT;
    int32_t points[GOMOKU_MAX_POINTS];
    size_t found = 0;
    if (solver->result.answer == GOMOKU_ANSWER_WIN)
        for (int point = 0; point < gomoku_board_point_count(&solver->board); point++)
            if (solver->prover.defences[point] == answer)
                points[found++] = point;
    return gomoku_buffer_fill(moves, capacity, count, points, found, sizeof *points);
}
