/* Reading a results file. Every game is replayed, so a damaged line cannot pass for a result. */
#include "results.h"

#include "board_options.h"
#include "files.h"
#include "printable.h"
#include "program.h"
#include "text_lines.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIELD_KIND,
    FIELD_NUMBER,
    FIELD_BLACK,
    FIELD_WHITE,
    FIELD_OPENING,
    FIELD_MOVES,
    FIELD_TIMES,
    FIELD_NOTE,
    FIELD_ENDING,
    FIELD_WINNER,
    FIELD_COUNT
};

struct reader {
    const char *path;
    char *text, *next, *end;
    int line;
    char *line_start;
    bool line_is_ended;
    const char *fields[FIELD_COUNT + 1]; /* "" past the last; one more than a line may have */
};

static _Noreturn void reject(const struct reader *reader, const char *cause) {
    give_up("%s:%d: %s", reader->path, reader->line, cause);
}

static void split_fields(struct reader *reader, char *line) {
    for (int i = 0; i <= FIELD_COUNT; i++) {
        char *field = line + strspn(line, " "), *end = line + strcspn(line, "\t");
        line = *end ? end + 1 : end;
        while (end > field && end[-1] == ' ')
            end--;
        *end = '\0';
        reader->fields[i] = field + (*field == '\'' && needs_apostrophe(field + 1));
        /* These texts reach the terminal and other files. */
        make_printable(field, "");
    }
}

/* Moves to the next line that is neither blank nor a comment. */
static bool next_line(struct reader *reader) {
    while (reader->next < reader->end) {
        char *line = reader->line_start = reader->next;
        char *end = pass_line(&reader->next, reader->end);
        reader->line_is_ended = end < reader->end;
        *end = '\0';
        reader->line++;
        if (line + strspn(line, " \t") < end && *line != '#') {
            split_fields(reader, line);
            return true;
        }
    }
    return false;
}

static bool is_kind(const struct reader *reader, const char *kind) {
    return strcmp(reader->fields[FIELD_KIND], kind) == 0;
}

static const char *header_value(struct reader *reader, const char *kind) {
    if (!next_line(reader) || !is_kind(reader, kind))
        give_up("%s:%d: expected a line that starts with '%s' and a tab", reader->path,
                reader->line, kind);
    return reader->fields[1];
}

static void read_header(struct reader *reader, struct results *results) {
    if (!next_line(reader) || !is_kind(reader, PROGRAM))
        give_up("%s is not a results file, which is UTF-8 and starts with '" PROGRAM "' and a tab",
                reader->path);
    int64_t version = 0;
    if (!parse_integer(reader->fields[1], 1, INT64_MAX, &version))
        reject(reader, "expected the format's version as the second field");
    if (version > 1)
        reject(reader, "this version of the results format needs a later " PROGRAM);

    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    if (gomoku_rule_parse(header_value(reader, "rule"), &options.rule) != GOMOKU_OK)
        reject(reader, "there is no such rule");
    if (!parse_size(header_value(reader, "size"), &options.width, &options.height) ||
        results_set_board(results, options) != GOMOKU_OK)
        reject(reader, "there is no such board size");
    if (!parse_integer(header_value(reader, "draw-at"), 0, GOMOKU_MAX_POINTS, &results->draw_at))
        reject(reader, "draw-at is not a number of points");
    const char *schedule = header_value(reader, "schedule");
    results->gauntlet = strcmp(schedule, "gauntlet") == 0;
    if (!results->gauntlet && strcmp(schedule, "round-robin") != 0)
        reject(reader, "the schedule is neither round-robin nor gauntlet");
    snprintf(results->openings, sizeof results->openings, "%s", header_value(reader, "openings"));
    if (!parse_integer(header_value(reader, "seed"), 0, INT64_MAX, &results->seed))
        reject(reader, "the seed is not a whole number");
}

static void read_engine(const struct reader *reader, struct results *results) {
    if (results->engine_count == MAX_ENGINES)
        reject(reader, "there are too many engines");
    snprintf(results->names[results->engine_count], MAX_NAME, "%s", reader->fields[1]);
    make_printable(results->names[results->engine_count], ""); /* a long one is cut */
    snprintf(results->descriptions[results->engine_count++], MAX_DESCRIPTION, "%s",
             reader->fields[2]);
}

/* Reads the fields alone. Returns NULL, or what is wrong. */
static const char *parse_game(const struct reader *reader, struct game *game) {
    const char *const *fields = reader->fields;
    if (!is_kind(reader, "game"))
        return "expected a game; several files are joined with '" PROGRAM " merge'";
    if (!*fields[FIELD_WINNER] || *fields[FIELD_COUNT])
        return "a game needs 10 fields with tabs between";
    int64_t number = 0, black = 0, white = 0, opening_length = 0;
    if (!parse_integer(fields[FIELD_NUMBER], 1, MAX_GAMES, &number) ||
        !parse_integer(fields[FIELD_BLACK], 1, MAX_ENGINES, &black) ||
        !parse_integer(fields[FIELD_WHITE], 1, MAX_ENGINES, &white) ||
        !parse_integer(fields[FIELD_OPENING], 0, GOMOKU_MAX_POINTS, &opening_length))
        return "the game's number, engines or opening length are not numbers in range";
    *game = (struct game){.number = (int)number - 1,
                          .black = (int)black - 1,
                          .white = (int)white - 1,
                          .opening_length = (int)opening_length,
                          .moves = fields[FIELD_MOVES],
                          .times = fields[FIELD_TIMES],
                          .note = fields[FIELD_NOTE]};
    while (strcmp(fields[FIELD_ENDING], ending_names[game->ending]) != 0)
        if (++game->ending == ENDING_COUNT)
            return "there is no such ending";
    if (strcmp(fields[FIELD_WINNER], "none") != 0 &&
        gomoku_colour_parse(fields[FIELD_WINNER], &game->winner) != GOMOKU_OK)
        return "the winner is not black, white or none";
    return NULL;
}

/* Returns -1 unless the text is numbers with one space between. */
static int count_times(const char *times) {
    int count = 0;
    for (; *times; count++) {
        size_t digits = strspn(times, "0123456789");
        if (digits == 0 || digits > 12)
            return -1;
        times += digits + (times[digits] == ' ');
    }
    return count;
}

static bool ending_fits(const struct results *results, const struct game *game,
                        const gomoku_board *board) {
    if (game->ending >= FIRST_FORFEIT)
        return game->winner && gomoku_board_ending(board) == GOMOKU_ENDING_NONE;
    if (game->winner != gomoku_board_winner(board))
        return false;
    if (game->ending == ENDING_DRAW)
        return !game->winner && gomoku_board_empty_count(board) <= results->draw_at;
    return gomoku_board_ending(board) ==
           (game->ending == ENDING_LINE ? GOMOKU_ENDING_LINE : GOMOKU_ENDING_FOUL);
}

static const char *check_game(const struct results *results, const struct game *game,
                              gomoku_board *board) {
    int engines[2];
    scheduled_engines(results, game->number, engines);
    if (!(game->black == engines[0] && game->white == engines[1]) &&
        !(game->black == engines[1] && game->white == engines[0]))
        return "these engines do not meet in the game of this number";
    gomoku_status status = replay_game(results, game, board);
    if (status != GOMOKU_OK)
        return gomoku_status_text(status);
    int times = count_times(game->times);
    if (times < 0 || game->opening_length + times != gomoku_board_move_count(board))
        return "there is not one time for each move after the opening";
    return ending_fits(results, game, board) ? NULL : "the moves do not lead to this result";
}

static void read_games(struct reader *reader, struct results *results) {
    gomoku_board *board = empty_board_of(results);
    do {
        struct game game;
        const char *problem = parse_game(reader, &game);
        if (problem && !reader->line_is_ended) {
            report_error(PROGRAM, "%s:%d: ignoring a last line that was cut short", reader->path,
                         reader->line);
            results->sound_length = (size_t)(reader->line_start - reader->text);
            break;
        }
        if (problem || (problem = check_game(results, &game, board)))
            reject(reader, problem);
        if (!results_add(results, &game))
            reject(reader, "an earlier line has another game of this number");
    } while (next_line(reader));
    gomoku_board_destroy(board);
}

struct results *results_read(const char *path) {
    struct results *results = results_create();
    struct file_message message;
    char *start = NULL, *text = read_text_file(path, &results->sound_length, &start, &message);
    if (!text)
        give_up("%s", message.text);
    struct reader reader = {path, text, start, text + results->sound_length,
                            0,    NULL, false, {NULL}};

    read_header(&reader, results);
    bool more = false;
    while ((more = next_line(&reader)) && is_kind(&reader, "engine"))
        read_engine(&reader, results);
    if (results->engine_count < 2)
        reject(&reader, "expected two engines or more");
    if (more)
        read_games(&reader, results);
    free(text);
    return results;
}
