/* pbrain-libgomoku: the library's engine behind the protocol loop. */
#include "engine_memory.h"

#include <gomoku/opening.h>

typedef struct engine_brain {
    gomoku_engine *engine; /* made at the first move, when the manager has set its limits */
    engine_size size;
    int32_t most_threads; /* that the system has not refused */
    const void *weights;  /* NULL for the built-in ones */
    size_t weights_size;
    int64_t seed;
    bool new_game;
    const brain_request *request; /* the one being answered */
} engine_brain;

typedef void (*reporter)(const brain_request *, int32_t, const gomoku_search_result *,
                         const int32_t *, size_t);

static void restart(void *context) {
    ((engine_brain *)context)->new_game = true;
}

static void init(void *context, int32_t width, int32_t height) {
    (void)width;
    (void)height;
    restart(context);
}

static void forget(void *context) {
    gomoku_engine_clear(((engine_brain *)context)->engine);
}

static void interrupt(void *context) {
    gomoku_engine_stop(((engine_brain *)context)->engine);
}

static void end(void *context) {
    gomoku_engine_destroy(((engine_brain *)context)->engine);
}

/* The engine that will play is made later, so a small one checks them now. */
static gomoku_status use_weights(void *context, const void *weights, size_t size) {
    engine_brain *brain = context;
    brain->weights = weights;
    brain->weights_size = size;
    gomoku_engine *checker = NULL;
    gomoku_status status = engine_replace(&checker, (engine_size){.threads = 1});
    if (status == GOMOKU_OK)
        status = gomoku_engine_set_weights(checker, weights, size);
    gomoku_engine_destroy(checker);
    return status;
}

static bool succeeded(const brain_request *request, gomoku_status status) {
    if (status != GOMOKU_OK)
        brain_message(request, "the engine failed: %s", gomoku_status_text(status));
    return status == GOMOKU_OK;
}

static void prepare(void *context, const brain_request *request) {
    engine_brain *brain = context;
    const brain_settings *settings = request->settings;
    engine_size size = engine_choose_size(settings, brain->most_threads);
    if (!brain->engine || size.memory != brain->size.memory ||
        size.threads != brain->size.threads) {
        if (size.over_limit)
            brain_message(request, "max_memory is very low: using as little as possible");
        if (succeeded(request, engine_replace(&brain->engine, size)))
            gomoku_engine_set_weights(brain->engine, brain->weights, brain->weights_size);
        brain->size = size;
    }
    /*
     * A seeded game must not depend on the games before it. Others keep the hash table, as
     * Yixin-Board sends START before nearly every search.
     */
    if (settings->seed_given && (brain->new_game || settings->seed != brain->seed))
        forget(brain);
    brain->new_game = false;
    brain->seed = settings->seed;
    gomoku_engine_set(brain->engine, GOMOKU_SETTING_SEED, settings->seed);
    gomoku_engine_set(brain->engine, GOMOKU_SETTING_FINE_LEVEL, settings->fine_level);
    brain->request = request;
}

/* Whether the engine failed for want of threads, or of memory for them, and now has fewer. */
static bool sheds_threads(engine_brain *brain, gomoku_status status) {
    int32_t threads = brain->size.threads;
    if (threads == 1 || (brain->engine && status != GOMOKU_ERROR_THREAD))
        return false;
    brain_message(brain->request, "%d threads cannot start: trying %d", (int)threads,
                  (int)threads / 2);
    brain->most_threads = threads / 2;
    prepare(brain, brain->request);
    return true;
}

static void report_ranks(const engine_brain *brain, int32_t count, reporter report) {
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    for (int32_t rank = 0; rank < count && rank < brain->request->limits.best_count; rank++) {
        int32_t line[GOMOKU_MAX_MOVES];
        size_t length;
        if (gomoku_engine_result(brain->engine, rank, &result) == GOMOKU_OK &&
            gomoku_engine_line(brain->engine, rank, line, GOMOKU_MAX_MOVES, &length) == GOMOKU_OK)
            report(brain->request, rank, &result, line, length);
    }
}

/* This also catches a stop that came just before a search began, which the engine does not see. */
static int32_t must_stop(void *context, const gomoku_search_result *result) {
    (void)result;
    return brain_must_stop(((const engine_brain *)context)->request);
}

static int32_t show_progress(void *context, const gomoku_search_result *result) {
    report_ranks(context, result->best_count, brain_report_depth);
    return must_stop(context, result);
}

/* With no time at all the engine would not search. A glance costs about a millisecond at most. */
static gomoku_search_options limits_of(const brain_request *request) {
    enum { GLANCE_NODES = 150 };
    gomoku_search_options options = request->limits;
    if (options.time_ms == 0 || options.clock_ms == 0) {
        options.time_ms = options.clock_ms = GOMOKU_NO_LIMIT;
        if (options.nodes == GOMOKU_NO_LIMIT || options.nodes > GLANCE_NODES)
            options.nodes = GLANCE_NODES;
    }
    return options;
}

static int32_t turn(void *context, const brain_request *request) {
    engine_brain *brain = context;
    gomoku_search_options options = limits_of(request);
    options.progress = brain_is_watched(request) ? show_progress : must_stop;
    options.context = brain;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    gomoku_status status;
    do
        status = gomoku_engine_search(brain->engine, request->board, &options, &result);
    while (sheds_threads(brain, status));
    if (!succeeded(request, status))
        return GOMOKU_MOVE_NONE;
    report_ranks(brain, result.best_count, brain_report_result);
    return result.move;
}

static gomoku_search_options stoppable(engine_brain *brain, gomoku_search_options options) {
    options.progress = must_stop;
    options.context = brain;
    return options;
}

/* A task of many searches divides its limits among them, so it cannot do without. */
static gomoku_search_options limits_to_share(engine_brain *brain) {
    enum { UNLIMITED_TASK_MS = 10000 };
    gomoku_search_options options = stoppable(brain, limits_of(brain->request));
    if (options.time_ms == GOMOKU_NO_LIMIT && options.clock_ms == GOMOKU_NO_LIMIT &&
        options.nodes == GOMOKU_NO_LIMIT)
        options.time_ms = UNLIMITED_TASK_MS;
    return options;
}

static size_t decide(void *context, const brain_request *request, const gomoku_game *game,
                     int32_t *actions) {
    engine_brain *brain = context;
    gomoku_search_options options = limits_to_share(brain);
    size_t count;
    gomoku_status status;
    do
        status = gomoku_engine_decide(brain->engine, game, &options, actions, GOMOKU_MAX_DECISION,
                                      &count);
    while (sheds_threads(brain, status));
    return succeeded(request, status) ? count : 0;
}

static void balance(void *context, const brain_request *request, int32_t count, int32_t score,
                    int32_t *moves) {
    engine_brain *brain = context;
    gomoku_search_options options = limits_to_share(brain);
    gomoku_status status;
    do
        status = gomoku_engine_find_even_moves(brain->engine, request->board, count, score,
                                               &options, moves, (size_t)count, NULL);
    while (sheds_threads(brain, status));
    succeeded(request, status);
}

/* The next search finds in the hash table what this one learns of the opponent's likely replies. */
static void ponder(void *context, const brain_request *request) {
    engine_brain *brain = context;
    brain->request = request;
    gomoku_search_options options = stoppable(brain, request->limits);
    options.analysis = 1;
    if (gomoku_engine_begin_search(brain->engine, request->board, &options) != GOMOKU_OK)
        return;
    if (brain_must_stop(request))
        gomoku_engine_stop(brain->engine);
    gomoku_engine_wait(brain->engine, NULL);
}

static size_t swap2(void *context, const brain_request *request, int32_t *moves) {
    engine_brain *brain = context;
    gomoku_search_options options = stoppable(brain, limits_of(request));
    size_t count;
    gomoku_status status;
    do
        status = gomoku_engine_decide_swap2(brain->engine, request->board, &options, moves,
                                            GOMOKU_MAX_SWAP2_MOVES, &count);
    while (sheds_threads(brain, status));
    if (succeeded(request, status))
        return count;
    /* Swap, or on an empty board let the loop choose three points. */
    moves[0] = moves[1] = moves[2] = GOMOKU_MOVE_NONE;
    return gomoku_board_turn(request->board) == GOMOKU_BLACK ? GOMOKU_MAX_SWAP2_MOVES : 0;
}

int main(int argc, char **argv) {
    engine_brain state = {.most_threads = engine_most_threads()};
    brain_table brain = {
        .name = "libgomoku",
        .version = gomoku_version_string(),
        .context = &state,
        .init = init,
        .restart = restart,
        .turn = turn,
        .end = end,
        .prepare = prepare,
        .interrupt = interrupt,
        .swap2 = swap2,
        .decide = decide,
        .balance = balance,
        .ponder = ponder,
        .forget = forget,
        .max_threads = engine_most_threads(),
        .max_hash = engine_most_memory(),
        .use_weights = use_weights,
    };
    return brain_main(&brain, argc, argv);
}
