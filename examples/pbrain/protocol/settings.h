/* The INFO settings, which last from game to game, and the limits that they put on a move. */
#ifndef PBRAIN_SETTINGS_H
#define PBRAIN_SETTINGS_H

#include "protocol/brain.h"

typedef struct manager_settings {
    brain_settings brain;
    bool continuous, ponders, skips_mirror_images;
    bool yixin; /* the manager has shown itself to be Yixin-Board */
    int64_t show_detail;
    int64_t match_ms, increment_ms;
    bool has_time_left;
    int64_t time_left_ms;
    /* Since the manager last told the time left, which most do before every move. */
    int64_t moves_made, microseconds_used;
} manager_settings;

void settings_init(manager_settings *settings);

/* Applies "key value". Returns NULL, also for an unknown key, or why the value was refused. */
const char *settings_apply(manager_settings *settings, const char *text);

/* Applies a key and a value that have been parsed, and returns the same. */
const char *settings_set(manager_settings *settings, const char *key, int64_t value);

/* Resets the match clock, unless the manager has just set it, and draws a seed. */
void settings_begin_game(manager_settings *settings);

/* Charges a move to the match clock. */
void settings_charge(manager_settings *settings, int64_t microseconds);

/* Gives the limits of a move of which `used_ms` have passed. */
void settings_limit_move(const manager_settings *settings, int64_t used_ms,
                         gomoku_search_options *limits);

#endif
