#include "walks.h"

#include "eval/evaluator.h"
#include "movegen/movegen.h"
#include "platform/random.h"

#include <math.h>

enum { USUAL_LENGTH = 8, DRAW_STEPS = 1 << 20 };

/* Above one, because search meets many bad moves. */
#define TEMPERATURE 1.3F

/* A walk ends once a side's chance is below this, since the rest would teach little. */
#define HOPELESS_CHANCE 0.02F

typedef struct walking {
    const sample_set *set;
    walk *walks;
    const sheet *page;
} walking;

static bool extend(game *path, const gomoku_position *position, int cell) {
    if (path->length == LONGEST_GAME)
        return false;
    path->turns[path->length++].played = (int16_t)gomoku_move_of(&position->rules, cell);
    return true;
}

/* Plays the forced blocks. Returns whether that leads to a quiet position. */
static bool settle(game *path, gomoku_position *position) {
    for (;;) {
        if (gomoku_position_is_dead(position) ||
            gomoku_position_count(position, position->turn, GOMOKU_THREAT_FIVE) > 0)
            return false;
        if (!gomoku_position_count(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE))
            return is_quiet(position);
        gomoku_cell blocks[GOMOKU_MAX_POINTS];
        gomoku_demand demand;
        if (gomoku_movegen_candidates(position, blocks, &demand) == 0 ||
            !extend(path, position, blocks[0]))
            return false;
        gomoku_position_play(position, blocks[0]);
    }
}

static const league *load_walk(void *source, int index, league_table *leagues) {
    const walking *all = source;
    walk *self = &all->walks[index];
    if (self->path.length > 0) {
        league *in = load_position(leagues, &self->path, self->path.length);
        if (settle(&self->path, &in->position))
            return in;
    }
    const sample_list *starts = &all->set->learned;
    sample start = starts->items[gomoku_random_next(&self->random) % starts->count];
    self->path = all->set->games[start.game];
    self->path.length = start.ply;
    return load_position(leagues, &self->path, start.ply);
}

int pose_walks(model *net, const sample_set *set, walk *walks, const sheet *page) {
    return pose_positions(net, load_walk, &(walking){set, walks, page}, page);
}

static void share_out(const float *logits, example *described) {
    int count = described->candidate_count, best = count > 0 ? 0 : -1;
    for (int index = 0; index < count; index++)
        best = logits[index] > logits[best] ? index : best;
    const float least_gap = logf(LEAST_SHARE);
    float sum = 0;
    for (int index = 0; index < count; index++) {
        float gap = logits[index] - logits[best];
        sum += described->shares[index] = gap < least_gap ? 0 : expf(gap);
    }
    for (int index = 0; index < count; index++)
        described->shares[index] /= sum;
    described->best = best;
}

static int draw_move(const float *logits, const example *now, uint64_t *random) {
    float sums[GOMOKU_MAX_POINTS], sum = 0;
    for (int index = 0; index < now->candidate_count; index++)
        sums[index] = sum += expf((logits[index] - logits[now->best]) / TEMPERATURE);
    float drawn = sum * (float)gomoku_random_below(random, DRAW_STEPS) / DRAW_STEPS;
    for (int index = 0; index < now->candidate_count; index++)
        if (drawn < sums[index])
            return now->candidates[index];
    return now->candidates[now->best];
}

static bool describe_and_move_on(void *source, size_t index, example *described) {
    const walking *all = source;
    walk *self = &all->walks[index];
    entry verdict = all->page->entries[index];
    if (verdict.first_token < 0)
        return false;
    const float *logits = all->page->logits + (int)verdict.first_token;
    describe_position(&self->path, self->path.length, described);
    described->chance = verdict.chance;
    described->score = (int)(verdict.score * GOMOKU_SCORE_PER_LOGIT);
    share_out(logits, described);
    if (described->best < 0 || fminf(verdict.chance, 1 - verdict.chance) < HOPELESS_CHANCE ||
        gomoku_random_below(&self->random, USUAL_LENGTH) == 0 ||
        !extend(&self->path, described->position, draw_move(logits, described, &self->random)))
        self->path.length = 0;
    return true;
}

void follow_teacher(model *net, walk *walks, const sheet *page, losses *total) {
    run_examples(net, describe_and_move_on, &(walking){NULL, walks, page},
                 (size_t)page->entry_count, true, total);
}
