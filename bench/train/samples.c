#include "samples.h"

#include "eval/tracker.h"
#include "movegen/movegen.h"
#include "movegen/quick_vcf.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 32 * LONGEST_GAME, VCF_FOURS = 12, VCF_NODES = 60, HELD_OUT_SHARE = 50 };

static int find_league(const sample_set *set, const game *played) {
    int index = 0;
    while (index < set->league_count &&
           (gomoku_board_rule(set->leagues[index]->board) != played->rule ||
            gomoku_board_width(set->leagues[index]->board) != played->size))
        index++;
    return index;
}

static league *provide_league(sample_set *set, const game *played) {
    int index = find_league(set, played);
    if (index < set->league_count)
        return set->leagues[index];
    league *added = index < MOST_LEAGUES ? calloc(1, sizeof *added) : NULL;
    if (!added || !(added->board = board_for(played))) {
        free(added);
        return NULL;
    }
    gomoku_position_init(&added->position, added->log);
    gomoku_position_load(&added->position, added->board);
    for (int side = 0; side < 2; side++)
        gomoku_feature_map_build(added->maps[side], &added->position.tables, played->rule,
                                 GOMOKU_BLACK + side, NULL);
    return set->leagues[set->league_count++] = added;
}

static void *with_room(void *items, size_t *room, size_t needed, size_t item_size) {
    if (needed <= *room)
        return items;
    void *grown = realloc(items, 2 * needed * item_size);
    if (grown)
        *room = 2 * needed;
    return grown;
}

/* The search settles every other position without asking the network. */
static bool is_quiet(gomoku_position *position) {
    gomoku_quick_vcf vcf = {.most_fours = VCF_FOURS, .budget = VCF_NODES};
    return gomoku_position_count(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE) ==
               0 &&
           gomoku_quick_vcf_search(position, &vcf) == 0;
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
    league *in = provide_league(set, played);
    game *games = with_room(set->games, &set->game_room, set->game_count + 1, sizeof *games);
    set->games = games ? games : set->games;
    sample *samples =
        with_room(list->items, &list->room, list->count + LONGEST_GAME, sizeof *samples);
    list->items = samples ? samples : list->items;
    if (!in || !games || !samples)
        return "out of memory, or too many rules and sizes";

    float chances[LONGEST_GAME];
    label(played, set->foresight, chances);
    gomoku_board_clear(in->board);
    gomoku_position_load(&in->position, in->board);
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
    int side = gomoku_side(in->position.turn);
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        uint64_t window = gomoku_position_window(&in->position, cell, direction);
        uint32_t indices = gomoku_line_indices(&in->position.tables, gomoku_window_line(window, 0));
        described->features[cell][direction][side] = in->maps[0][indices & 0xffff];
        described->features[cell][direction][!side] = in->maps[1][indices >> 16];
    }
}

void describe_sample(sample_set *set, sample chosen, example *described) {
    const game *played = &set->games[chosen.game];
    league *in = set->leagues[find_league(set, played)];
    const gomoku_position *position = &in->position;
    /* The position is loaded from the stones and the turn alone. */
    memset(in->board->stones, GOMOKU_EMPTY, (size_t)(played->size * played->size));
    for (int ply = 0; ply < chosen.ply; ply++)
        in->board->stones[played->turns[ply].played] = (uint8_t)(GOMOKU_BLACK + ply % 2);
    in->board->turn = GOMOKU_BLACK + chosen.ply % 2;
    gomoku_position_load(&in->position, in->board);
    described->position = position;
    described->ruling = gomoku_ruling_of(played->rule, position->turn);
    described->chance = chosen.chance;
    described->score = played->turns[chosen.ply].score;

    uint32_t awake[GOMOKU_MAX_SIZE];
    gomoku_find_awake_rows(position, awake);
    int count = 0;
    for (int y = 0; y < played->size; y++)
        count += gomoku_row_list(y, awake[y] & position->empty_rows[y], described->awake + count);
    described->awake_count = count;
    for (int index = 0; index < count; index++)
        describe_cell(in, described->awake[index], described);

    gomoku_demand demand;
    int best_cell = gomoku_cell_of(&position->rules, played->turns[chosen.ply].best);
    described->candidate_count =
        gomoku_movegen_candidates(position, described->candidates, &demand);
    described->best = -1;
    for (int index = 0; index < described->candidate_count; index++) {
        int cell = described->candidates[index];
        if (!gomoku_rows_have(awake, cell))
            describe_cell(in, cell, described);
        if (cell == best_cell)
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
    for (int index = 0; index < set->league_count; index++) {
        gomoku_board_destroy(set->leagues[index]->board);
        free(set->leagues[index]);
    }
    free(set->games);
    free(set->learned.items);
    free(set->held_out.items);
}
