/* The command line, and the choice between the two protocols. */
#include "files.h"
#include "output.h"
#include "protocol/protocols.h"
#include "protocol/scan.h"
#include "seed.h"

#include <stdlib.h>

static const char *without_folder(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

/* Returns the bytes that the brain now uses, or NULL after reporting why it cannot. */
static void *load_weights(const brain_table *brain, const char *program, const char *path) {
    struct file_message message;
    size_t size;
    void *weights = read_file(path, &size, &message);
    gomoku_status status = weights ? brain->use_weights(brain->context, weights, size) : GOMOKU_OK;
    if (!weights)
        report_error(program, "%s", message.text);
    if (status == GOMOKU_OK)
        return weights;
    report_error(program, "%s: %s", path, gomoku_status_text(status));
    free(weights);
    return NULL;
}

int brain_main(const brain_table *brain, int argc, char **argv) {
    brain_session session = {.brain = brain};
    settings_init(&session.settings);
    bool use_pipe = false, use_files = false;
    int64_t seed = -1;
    const char *weights_path = NULL;
    const struct command_option end = END_OF_OPTIONS;
    const struct command_option weights_option = TEXT_OPTION(
        "--weights", "FILE", "the network's weights (default: built in)", &weights_path);
    const struct command_option options[] = {
        FLAG_OPTION("--pipe", "answer commands from standard input (the default)", &use_pipe),
        FLAG_OPTION("--files",
                    "make one move by the old protocol of PLOCHA.DAT and\n"
                    "TAH.DAT: the default if that board is here and the\n"
                    "program's name does not start with pbrain-",
                    &use_files),
        CUSTOM_OPTION("--level", "N", "playing strength, from 1 to 10, such as 3.5 (default: 10)",
                      read_level, &session.settings.brain.fine_level),
        SEED_OPTION(&seed),
        brain->use_weights ? weights_option : end,
        end,
    };
    const struct command command = {
        .name = argc > 0 ? without_folder(argv[0]) : "pbrain-",
        .summary = "A brain for Gomocup managers and Yixin-Board. Try START 15, then BEGIN.",
        .options = options,
    };
    parse_command_line(&command, argc, argv);
    settings_set(&session.settings, "fine_level", session.settings.brain.fine_level);
    if (use_pipe && use_files)
        usage_error(command.name, "choose one of --pipe and --files");
    if (seed >= 0)
        settings_set(&session.settings, "seed", seed);
    /* The name alone cannot decide: Yixin-Board talks through pipes to one named "engine". */
    if (!use_pipe && !scan_starts_with(command.name, "pbrain-") && file_protocol_is_offered())
        use_files = true;

    void *weights = weights_path ? load_weights(brain, command.name, weights_path) : NULL;
    if (weights_path && !weights)
        return EXIT_FAILURE;
    int status = use_files ? file_protocol_run(&session) : pipe_protocol_run(&session);
    session_end(&session);
    free(weights);
    return finish_output(command.name, status);
}
