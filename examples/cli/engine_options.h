/* The options that size the built-in engine, and the engine that they make. */
#ifndef EXAMPLES_CLI_ENGINE_OPTIONS_H
#define EXAMPLES_CLI_ENGINE_OPTIONS_H

#include "board_options.h"

#include <gomoku/engine.h>

struct engine_choice {
    int64_t threads;
    int64_t memory_mib; /* NOT_CHOSEN follows the threads */
};

#define NO_ENGINE_CHOICE                                                                           \
    { 1, NOT_CHOSEN }

/* Rows for a table of options. */
#define ENGINE_OPTIONS(choice) threads_option(choice), memory_option(choice)
struct command_option threads_option(struct engine_choice *choice);
struct command_option memory_option(struct engine_choice *choice);

/* Ends the program with a usage error if the memory is too little for the threads. */
void check_engine_choice(const char *program, const struct engine_choice *choice);

gomoku_status create_chosen_engine(const struct engine_choice *choice, gomoku_engine **engine);

#endif
