#include "game_settings.h"

#include "seed.h"

#include <stdio.h>
#include <string.h>

enum { DEFAULT_LEVEL = 5, DEFAULT_TIME_MS = 1000, MAX_MINUTES = 999, MAX_INCREMENT = 3600 };

struct game_settings default_game_settings(void) {
    return (struct game_settings){.board = NO_BOARD_CHOICE,
                                  .players = 1,
                                  .clock = {GOMOKU_NO_LIMIT, 0},
                                  .fine_level = (int64_t)DEFAULT_LEVEL * FINE_LEVELS_IN_LEVEL,
                                  .time_ms = GOMOKU_NO_LIMIT,
                                  .nodes = GOMOKU_NO_LIMIT,
                                  .engine = NO_ENGINE_CHOICE,
                                  .seed = fresh_seed()};
}

/* Cuts `text` at the separator and reads the number after it, if there is one. */
static bool take_suffix(char *text, char separator, int64_t most, int64_t *value) {
    char *found = strchr(text, separator);
    if (!found)
        return true;
    *found = '\0';
    return parse_integer(found + 1, 0, most, value);
}

const char *read_time_control(const struct command_option *option, const char *text) {
    struct time_control *clock = option->target;
    if (strcmp(text, "off") == 0) {
        *clock = (struct time_control){GOMOKU_NO_LIMIT, 0};
        return NULL;
    }
    char copy[32];
    int64_t minutes = 0;
    int64_t seconds = 0;
    int64_t increment = 0;
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy ||
        !take_suffix(copy, '+', MAX_INCREMENT, &increment) ||
        !take_suffix(copy, ':', 59, &seconds) || !parse_integer(copy, 0, MAX_MINUTES, &minutes) ||
        minutes + seconds == 0)
        return "minutes and any seconds to add for each move, such as 5, 3+2 or 0:30, or off";
    *clock = (struct time_control){(minutes * 60 + seconds) * 1000, increment * 1000};
    return NULL;
}

double level_of(const struct game_settings *settings) {
    return (double)settings->fine_level / FINE_LEVELS_IN_LEVEL;
}

int64_t move_time_ms(const struct game_settings *settings) {
    bool limited = settings->time_ms != GOMOKU_NO_LIMIT || settings->nodes != GOMOKU_NO_LIMIT ||
                   settings->clock.start_ms != GOMOKU_NO_LIMIT;
    return limited ? settings->time_ms : DEFAULT_TIME_MS;
}
