/* `gomoku convert`: writes a record in another format. */
#include "commands.h"
#include "files.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>

#define PROGRAM "gomoku convert"
#define READ_ONLY_FORMATS "renlib, playok, rif, sav, pos, c5 or diagram"

struct conversion {
    const char *input, *output, *encoding;
    int32_t from, to;
    int64_t game; /* from 1, or 0 for all */
    struct board_choice board;
};

static const char *read_input_format(const struct command_option *option, const char *text) {
    bool valid = gomoku_format_parse(text, option->target) == GOMOKU_OK;
    return valid ? NULL : "sgf, psq, rec, moves, offsets, " READ_ONLY_FORMATS;
}

static const char *read_output_format(const struct command_option *option, const char *text) {
    bool valid =
        !read_input_format(option, text) && gomoku_format_is_writable(*(int32_t *)option->target);
    return valid ? NULL : "sgf, psq, rec, moves or offsets";
}

/* The name goes into the output, where a misspelt one would be of no use to anybody. */
static const char *read_encoding(const struct command_option *option, const char *text) {
    iconv_t converter = iconv_open("UTF-8", text);
    if ((intptr_t)converter == -1)
        return "the name of an encoding, such as GBK or windows-1251";
    iconv_close(converter);
    return read_text(option, text);
}

static struct conversion read_command_line(int argc, char **argv) {
    struct conversion wanted = {.output = "-", .board = NO_BOARD_CHOICE};
    const struct command_option options[] = {
        CUSTOM_OPTION("--to", "FORMAT",
                      "sgf, psq, rec, moves or offsets (default: by -o, else sgf)",
                      read_output_format, &wanted.to),
        {"--output", "FILE", "write here, not to standard output", read_text, &wanted.output, 0, 0,
         "-o"},
        CUSTOM_OPTION("--from", "FORMAT", "also " READ_ONLY_FORMATS, read_input_format,
                      &wanted.from),
        INTEGER_OPTION("--game", "N", "convert only this game of the file", &wanted.game, 1,
                       INT32_MAX),
        CUSTOM_OPTION("--encoding", "NAME", "of the text, if the file states none or a false one",
                      read_encoding, &wanted.encoding),
        RULE_OPTION(&wanted.board),
        SIZE_OPTION(&wanted.board),
        END_OF_OPTIONS,
    };
    const struct command command = {
        .name = PROGRAM,
        .operands = "FILE",
        .summary = "Convert a game record, whose content tells its format; - is standard input.\n"
                   "--rule and --size supply what the file does not state.",
        .options = options,
        .least_operands = 1,
        .most_operands = 1,
    };
    parse_command_line(&command, argc, argv);
    wanted.input = argv[1];
    if (wanted.to == GOMOKU_FORMAT_DETECT)
        wanted.to = format_of_path(wanted.output);
    return wanted;
}

/* Prints the message, if there is one, and passes on whether the step went well. */
static bool tell(bool succeeded, const struct file_message *message) {
    if (*message->text)
        report_error(PROGRAM, "%s%s", succeeded ? "warning: " : "", message->text);
    return succeeded;
}

static bool check_game(const char *path, const gomoku_record *record, int32_t game) {
    struct file_message message = {""};
    gomoku_board *board = play_main_line(path, record, game, &message);
    bool played = board != NULL;
    gomoku_board_destroy(board);
    return tell(played, &message);
}

static bool convert(const struct conversion *wanted, const gomoku_record *record) {
    int32_t count = gomoku_record_game_count(record), chosen = (int32_t)wanted->game - 1;
    bool all = wanted->game == 0;
    if (all && count > 1 && (wanted->to == GOMOKU_FORMAT_PSQ || wanted->to == GOMOKU_FORMAT_REC)) {
        report_error(PROGRAM, "%s has %d games, and a .%s file holds one: choose it with --game N",
                     wanted->input, (int)count, gomoku_format_name(wanted->to));
        return false;
    }
    for (int32_t game = all ? 0 : chosen; game < (all ? count : chosen + 1); game++)
        if (!check_game(wanted->input, record, game))
            return false;
    struct file_message message;
    bool saved =
        save_record(wanted->output, record, all ? GOMOKU_ALL_GAMES : chosen, wanted->to, &message);
    return tell(saved, &message);
}

int convert_command(int argc, char **argv) {
    struct conversion wanted = read_command_line(argc, argv);
    gomoku_record_options options = record_options(&wanted.board);
    options.format = wanted.from;
    options.encoding = wanted.encoding;
    struct file_message message;
    gomoku_record *record = open_record(wanted.input, &options, &message);
    bool converted = tell(record != NULL, &message) && convert(&wanted, record);
    gomoku_record_destroy(record);
    return converted ? EXIT_SUCCESS : EXIT_FAILURE;
}
