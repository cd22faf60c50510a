/* Command lines, read from a table that also gives the --help text. */
#ifndef EXAMPLES_COMMAND_LINE_OPTIONS_H
#define EXAMPLES_COMMAND_LINE_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The exit status after a bad command line. */
enum { EXIT_USAGE = 2 };

struct command_option;

/* Stores `text` in the option's target. Returns NULL, or what it expected: "a whole number". */
typedef const char *option_reader(const struct command_option *option, const char *text);

struct command_option {
    const char *name;  /* "--level" */
    const char *value; /* "N" in the help; NULL if the option takes no value */
    const char *help;
    option_reader *read;
    void *target;
    int64_t least, most; /* the range of a number */
    const char *alias;   /* "-o", or NULL */
};

option_reader read_flag;    /* into a bool */
option_reader read_text;    /* into a const char * */
option_reader read_integer; /* into an int64_t */
option_reader read_level;   /* such as 3 or 3.5, into an int64_t, as GOMOKU_SETTING_FINE_LEVEL */

enum { MAX_LEVEL = 10, FINE_LEVELS_IN_LEVEL = 100 };

/* Rows for a table of options. */
#define FLAG_OPTION(name, help, target)                                                            \
    { name, NULL, help, read_flag, target, 0, 0, NULL }
#define TEXT_OPTION(name, value, help, target)                                                     \
    { name, value, help, read_text, target, 0, 0, NULL }
#define INTEGER_OPTION(name, value, help, target, least, most)                                     \
    { name, value, help, read_integer, target, least, most, NULL }
#define CUSTOM_OPTION(name, value, help, read, target)                                             \
    { name, value, help, read, target, 0, 0, NULL }
#define END_OF_OPTIONS                                                                             \
    { NULL, NULL, NULL, NULL, NULL, 0, 0, NULL }

struct command {
    const char *name;                     /* "gomoku play" */
    const char *operands;                 /* "[FILE]" in the help, or NULL */
    const char *summary;                  /* printed under the usage line */
    const struct command_option *options; /* up to END_OF_OPTIONS */
    int least_operands, most_operands;
};

/*
 * Reads argv[1] onwards: `--name value`, `--name=value` and operands in any order, and only
 * operands after `--`. Moves the operands to argv[1] onwards and returns their number.
 * It calls expect_failed_writes(), since every program starts here.
 * Exits with 0 after --help or --version, and as usage_error() does after a mistake.
 */
int parse_command_line(const struct command *command, int argc, char **argv);

/* Reads one value. If it is bad, `error` receives words to follow the option's name. */
bool apply_option(const struct command_option *option, const char *text, char *error,
                  size_t error_size);

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

/* Prints "PROGRAM: message" to standard error, and returns EXIT_FAILURE. */
int report_error(const char *program, const char *format, ...) PRINTF_LIKE(2);

/* Prints the same and points to --help, then exits with EXIT_USAGE. */
_Noreturn void usage_error(const char *program, const char *format, ...) PRINTF_LIKE(2);

/* Reads a decimal number from `least` to `most` with nothing around it. */
bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *value);

#endif
