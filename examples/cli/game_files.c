#include "game.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct path expand_home(const char *path) {
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    struct path expanded;
    snprintf(expanded.text, sizeof expanded.text, "%s%s", home ? home : "", home ? path + 1 : path);
    return expanded;
}

/* Standard input and output are the dialogue itself. */
static bool is_file_name(struct game *game, const char *path) {
    if (*path && strcmp(path, "-") != 0)
        return true;
    game_say(game, "Give the name of a file.");
    return false;
}

static bool is_same_file(const char *path, const struct game_file *file) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(expand_home(file->path.text).text, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

static struct game_file file_of(const struct game *game, const char *path, int32_t index) {
    struct game_file file = {.game = game->games_started, .index = index};
    snprintf(file.path.text, sizeof file.path.text, "%s", path);
    return file;
}

bool game_has_own_file(const struct game *game) {
    return game->saved.game == game->games_started;
}

void game_note_source(struct game *game, const char *path, int32_t index) {
    if (strcmp(path, "-") != 0)
        game->loaded = file_of(game, path, index);
}

/* What is to be written, and whether that loses any of what the file holds. */
struct draft {
    gomoku_record *record;
    int32_t format, index;
    bool loses;
};

static bool is_written_as(const struct draft *draft, const char *text) {
    gomoku_record_report report;
    char *written = record_text(draft->record, GOMOKU_ALL_GAMES, draft->format, &report);
    bool same = written && strcmp(written, text) == 0;
    free(written);
    return same;
}

/* The file is read anew, since another program may have added to it. */
static void reopen(const struct game *game, const char *path, struct draft *draft) {
    size_t size = 0;
    char *text = read_file(path, &size, &(struct file_message){""});
    gomoku_record_options options = record_options(&game->given_board);
    gomoku_record_report report;
    gomoku_record_report_init(&report, sizeof report);
    if (text && gomoku_record_read(text, size, &options, &draft->record, &report) == GOMOKU_OK) {
        draft->format = gomoku_format_is_writable(report.format) ? report.format : draft->format;
        draft->loses =
            report.format == GOMOKU_FORMAT_SGF
                ? (report.warnings & (GOMOKU_WARNING_CUT_SHORT | GOMOKU_WARNING_IGNORED_TEXT)) != 0
                : !is_written_as(draft, text);
    }
    free(text);
}

/* Leaves the draft with no record if the file cannot take the game beside its own. */
static void merge_with_file(const struct game *game, const char *path, struct draft *draft) {
    reopen(game, path, draft);
    draft->index = game->loaded.game == game->games_started ? game->loaded.index : -1;
    gomoku_record_report report;
    gomoku_record_report_init(&report, sizeof report);
    if (draft->record &&
        game_merge_into(game, draft->format, draft->record, &draft->index) == GOMOKU_OK &&
        gomoku_record_write(draft->record, GOMOKU_ALL_GAMES, draft->format, NULL, 0, NULL,
                            &report) == GOMOKU_ERROR_BUFFER_TOO_SMALL) {
        draft->loses |= (report.omissions & GOMOKU_OMITTED_VARIATIONS) != 0;
        return;
    }
    gomoku_record_destroy(draft->record);
    *draft = (struct draft){.format = format_of_path(path), .loses = true};
}

static void write_draft(struct game *game, const char *path, struct draft *draft, bool is_source) {
    gomoku_status status = GOMOKU_OK;
    if (!draft->record) {
        status = gomoku_record_create(NULL, &draft->record);
        if (status == GOMOKU_OK)
            status = game_append_to(game, draft->format, draft->record);
    }
    struct file_message note = {""};
    if (status != GOMOKU_OK || !save_record(expand_home(path).text, draft->record, GOMOKU_ALL_GAMES,
                                            draft->format, &note)) {
        game_say(game, "Not saved: %s", *note.text ? note.text : gomoku_status_text(status));
        return;
    }
    game_say(game, "Saved %s.%s%s", path, *note.text ? " " : "", note.text);
    game->saved = file_of(game, path, draft->index);
    if (is_source)
        game->loaded = game->saved;
}

void game_save(struct game *game, const char *path, bool may_replace) {
    if (!is_file_name(game, path))
        return;
    struct path file = expand_home(path);
    struct draft draft = {.format = format_of_path(path), .loses = has_content(file.text)};
    bool is_source = draft.loses && is_same_file(file.text, &game->loaded);
    if (is_source)
        merge_with_file(game, file.text, &draft);
    else if (game_has_own_file(game) && is_same_file(file.text, &game->saved))
        draft.loses = false;
    if (draft.loses && !may_replace) {
        snprintf(game->asked_path.text, sizeof game->asked_path.text, "%s", path);
        game_say(game, "Not saved yet: %s %s. Type yes to replace it.", path,
                 is_source ? "would lose part of what it holds" : "exists");
    } else {
        write_draft(game, path, &draft, is_source);
    }
    gomoku_record_destroy(draft.record);
}

void game_load(struct game *game, const char *path) {
    if (!is_file_name(game, path))
        return;
    struct file_message note = {""};
    gomoku_record_options options = record_options(&game->given_board);
    gomoku_game *handle = open_game(expand_home(path).text, &options, 0, &note);
    if (!handle) {
        game_say(game, "Not loaded: %s", note.text);
        return;
    }
    struct game_settings settings = game->settings;
    if (settings.players == 1 && gomoku_game_duty(handle) != GOMOKU_DUTY_OVER)
        settings.colour = GOMOKU_EMPTY;
    if (!game_start(game, &settings, handle))
        return;
    game_note_source(game, path, 0);
    game_say(game, "Loaded %s.%s%s", path, *note.text ? " " : "", note.text);
}
