#include "results.h"

#include "program.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *const ending_names[ENDING_COUNT] = {"line", "foul",  "draw",      "crash",
                                                "time", "flood", "bad-reply", "illegal-move"};

struct results *results_create(void) {
    return allocated(calloc(1, sizeof(struct results)));
}

struct results *results_create_like(const struct results *model) {
    struct results *results = results_create();
    *results = *model;
    results->board = empty_board_of(model);
    results->games = NULL;
    results->capacity = results->game_count = 0;
    return results;
}

void results_destroy(struct results *results) {
    for (int i = 0; i < results->capacity; i++)
        free(results->games[i]);
    free(results->games);
    gomoku_board_destroy(results->board);
    free(results);
}

gomoku_status results_set_board(struct results *results, gomoku_board_options options) {
    options.foul_policy = GOMOKU_FOULS_LOSE;
    return gomoku_board_create(&options, &results->board);
}

gomoku_board *empty_board_of(const struct results *results) {
    gomoku_board *board = NULL;
    gomoku_board_clone(results->board, &board);
    return allocated(board);
}

static char *header_text(const struct results *results) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = allocated(open_memstream(&text, &size));
    write_header(out, results);
    fclose(out);
    for (char *tab = allocated(text); (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return text;
}

void results_require_same(const struct results *a, const char *a_label, const struct results *b,
                          const char *b_label) {
    char *a_text = header_text(a), *b_text = header_text(b);
    for (const char *a_line = a_text, *b_line = b_text; *a_line || *b_line;) {
        int a_length = (int)strcspn(a_line, "\n"), b_length = (int)strcspn(b_line, "\n");
        if (a_length != b_length || strncmp(a_line, b_line, a_length) != 0)
            give_up("%s and %s are different tournaments:\n  %s: %.*s\n  %s: %.*s", a_label,
                    b_label, a_label, a_length, a_line, b_label, b_length, b_line);
        a_line += a_length + 1;
        b_line += b_length + 1;
    }
    free(a_text);
    free(b_text);
}

const struct game *results_game(const struct results *results, int number) {
    return number < results->capacity ? results->games[number] : NULL;
}

static const char *append_text(char **end, const char *text) {
    char *start = *end;
    *end = stpcpy(start, text) + 1;
    return start;
}

/* The copy and its texts are one block. */
static struct game *copy_game(const struct game *game) {
    size_t text_size = strlen(game->moves) + strlen(game->times) + strlen(game->note) + 3;
    struct game *copy = allocated(malloc(sizeof *copy + text_size));
    char *end = (char *)(copy + 1);
    *copy = *game;
    copy->moves = append_text(&end, game->moves);
    copy->times = append_text(&end, game->times);
    copy->note = append_text(&end, game->note);
    return copy;
}

bool results_add(struct results *results, const struct game *game) {
    const struct game *known = results_game(results, game->number);
    if (known)
        return known->black == game->black && known->ending == game->ending &&
               known->winner == game->winner && strcmp(known->moves, game->moves) == 0;
    if (game->number >= results->capacity) {
        int capacity = 2 * (game->number + 1);
        results->games = allocated(realloc(results->games, capacity * sizeof(struct game *)));
        while (results->capacity < capacity)
            results->games[results->capacity++] = NULL;
    }
    results->games[game->number] = copy_game(game);
    results->game_count++;
    return true;
}

int count_pairings(const struct results *results) {
    int count = results->engine_count;
    return results->gauntlet ? count - 1 : count * (count - 1) / 2;
}

/* Pairings run 1-2, 1-3, ..., 2-3, ...; a gauntlet has only those of the first engine. */
void scheduled_engines(const struct results *results, int number, int engines[2]) {
    int first = 0, pairing = number / 2 % count_pairings(results);
    for (; pairing >= results->engine_count - 1 - first; first++)
        pairing -= results->engine_count - 1 - first;
    engines[number % 2] = first;
    engines[1 - number % 2] = first + 1 + pairing;
}

gomoku_status replay_game(const struct results *results, const struct game *game,
                          gomoku_board *board) {
    gomoku_board_copy(board, results->board);
    return gomoku_board_play_moves(board, game->moves, NULL);
}

int64_t next_time(const char **times) {
    char *end = NULL;
    int64_t milliseconds = strtoll(*times, &end, 10);
    *times = end;
    return milliseconds;
}

bool needs_apostrophe(const char *text) {
    text += strspn(text, "'");
    return *text && strchr("=+-@\"", *text);
}

static const char *apostrophe_for(const char *text) {
    return needs_apostrophe(text) ? "'" : "";
}

void write_header(FILE *out, const struct results *results) {
    const gomoku_board *board = results->board;
    fprintf(out, "gomoku-match\t1\n");
    fprintf(out, "rule\t%s\n", gomoku_rule_name(gomoku_board_rule(board)));
    fprintf(out, "size\t%dx%d\n", gomoku_board_width(board), gomoku_board_height(board));
    fprintf(out, "draw-at\t%" PRId64 "\n", results->draw_at);
    fprintf(out, "schedule\t%s\n", results->gauntlet ? "gauntlet" : "round-robin");
    fprintf(out, "openings\t%s\n", results->openings);
    fprintf(out, "seed\t%" PRId64 "\n", results->seed);
    for (int i = 0; i < results->engine_count; i++)
        fprintf(out, "engine\t%s%s\t%s%s\n", apostrophe_for(results->names[i]), results->names[i],
                apostrophe_for(results->descriptions[i]), results->descriptions[i]);
}

/* The winner comes last, and no winner's name starts another's, so a line cut short shows. */
void write_game(FILE *out, const struct game *game) {
    fprintf(out, "game\t%d\t%d\t%d\t%d\t%s\t%s\t%s%s\t%s\t%s\n", game->number + 1, game->black + 1,
            game->white + 1, game->opening_length, game->moves, game->times,
            apostrophe_for(game->note), game->note, ending_names[game->ending],
            game->winner ? gomoku_colour_name(game->winner) : "none");
}
