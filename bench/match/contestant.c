#include "contestant.h"

#include "printable.h"
#include "process_command.h"
#include "program.h"

#include <inttypes.h>
#include <string.h>

enum { DEFAULT_TURN_MS = 200, NAME_SUFFIX_ROOM = 4 };

struct contestant default_contestant(void) {
    struct contestant contestant = {.settings = outside_settings_default(),
                                    .memory_mb = 64,
                                    .tolerance_ms = 1000,
                                    .patience_ms = 60000};
    contestant.settings.threads = 1;
    return contestant;
}

bool is_timed(const struct contestant *contestant) {
    return contestant->settings.turn_ms != GOMOKU_NO_LIMIT ||
           contestant->settings.match_ms != GOMOKU_NO_LIMIT;
}

/* A line feed or tab would add a command to the protocol, or a field to the results. */
static bool is_printable(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 0x7f)
            return false;
    return true;
}

const char *read_info(const struct command_option *option, const char *text) {
    struct contestant *contestant = option->target;
    const char *space = strchr(text, ' ');
    if (!space || space == text || !space[strspn(space, " ")] || !is_printable(text))
        return "a key, a space and a value on one line";
    if (contestant->settings.info_count == MAX_INFO)
        return "at most 32 settings for an engine";
    contestant->info[contestant->settings.info_count++] = text;
    return NULL;
}

static const char *read_name(const struct command_option *option, const char *text) {
    size_t length = strlen(text);
    if (length == 0 || length >= MAX_NAME || text[0] == ' ' || text[length - 1] == ' ')
        return "1 to 63 bytes, with no space at either end";
    return read_text(option, text);
}

/* The length of the key if the operand is KEY=VALUE, else 0. A path with a slash never is. */
static size_t key_length(const char *operand) {
    size_t length = strcspn(operand, "=/ ");
    return operand[length] == '=' ? length : 0;
}

static void read_setting(struct contestant *contestant, const char *operand) {
    const struct command_option options[] = {
        CUSTOM_OPTION("--name", "NAME", "", read_name, &contestant->name),
        CONTESTANT_OPTIONS(contestant), END_OF_OPTIONS};
    int length = (int)key_length(operand);
    const char *value = operand + length + 1;
    for (const struct command_option *option = options; option->name; option++) {
        const char *key = option->name + strlen("--");
        if (strncmp(key, operand, length) != 0 || key[length])
            continue;
        char error[512];
        if (option->value && !apply_option(option, value, error, sizeof error))
            usage_error(PROGRAM, "%s %s", key, error);
        if (!option->value && strcmp(value, "yes") != 0 && strcmp(value, "no") != 0)
            usage_error(PROGRAM, "%s needs yes or no, not '%s'", key, value);
        if (!option->value)
            *(bool *)option->target = *value == 'y';
        return;
    }
    usage_error(PROGRAM, "unknown engine setting '%.*s'", length, operand);
}

static void complete_settings(struct contestant *contestant) {
    outside_settings *settings = &contestant->settings;
    settings->info = contestant->info;
    settings->memory = contestant->memory_mb << 20;
    if (settings->increment_ms != GOMOKU_NO_LIMIT && settings->match_ms == GOMOKU_NO_LIMIT)
        usage_error(PROGRAM, "--increment needs --clock");
    if (!is_timed(contestant) && settings->nodes == GOMOKU_NO_LIMIT &&
        settings->depth == GOMOKU_NO_LIMIT)
        settings->turn_ms = DEFAULT_TURN_MS;
}

/* The words of the command without their folders or "pbrain-", as many as fit. */
static void derive_name(const char *text, char *name) {
    static const char prefix[] = "pbrain-";
    struct process_command command;
    const char *problem = parse_process_command(text, &command);
    if (problem)
        give_up("engine '%s' could not be started: %s", text, problem);
    for (char **words = command.words; *words; words++) {
        const char *slash = strrchr(*words, '/'), *word = slash ? slash + 1 : *words;
        if (strncmp(word, prefix, strlen(prefix)) == 0)
            word += strlen(prefix);
        size_t length = strlen(name);
        if (*word && length + strlen(word) + NAME_SUFFIX_ROOM < MAX_NAME / 2)
            snprintf(name + length, MAX_NAME - length, "%s%s", length ? " " : "", word);
    }
    if (!*name)
        snprintf(name, MAX_NAME, "engine");
}

static void name_contestant(const struct contestant *contestant, struct results *results,
                            int index) {
    char *name = results->names[index];
    if (contestant->name)
        snprintf(name, MAX_NAME, "%s", contestant->name);
    else
        derive_name(contestant->command, name);
    make_printable(name, "");
    for (int other = 0; other < index; other++) {
        if (strcmp(name, results->names[other]) != 0)
            continue;
        if (contestant->name)
            usage_error(PROGRAM, "two engines are named '%s'", name);
        snprintf(name + strlen(name), MAX_NAME - strlen(name), "#%d", index + 1);
    }
}

/* The command, and each setting that bears on how the engine plays. */
static void describe(const struct contestant *contestant, char *description) {
    const outside_settings *settings = &contestant->settings;
    const struct {
        const char *key;
        int64_t value;
    } limits[] = {{"time", settings->turn_ms},
                  {"clock", settings->match_ms},
                  {"increment", settings->increment_ms},
                  {"nodes", settings->nodes},
                  {"depth", settings->depth},
                  {"memory", contestant->memory_mb},
                  {"threads", settings->threads}};
    FILE *out = allocated(fmemopen(description, MAX_DESCRIPTION, "w"));
    fputs(contestant->command + strspn(contestant->command, " "), out);
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        if (limits[i].value != GOMOKU_NO_LIMIT)
            fprintf(out, " %s=%" PRId64, limits[i].key, limits[i].value);
    for (size_t i = 0; i < settings->info_count; i++)
        fprintf(out, " info='%s'", contestant->info[i]);
    if (ftell(out) >= MAX_DESCRIPTION - 1 || fclose(out) != 0)
        usage_error(PROGRAM, "an engine's command and settings exceed %d bytes", MAX_DESCRIPTION);
    make_printable(description, "");
}

void read_contestants(char **operands, int count, const struct contestant *common,
                      struct contestant *contestants, struct results *results) {
    int engines = 0;
    for (int i = 0; i < count; i++) {
        if (!is_printable(operands[i]))
            usage_error(PROGRAM, "an engine's command or setting has a control character");
        if (key_length(operands[i]) > 0) {
            if (engines == 0)
                usage_error(PROGRAM, "'%s' must follow the engine that it is for", operands[i]);
            read_setting(&contestants[engines - 1], operands[i]);
        } else {
            if (engines == MAX_ENGINES)
                usage_error(PROGRAM, "there are more than %d engines", MAX_ENGINES);
            contestants[engines] = *common;
            contestants[engines++].command = operands[i];
        }
    }
    if (engines < 2)
        usage_error(PROGRAM, "expected two engines or more");
    results->engine_count = engines;
    for (int i = 0; i < engines; i++) {
        complete_settings(&contestants[i]);
        name_contestant(&contestants[i], results, i);
        describe(&contestants[i], results->descriptions[i]);
    }
}
