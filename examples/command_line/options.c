#include "options.h"

#include "output.h"

#include <gomoku/base.h>

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 24 };

static void print_error(const char *program, const char *format, va_list arguments) {
    fflush(stdout);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

int report_error(const char *program, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(program, format, arguments);
    va_end(arguments);
    return EXIT_FAILURE;
}

_Noreturn void usage_error(const char *program, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_error(program, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", program);
    exit(EXIT_USAGE);
}

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value) {
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+']))
        return false;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (errno || *end || number < least || number > most)
        return false;
    *value = number;
    return true;
}

const char *read_flag(const struct command_option *option, const char *text) {
    (void)text;
    *(bool *)option->target = true;
    return NULL;
}

const char *read_text(const struct command_option *option, const char *text) {
    *(const char **)option->target = text;
    return NULL;
}

const char *read_integer(const struct command_option *option, const char *text) {
    bool valid = parse_integer(text, option->least, option->most, option->target);
    return valid ? NULL : "a whole number";
}

const char *read_level(const struct command_option *option, const char *text) {
    char *end = NULL;
    double level = strtod(text, &end);
    if (*end || text[strspn(text, "0123456789.+")] || level < 1 || level > MAX_LEVEL)
        return "a number from 1 to 10, such as 3 or 3.5";
    *(int64_t *)option->target = (int64_t)(2 * FINE_LEVELS_IN_LEVEL * level + 1) / 2;
    return NULL;
}

static void print_option(const struct command_option *option) {
    int column =
        printf("  %s%s%s %s", option->alias ? option->alias : "", option->alias ? ", " : "",
               option->name, option->value ? option->value : "");
    if (column >= HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    for (const char *line = option->help; *line; column = 0) {
        int length = (int)strcspn(line, "\n");
        printf("%*s%.*s\n", HELP_COLUMN - column, "", length, line);
        line += length + (line[length] == '\n');
    }
}

static void print_help(const struct command *command) {
    printf("Usage: %s [OPTION]...%s%s\n%s\n\nOptions:\n", command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    for (const struct command_option *option = command->options; option->name; option++)
        print_option(option);
    print_option(&(struct command_option){.name = "--version", .help = "print the version"});
    print_option(
        &(struct command_option){.name = "--help", .alias = "-h", .help = "print this help"});
}

static bool is_named(const char *name, const char *word, size_t length) {
    return name && strlen(name) == length && strncmp(name, word, length) == 0;
}

static const struct command_option *find_option(const struct command *command, const char *word) {
    size_t length = strcspn(word, "=");
    for (const struct command_option *option = command->options; option->name; option++)
        if (is_named(option->name, word, length) || is_named(option->alias, word, length))
            return option;
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        print_help(command);
    else if (strcmp(word, "--version") == 0)
        printf("%s %s\n", command->name, gomoku_version_string());
    else
        usage_error(command->name, "unknown option '%.*s'", (int)length, word);
    exit(finish_output(command->name, EXIT_SUCCESS));
}

bool apply_option(const struct command_option *option, const char *text, char *error,
                  size_t error_size) {
    const char *expected = option->read(option, text);
    if (!expected)
        return true;
    char range[64] = "";
    if (option->most == INT64_MAX)
        snprintf(range, sizeof range, " from %" PRId64 " up", option->least);
    else if (option->least < option->most)
        snprintf(range, sizeof range, " from %" PRId64 " to %" PRId64, option->least, option->most);
    snprintf(error, error_size, "needs %s%s, not '%s'", expected, range, text);
    return false;
}

static void read_value(const char *program, const struct command_option *option, const char *text) {
    char error[512];
    if (!apply_option(option, text, error, sizeof error))
        usage_error(program, "%s %s", option->name, error);
}

int parse_command_line(const struct command *command, int argc, char **argv) {
    expect_failed_writes();
    int operands = 0;
    bool only_operands = false;
    for (int next = 1; next < argc;) {
        char *word = argv[next++];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            argv[++operands] = word;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else {
            const struct command_option *option = find_option(command, word);
            const char *equals = strchr(word, '=');
            if (equals && !option->value)
                usage_error(command->name, "%s takes no value", option->name);
            if (!equals && option->value && next == argc)
                usage_error(command->name, "%s needs a value: %s", option->name, option->value);
            read_value(command->name, option,
                       equals ? equals + 1 : (option->value ? argv[next++] : ""));
        }
    }
    if (operands < command->least_operands)
        usage_error(command->name, "expected %s", command->operands);
    if (operands > command->most_operands)
        usage_error(command->name, "unexpected argument '%s'", argv[command->most_operands + 1]);
    return operands;
}
