#include "protocol/settings.h"

#include "options.h"
#include "protocol/scan.h"
#include "seed.h"

enum {
    BIT_EXACT_FIVE = 1,
    BIT_CONTINUOUS = 2,
    BIT_RENJU = 4,
    BIT_CARO = 8,
    UNLIMITED_MATCH_MS = INT32_MAX,
    /* How Yixin-Board says that there is no time limit. */
    YIXIN_UNLIMITED_TURN_MS = 2000000,
    YIXIN_UNLIMITED_MATCH_MS = 100000000,
    /* For a manager that sets no limit of any kind. */
    DEFAULT_TURN_MS = 1000,
    /* Kept back from each move for the pipe and the scheduler: 1 ms and 1%, up to 50 ms. */
    LEAST_MARGIN_MS = 1,
    MARGIN_DIVISOR = 100,
    MOST_MARGIN_MS = 50,
    /*
     * Never spent on thinking, so that a stall late in the game does not lose it: a third of the
     * match time, up to 250 ms.
     */
    CLOCK_RESERVE_DIVISOR = 3,
    CLOCK_RESERVE_MS = 250
};

/* Far beyond any real time or size, and far from overflow. */
#define HUGE_VALUE (INT64_C(1) << 48)

static int64_t clamp(int64_t value, int64_t least, int64_t most) {
    return value < least ? least : value > most ? most : value;
}

static int64_t amount(int64_t value) {
    return clamp(value, 0, HUGE_VALUE);
}

static int64_t limit_unless_zero(int64_t value) {
    return value > 0 ? amount(value) : GOMOKU_NO_LIMIT;
}

static const char *set_rule(manager_settings *settings, int64_t bits) {
    if (settings->yixin && bits == 2)
        bits = BIT_RENJU;
    if (bits < 0 || bits >= (BIT_CARO | BIT_RENJU))
        return "there is no such rule";
    settings->continuous = bits & BIT_CONTINUOUS;
    settings->brain.rule =
        bits & BIT_RENJU ? GOMOKU_RULE_RENJU : (int32_t)(bits & (BIT_CARO | BIT_EXACT_FIVE));
    return NULL;
}

static const char *set_fine_level(brain_settings *brain, int64_t fine_level) {
    if (fine_level < FINE_LEVELS_IN_LEVEL || fine_level > (int64_t)MAX_LEVEL * FINE_LEVELS_IN_LEVEL)
        return "the fine level must be from 100 to 1000";
    brain->fine_level = fine_level;
    brain->level = fine_level / FINE_LEVELS_IN_LEVEL;
    return NULL;
}

static const char *set_level(brain_settings *brain, int64_t level) {
    if (level < 1 || level > MAX_LEVEL)
        return "the level must be from 1 to 10";
    return set_fine_level(brain, level * FINE_LEVELS_IN_LEVEL);
}

static void set_time_left(manager_settings *settings, int64_t time_ms) {
    settings->has_time_left = true;
    settings->time_left_ms = amount(time_ms);
    settings->moves_made = settings->microseconds_used = 0;
}

/* Sets `*known` to whether the first word of `key` is a setting. */
static const char *set(manager_settings *settings, const char *key, int64_t value, bool *known) {
    brain_settings *brain = &settings->brain;
    *known = true;
    if (scan_word(&key, "time_left"))
        set_time_left(settings, value);
    else if (scan_word(&key, "timeout_turn"))
        brain->turn_ms = amount(value);
    else if (scan_word(&key, "timeout_match"))
        settings->match_ms = limit_unless_zero(value);
    else if (scan_word(&key, "time_increment"))
        settings->increment_ms = clamp(value, 0, INT32_MAX);
    else if (scan_word(&key, "max_node"))
        brain->nodes = limit_unless_zero(value);
    else if (scan_word(&key, "max_depth"))
        brain->depth = limit_unless_zero(value);
    else if (scan_word(&key, "max_memory"))
        brain->memory = limit_unless_zero(value);
    else if (scan_word(&key, "hash_size"))
        brain->hash_size = amount(value) * 1024;
    else if (scan_word(&key, "thread_num"))
        brain->threads = clamp(value, 1, INT32_MAX);
    else if (scan_word(&key, "show_detail"))
        settings->show_detail = value;
    else if (scan_word(&key, "pondering"))
        settings->ponders = value != 0;
    else if (scan_word(&key, "nbestsym"))
        settings->skips_mirror_images = value == 0;
    else if (scan_word(&key, "rule"))
        return set_rule(settings, value);
    else if (scan_word(&key, "level"))
        return set_level(brain, value);
    else if (scan_word(&key, "fine_level"))
        return set_fine_level(brain, value);
    else if (scan_word(&key, "seed")) {
        brain->seed = value;
        brain->seed_given = true;
    } else
        *known = false;
    return NULL;
}

void settings_init(manager_settings *settings) {
    *settings = (manager_settings){
        .brain = {.rule = GOMOKU_RULE_FREESTYLE,
                  .turn_ms = GOMOKU_NO_LIMIT,
                  .nodes = GOMOKU_NO_LIMIT,
                  .depth = GOMOKU_NO_LIMIT,
                  .memory = GOMOKU_NO_LIMIT,
                  .hash_size = GOMOKU_NO_LIMIT,
                  .threads = 1},
        .match_ms = GOMOKU_NO_LIMIT,
    };
    set_level(&settings->brain, MAX_LEVEL);
}

const char *settings_set(manager_settings *settings, const char *key, int64_t value) {
    bool known;
    return set(settings, key, value, &known);
}

const char *settings_apply(manager_settings *settings, const char *text) {
    int64_t value;
    if (scan_numbers(scan_skip_word(text), &value, 1))
        return settings_set(settings, text, value);
    manager_settings trial = *settings;
    bool known;
    set(&trial, text, 0, &known);
    return known ? "the value must be a whole number" : NULL;
}

void settings_begin_game(manager_settings *settings) {
    if (settings->moves_made > 0)
        settings->has_time_left = false;
    settings->moves_made = settings->microseconds_used = 0;
    if (!settings->brain.seed_given)
        settings->brain.seed = fresh_seed();
}

void settings_charge(manager_settings *settings, int64_t microseconds) {
    settings->moves_made++;
    settings->microseconds_used += microseconds;
}

/* A time left counts even under timeout_match 0, which GomocupJudge does not take as unlimited. */
static int64_t clock_ms(const manager_settings *settings) {
    int64_t told = settings->has_time_left ? settings->time_left_ms : settings->match_ms;
    if (told == GOMOKU_NO_LIMIT || told >= UNLIMITED_MATCH_MS)
        return GOMOKU_NO_LIMIT;
    return amount(told + settings->moves_made * settings->increment_ms -
                  settings->microseconds_used / 1000);
}

static int64_t less_margin(int64_t time_ms) {
    return time_ms - clamp(LEAST_MARGIN_MS + time_ms / MARGIN_DIVISOR, 0, MOST_MARGIN_MS);
}

void settings_limit_move(const manager_settings *settings, int64_t used_ms,
                         gomoku_search_options *limits) {
    const brain_settings *brain = &settings->brain;
    gomoku_search_options_init(limits, sizeof *limits);
    limits->nodes = brain->nodes;
    limits->depth = (int32_t)clamp(brain->depth, GOMOKU_NO_LIMIT, GOMOKU_MAX_POINTS);
    if (settings->yixin && brain->turn_ms == YIXIN_UNLIMITED_TURN_MS &&
        settings->match_ms == YIXIN_UNLIMITED_MATCH_MS)
        return;

    int64_t clock = clock_ms(settings), turn = brain->turn_ms;
    if (clock != GOMOKU_NO_LIMIT) {
        int64_t whole = settings->match_ms > clock ? settings->match_ms : clock;
        int64_t reserve = clamp(whole / CLOCK_RESERVE_DIVISOR, 0, CLOCK_RESERVE_MS);
        limits->clock_ms = amount(clock - reserve - used_ms);
        limits->increment_ms = settings->increment_ms;
    } else if (turn == GOMOKU_NO_LIMIT && brain->nodes == GOMOKU_NO_LIMIT &&
               brain->depth == GOMOKU_NO_LIMIT) {
        turn = DEFAULT_TURN_MS;
    }
    if (turn != GOMOKU_NO_LIMIT)
        limits->time_ms = amount(less_margin(turn) - used_ms);
}
