/* What a game is played with, and the options that choose it. */
#ifndef EXAMPLES_CLI_GAME_SETTINGS_H
#define EXAMPLES_CLI_GAME_SETTINGS_H

#include "engine_options.h"

enum { MAX_PLAYERS = 2 };

struct time_control {
    int64_t start_ms; /* GOMOKU_NO_LIMIT without clocks */
    int64_t increment_ms;
};

struct game_settings {
    struct board_choice board;
    int64_t players;          /* people at the board */
    int32_t colour;           /* of the first seat; see game.h */
    const char *opening_rule; /* NULL for none */
    struct time_control clock;
    int64_t fine_level, time_ms, nodes, seed;
    struct engine_choice engine;
    const char *brain; /* the command of an outside brain, or NULL */
};

struct game_settings default_game_settings(void);

/* "5" minutes, "5+3" with seconds added for each move, "0:30" or "off"; into a time_control. */
option_reader read_time_control;

/* The settings that can also be changed during play, as rows for a table of options. */
#define GAME_OPTIONS(settings)                                                                     \
    CUSTOM_OPTION("--level", "N",                                                                  \
                  "from 1, for beginners, to 10, full strength (default 5);\na level such as 3.5 " \
                  "lies between two",                                                              \
                  read_level, &(settings)->fine_level),                                            \
        CUSTOM_OPTION("--colour", "COLOUR", "your colour: black (default) or white", read_colour,  \
                      &(settings)->colour),                                                        \
        INTEGER_OPTION("--players", "N", "people at the board: 1 (default), 2, or 0 to watch",     \
                       &(settings)->players, 0, MAX_PLAYERS),                                      \
        BOARD_OPTIONS(&(settings)->board),                                                         \
        CUSTOM_OPTION("--clock", "MIN[+SEC]", "play with clocks, such as 5, 3+2 or 0:30",          \
                      read_time_control, &(settings)->clock)

/* The level as people write it: 3, or 3.5. */
double level_of(const struct game_settings *settings);

/* The most time for an engine's move: as chosen, or else one second if nothing else limits it. */
int64_t move_time_ms(const struct game_settings *settings);

#endif
