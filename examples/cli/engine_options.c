#include "engine_options.h"

enum { MIB = 1 << 20 };

struct command_option threads_option(struct engine_choice *choice) {
    struct command_option option =
        INTEGER_OPTION("--threads", "N", "search threads (default 1)", &choice->threads, 1, 1);
    gomoku_setting_bounds(GOMOKU_SETTING_THREADS, &option.least, &option.most, NULL);
    return option;
}

struct command_option memory_option(struct engine_choice *choice) {
    struct command_option option = INTEGER_OPTION(
        "--memory", "MIB", "the engine's most memory (default 32, more with threads)",
        &choice->memory_mib, 1, 1);
    gomoku_setting_bounds(GOMOKU_SETTING_MEMORY, NULL, &option.most, NULL);
    option.most /= MIB;
    return option;
}

void check_engine_choice(const char *program, const struct engine_choice *choice) {
    int64_t least_mib = (gomoku_engine_least_memory((int32_t)choice->threads) + MIB - 1) / MIB;
    if (choice->memory_mib != NOT_CHOSEN && choice->memory_mib < least_mib)
        usage_error(program, "%d threads need --memory %d or more", (int)choice->threads,
                    (int)least_mib);
}

gomoku_status create_chosen_engine(const struct engine_choice *choice, gomoku_engine **engine) {
    gomoku_engine_options options;
    gomoku_engine_options_init(&options, sizeof options);
    options.memory = choice->memory_mib == NOT_CHOSEN
                         ? gomoku_engine_default_memory((int32_t)choice->threads)
                         : choice->memory_mib * MIB;
    gomoku_status status = gomoku_engine_create(&options, engine);
    return status ? status : gomoku_engine_set(*engine, GOMOKU_SETTING_THREADS, choice->threads);
}
