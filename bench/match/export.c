#include "export.h"

#include "files.h"
#include "printable.h"
#include "program.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { EXTENSION_LENGTH = 4 };

const char *read_export_path(const struct command_option *option, const char *text) {
    const char *dot = strrchr(text, '.');
    if (!dot || (strcasecmp(dot, ".sgf") != 0 && strcasecmp(dot, ".psq") != 0))
        return "a name that ends in .sgf or .psq";
    return read_text(option, text);
}

void check_export_path(const char *path) {
    char *copy = allocated(strdup(path));
    if (access(dirname(copy), W_OK | X_OK) != 0)
        give_up("cannot write %s: %s", path, strerror(errno));
    free(copy);
}

static void require(gomoku_status status) {
    if (status != GOMOKU_OK)
        give_up("cannot save the games: %s", gomoku_status_text(status));
}

static const char *result_property(const struct game *game) {
    bool black = game->winner == GOMOKU_BLACK;
    if (game->ending == ENDING_DRAW)
        return "0";
    if (game->ending == ENDING_TIME)
        return black ? "B+T" : "W+T";
    return black ? "B+F" : "W+F";
}

static void add_game(gomoku_record *record, const struct results *results,
                     const struct game *game) {
    gomoku_board *board = empty_board_of(results);
    int32_t root = GOMOKU_NODE_NONE;
    require(replay_game(results, game, board));
    require(gomoku_record_add_game(record, board, &root));

    char text[1024];
    snprintf(text, sizeof text, "%d", game->number + 1);
    require(gomoku_record_set_property(record, root, "GN", text));
    require(gomoku_record_set_property(record, root, "PB", results->names[game->black]));
    require(gomoku_record_set_property(record, root, "PW", results->names[game->white]));
    if (gomoku_board_ending(board) == GOMOKU_ENDING_NONE)
        require(gomoku_record_set_property(record, root, "RE", result_property(game)));
    if (game->ending >= FIRST_FORFEIT) {
        snprintf(text, sizeof text, "%s %s",
                 results->names[game->winner == GOMOKU_BLACK ? game->white : game->black],
                 game->note);
        make_printable(text, "");
        require(gomoku_record_set_property(record, root, "GC", text));
    }

    const char *times = game->times;
    int32_t node = root;
    for (int move = 0; *times; move++) {
        node = gomoku_record_child(record, node);
        if (move >= game->opening_length)
            require(gomoku_record_set_time_ms(record, node, next_time(&times)));
    }
    gomoku_board_destroy(board);
}

/* The results file keeps whatever a format leaves out, so that needs no warning. */
static void save(const char *path, gomoku_record *record, int32_t format) {
    struct file_message message;
    if (!save_record(path, record, GOMOKU_ALL_GAMES, format, &message))
        give_up("%s", message.text);
    gomoku_record_destroy(record);
}

static void save_numbered(const char *path, gomoku_record *record, int number) {
    size_t size = strlen(path) + 16;
    int stem = (int)strlen(path) - EXTENSION_LENGTH;
    char *numbered = allocated(malloc(size));
    snprintf(numbered, size, "%.*s-%04d%s", stem, path, number + 1, path + stem);
    save(numbered, record, GOMOKU_FORMAT_PSQ);
    free(numbered);
}

void export_games(const struct results *results, const char *path) {
    gomoku_record *record = NULL;
    for (int number = 0; number < results->capacity; number++) {
        if (!results->games[number])
            continue;
        if (!record)
            require(gomoku_record_create(NULL, &record));
        add_game(record, results, results->games[number]);
        if (format_of_path(path) == GOMOKU_FORMAT_PSQ) {
            save_numbered(path, record, number);
            record = NULL;
        }
    }
    if (record)
        save(path, record, GOMOKU_FORMAT_SGF);
}
