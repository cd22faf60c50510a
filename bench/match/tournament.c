#include "tournament.h"

#include "process.h"
#include "program.h"
#include "progress.h"
#include "referee.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { STOPPED_BY_TEST = -1, WORKER_STACK = 1 << 20 };

static atomic_int stop; /* 0, a signal's number or STOPPED_BY_TEST */

struct run {
    struct tournament *tournament;
    pthread_mutex_t lock; /* for what follows, and the tournament's games, journal and test */
    int next_game;
    int suspensions;
    struct standings *standings;
    struct progress progress;
};

struct worker {
    struct run *run;
    pthread_t thread;
    outside_brain *brains[MAX_ENGINES]; /* those of its last game, kept for the next */
    gomoku_engine *opening_engine;
    gomoku_board *opening;
    int opening_round; /* the round whose opening that is, or -1 */
    struct table table;
};

static void on_signal(int number) {
    stop = number;
}

/* A second interrupt ends us at once. One that is ignored, as under nohup, stays so. */
static void catch_signals(void) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = on_signal;
        action.sa_flags = (int)(SA_RESTART | SA_RESETHAND);
        sigaction(numbers[i], &action, NULL);
    }
}

static sigset_t only_sigcont(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGCONT);
    return set;
}

/* SIGCONT is blocked and looked for, since a handler might run only after a game has been judged.
 */
static int count_suspensions(struct run *run) {
    sigset_t pending, wanted = only_sigcont();
    int number = 0;
    pthread_mutex_lock(&run->lock);
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGCONT) &&
        sigwait(&wanted, &number) == 0)
        run->suspensions++;
    int count = run->suspensions;
    pthread_mutex_unlock(&run->lock);
    return count;
}

/* Each job holds ten pipe ends, and the usual soft limit is as low as 256. */
static void allow_descriptors(int64_t jobs) {
    struct rlimit limit;
    rlim_t wanted = (rlim_t)(64 + 16 * jobs);
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static bool is_in_shard(const struct tournament *tournament, int number) {
    return number / 2 % tournament->shard.count == tournament->shard.index;
}

static int round_of(const struct results *results, int number) {
    return number / 2 / count_pairings(results);
}

/* A pair that an earlier run began keeps its opening, even if this version would make another. */
static void recall_opening(struct worker *worker, const struct game *game) {
    const struct results *results = worker->run->tournament->results;
    replay_game(results, game, worker->opening);
    while (gomoku_board_move_count(worker->opening) > game->opening_length)
        gomoku_board_undo(worker->opening);
    worker->opening_round = round_of(results, game->number);
}

/* Returns the number of the next game to play, or -1. */
static int take_game(struct worker *worker) {
    struct run *run = worker->run;
    const struct tournament *tournament = run->tournament;
    pthread_mutex_lock(&run->lock);
    int number = run->next_game;
    while (number < tournament->game_count &&
           (!is_in_shard(tournament, number) || results_game(tournament->results, number)))
        number++;
    run->next_game = number + 1;
    const struct game *partner = results_game(tournament->results, number ^ 1);
    if (partner && !tournament->openings.rule)
        recall_opening(worker, partner);
    pthread_mutex_unlock(&run->lock);
    return number < tournament->game_count && !stop ? number : -1;
}

static void set_opening(struct worker *worker, int number) {
    const struct tournament *tournament = worker->run->tournament;
    const struct results *results = tournament->results;
    if (worker->opening_round != round_of(results, number)) {
        worker->opening_round = round_of(results, number);
        gomoku_board_clear(worker->opening);
        play_opening(&tournament->openings, worker->opening_engine, results->seed,
                     worker->opening_round, worker->opening);
    }
    gomoku_board_copy(worker->table.board, worker->opening);
}

static void seat_engines(struct worker *worker, int number) {
    const struct tournament *tournament = worker->run->tournament;
    int engines[2];
    scheduled_engines(tournament->results, number, engines);
    for (int i = 0; i < tournament->results->engine_count; i++) {
        if ((i != engines[0] && i != engines[1]) || tournament->contestants[i].relaunch) {
            outside_brain_destroy(worker->brains[i]);
            worker->brains[i] = NULL;
        }
    }
    for (int side = 0; side < 2; side++) {
        const struct contestant *contestant = &tournament->contestants[engines[side]];
        outside_brain **brain = &worker->brains[engines[side]];
        if (!*brain)
            *brain = allocated(outside_brain_create(contestant->command, &contestant->settings));
        /* The seed follows the seat, so that an engine against its twin splits every pair. */
        uint64_t seed = mix_in(mix_in((uint64_t)tournament->results->seed, number / 2), side);
        outside_brain_set_seed(*brain, (int64_t)(seed & INT32_MAX));
        worker->table.seats[side] = (struct seat){engines[side], contestant, *brain, 0};
    }
}

/* Plays a game; again, if we were suspended while its clocks ran. Returns false after a stop. */
static bool play_undisturbed(struct worker *worker, int number) {
    struct table *table = &worker->table;
    for (;;) {
        set_opening(worker, number);
        seat_engines(worker, number);
        int before = count_suspensions(worker->run);
        if (!play_game(table))
            return false;
        bool timed = is_timed(table->seats[0].contestant) || is_timed(table->seats[1].contestant);
        if (count_suspensions(worker->run) == before || !(timed || table->ending == ENDING_TIME))
            return true;
    }
}

static void take_stock(struct run *run) {
    struct tournament *tournament = run->tournament;
    advance_test(&tournament->test, tournament->results, false);
    if (tournament->test.state.verdict && !stop)
        stop = STOPPED_BY_TEST;
    show_progress(&run->progress, tournament->results, run->standings, &tournament->test);
}

static void record_game(struct run *run, const struct table *table, int number) {
    struct tournament *tournament = run->tournament;
    char *moves = move_string(table->board);
    struct game game = {.number = number,
                        .black = table->seats[0].engine,
                        .white = table->seats[1].engine,
                        .opening_length = table->opening_length,
                        .ending = table->ending,
                        .winner = table->winner,
                        .moves = moves,
                        .times = table->times,
                        .note = table->note};
    pthread_mutex_lock(&run->lock);
    journal_append(&tournament->journal, &game);
    results_add(tournament->results, &game);
    standings_add(run->standings, tournament->results, number);
    run->progress.done++;
    take_stock(run);
    pthread_mutex_unlock(&run->lock);
    free(moves);
}

static void *work(void *context) {
    struct worker *worker = context;
    const struct tournament *tournament = worker->run->tournament;
    worker->table.opening_rule = tournament->openings.rule;
    worker->table.draw_at = tournament->results->draw_at;
    worker->table.stop = &stop;
    worker->opening_round = -1;
    worker->opening_engine = create_opening_engine();
    worker->opening = empty_board_of(tournament->results);
    worker->table.board = empty_board_of(tournament->results);

    for (int number; (number = take_game(worker)) >= 0 && play_undisturbed(worker, number);)
        record_game(worker->run, &worker->table, number);

    for (int i = 0; i < MAX_ENGINES; i++)
        outside_brain_destroy(worker->brains[i]);
    gomoku_board_destroy(worker->table.board);
    gomoku_board_destroy(worker->opening);
    gomoku_engine_destroy(worker->opening_engine);
    return NULL;
}

static struct progress initial_progress(const struct tournament *tournament) {
    struct progress progress = {.started = process_now()};
    for (int number = 0; number < tournament->game_count; number++) {
        if (is_in_shard(tournament, number)) {
            progress.planned += !tournament->open_ended;
            progress.done += results_game(tournament->results, number) != NULL;
        }
    }
    progress.done_before = progress.done;
    return progress;
}

void check_engines(struct tournament *tournament) {
    for (int i = 0; i < tournament->results->engine_count; i++) {
        outside_brain *brain = launch_engine(&tournament->contestants[i],
                                             tournament->results->board, tournament->openings.rule);
        if (i < 2)
            tournament->first_brains[i] = brain;
        else
            outside_brain_destroy(brain);
    }
}

int run_tournament(struct tournament *tournament) {
    struct run run = {.tournament = tournament,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .standings = standings_create(tournament->results),
                      .progress = initial_progress(tournament)};
    sigset_t blocked = only_sigcont();
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
    catch_signals();
    allow_descriptors(tournament->jobs);
    take_stock(&run);

    struct worker *workers = allocated(calloc((size_t)tournament->jobs, sizeof *workers));
    memcpy(workers[0].brains, tournament->first_brains, sizeof tournament->first_brains);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK);
    for (int i = 0; i < tournament->jobs; i++) {
        workers[i].run = &run;
        int error = pthread_create(&workers[i].thread, &attributes, work, &workers[i]);
        if (error)
            give_up("cannot start job %d: %s", i + 1, strerror(error));
    }
    for (int i = 0; i < tournament->jobs; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_attr_destroy(&attributes);
    clear_progress();
    free(workers);
    free(run.standings);
    return stop > 0 ? stop : 0;
}
