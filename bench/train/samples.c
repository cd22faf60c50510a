#include "samples.h"

#include "eval/tracker.h"
#include "movegen/movegen.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 32 * LONGEST_GAME, HELD_OUT_SHARE = 50 };

static void *with_room(void *items, size_t *room, size_t needed, size_t item_size) {
    if (needed <= *room)
        return items;
    void *grown = realloc(items, 2 * needed * item_size);
    if (grown)
        *room = 2 * needed;
    return grown;
}

/* Blends each score with those after it, for as long as the game followed the search's moves. */
static void label(const game *played, float foresight, float *chances) {
    for (int ply = played->length - 1; ply >= 0; ply--) {
        game_move now = played->turns[ply];
        chances[ply] = (float)gomoku_score_to_win_chance(now.score);
        if (ply + 1 < played->length && now.played == now.best &&
            abs(now.score) <= GOMOKU_SCORE_MAX_ESTIMATE)
            chances[ply] += foresight * (1 - chances[ply + 1] - chances[ply]);
    }
}

static const char *add_game(sample_set *set, const game *played, sample_list *list) {
    game *games = with_room(set->games, &set->game_room, set->game_count + 1, sizeof *games);
    set->games = games ? games : set->games;
    sample *samples =
        with_room(list->items, &list->room, list->count + LONGEST_GAME, sizeof *samples);
    list->items = samples ? samples : list->items;
    if (!games || !samples)
        return "out of memory";

    float chances[LONGEST_GAME];
    label(played, set->foresight, chances);
    league *in = load_position(&set->leagues, played, 0);
    for (int ply = 0; ply < played->length; ply++) {
        game_move now = played->turns[ply];
        if (gomoku_board_play(in->board, now.played) != GOMOKU_OK)
            return "the game has an illegal move";
        if (now.best != GOMOKU_MOVE_NONE && is_quiet(&in->position))
            samples[list->count++] =
                (sample){(uint32_t)set->game_count, (uint16_t)ply, chances[ply]};
        gomoku_position_play(&in->position, gomoku_cell_of(&in->position.rules, now.played));
    }
    games[set->game_count++] = *played;
    return NULL;
}

const char *add_shard(sample_set *set, const char *path, size_t *line) {
    *line = 0;
    FILE *file = fopen(path, "r");
    if (!file)
        return strerror(errno);
    char text[LONGEST_LINE];
    const char *fault = NULL;
    *line = 1;
    if (!fgets(text, sizeof text, file) ||
        strncmp(text, SHARD_HEADER, strlen(SHARD_HEADER) - 1) != 0)
        fault = "this is not a shard of self-play games";
    while (!fault && fgets(text, sizeof text, file)) {
        game played;
        sample_list *list = ++*line % HELD_OUT_SHARE == 0 ? &set->held_out : &set->learned;
        if (text[strspn(text, " \r\n")])
            fault =
                parse_game(text, &played) ? add_game(set, &played, list) : "the game is malformed";
    }
    if (ferror(file))
        fault = strerror(errno);
    fclose(file);
    return fault;
}

void clear_samples(sample_set *set) {
    set->game_count = set->learned.count = set->held_out.count = 0;
}

static void describe_cell(const league *in, int cell, example *described) {
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        find_line_features(in, gomoku_position_window(&in->position, cell, direction),
                           described->features[cell][direction]);
}

void describe_position(const game *played, int ply, example *described) {
    const league *in = load_position(&described->leagues, played, ply);
    const gomoku_position *position = described->position = &in->position;
    described->ruling = gomoku_ruling_of(played->rule, position->turn);

    uint32_t awake[GOMOKU_MAX_SIZE];
    gomoku_find_awake_rows(position, awake);
    int count = 0;
    for (int y = 0; y < played->size; y++)
        count += gomoku_row_list(y, awake[y] & position->empty_rows[y], described->awake + count);
    described->awake_count = count;
    for (int index = 0; index < count; index++)
        describe_cell(in, described->awake[index], described);

    gomoku_demand demand;
    described->candidate_count =
        gomoku_movegen_candidates(position, described->candidates, &demand);
    for (int index = 0; index < described->candidate_count; index++)
        if (!gomoku_rows_have(awake, described->candidates[index]))
            describe_cell(in, described->candidates[index], described);
}

void describe_sample(const sample_set *set, sample chosen, example *described) {
    const game *played = &set->games[chosen.game];
    describe_position(played, chosen.ply, described);
    described->chance = chosen.chance;
    described->score = played->turns[chosen.ply].score;
    described->best = -1;
    int best_cell = gomoku_cell_of(&described->position->rules, played->turns[chosen.ply].best);
    for (int index = 0; index < described->candidate_count; index++) {
        described->shares[index] = (float)(described->candidates[index] == best_cell);
        if (described->candidates[index] == best_cell)
            described->best = index;
    }
}

void describe_features(gomoku_feature_parts parts[GOMOKU_FEATURES]) {
    gomoku_shape_tables tables;
    gomoku_feature_map map;
    for (int rule = 0; rule <= GOMOKU_RULE_CARO; rule++) {
        if (!gomoku_rule_name(rule))
            continue;
        gomoku_shape_tables_build(&tables, &(gomoku_rules){rule, 15, 15, 5});
        for (int colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++)
            gomoku_feature_map_build(map, &tables, rule, colour, parts);
    }
}

void free_samples(sample_set *set) {
    free_leagues(&set->leagues);
    free(set->games);
    free(set->learned.items);
    free(set->held_out.items);
}
