#include "sheets.h"

#include "eval/evaluator.h"
#include "movegen/movegen.h"

#include <stdatomic.h>

enum { FORESEEN_MOVES = 6, SIZES_PER_MARK = 3 };

static uint16_t line_code(uint64_t window, int mover) {
    enum { LOW_BITS = 0x5555 };
    unsigned code = (unsigned)gomoku_rays_of_window(window);
    return (uint16_t)(mover == GOMOKU_BLACK ? code
                                            : (code & LOW_BITS) << 1 | (code >> 1 & LOW_BITS));
}

static uint16_t mark(int value) {
    return (uint16_t)gomoku_min(value, MARK_VALUES - 1);
}

static token token_of(const league *in, int cell) {
    const gomoku_position *position = &in->position;
    int mover = position->turn, size = position->rules.width;
    int across = gomoku_min(gomoku_cell_x(cell), size - 1 - gomoku_cell_x(cell));
    int down = gomoku_min(gomoku_cell_y(cell), size - 1 - gomoku_cell_y(cell));
    token made = {.cell = (uint16_t)cell,
                  .marks = {mark(gomoku_position_threat(position, cell, mover)),
                            mark(gomoku_position_threat(position, cell, gomoku_opponent(mover))),
                            mark(gomoku_ruling_of(position->rules.rule, mover)),
                            mark(size / SIZES_PER_MARK), mark(gomoku_min(across, down)),
                            mark(gomoku_max(across, down))}};
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        uint64_t window = gomoku_position_window(position, cell, direction);
        find_line_features(in, window, made.features[direction]);
        made.lines[direction] = line_code(window, mover);
    }
    return made;
}

/* The candidates, then the other cells near stones. Returns how many there are in all. */
static int list_cells(const gomoku_position *position, gomoku_cell *cells, int *candidate_count) {
    gomoku_demand demand;
    int count = *candidate_count = gomoku_movegen_candidates(position, cells, &demand);
    uint32_t listed[GOMOKU_MAX_SIZE] = {0};
    for (int index = 0; index < count; index++)
        listed[gomoku_cell_y(cells[index])] |= UINT32_C(1) << gomoku_cell_x(cells[index]);
    gomoku_cell near[GOMOKU_MAX_POINTS];
    int near_count = gomoku_movegen_near(position, near);
    for (int index = 0; index < near_count; index++)
        if (!gomoku_rows_have(listed, near[index]))
            cells[count++] = near[index];
    return count;
}

/* The first of so many free tokens, or -1. */
static int reserve_tokens(const sheet *page, atomic_int *used, int count) {
    int first = *used;
    while (first + count <= page->token_room)
        if (atomic_compare_exchange_weak(used, &first, first + count))
            return first;
    return -1;
}

static void pose_position(const league *in, const sheet *page, int number, atomic_int *used) {
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    int candidate_count, count = list_cells(&in->position, cells, &candidate_count);
    int first = reserve_tokens(page, used, count);
    page->entries[number] = (entry){.first_token = (float)first, .best_token = -1};
    for (int index = 0; first >= 0 && index < count; index++) {
        token *made = &page->tokens[first + index];
        *made = token_of(in, cells[index]);
        made->entry = (uint16_t)number;
        made->is_candidate = index < candidate_count;
    }
}

int pose_positions(model *net, position_source *load, void *source, const sheet *page) {
    atomic_int next = 0, used = 0;
#pragma omp parallel for num_threads(net->threads)
    for (int thread = 0; thread < net->threads; thread++)
        for (int index = next++; index < page->entry_count; index = next++)
            pose_position(load(source, index, &net->workers[thread]->current.leagues), page, index,
                          &used);
    for (int index = used; index < page->token_room; index++)
        page->tokens[index] = (token){.entry = (uint16_t)page->entry_count};
    return used;
}

typedef struct chosen_samples {
    const sample_set *set;
    const sample *samples;
    const int64_t *indices;
} chosen_samples;

static const league *load_sample(void *source, int index, league_table *leagues) {
    const chosen_samples *from = source;
    sample chosen = from->samples[from->indices[index]];
    return load_position(leagues, &from->set->games[chosen.game], chosen.ply);
}

static void label_entry(const sheet *page, int number, const game *played, sample chosen) {
    entry *labels = &page->entries[number];
    labels->chance = chosen.chance;
    labels->score = (float)played->turns[chosen.ply].score / GOMOKU_SCORE_PER_LOGIT;
    const gomoku_rules rules = {.width = played->size};
    int best = gomoku_cell_of(&rules, played->turns[chosen.ply].best);
    uint8_t takers[GOMOKU_MAX_POINTS] = {0};
    for (int later = 0; later < FORESEEN_MOVES && chosen.ply + later < played->length; later++)
        takers[gomoku_cell_of(&rules, played->turns[chosen.ply + later].played)] =
            (uint8_t)(1 + later % 2);
    for (int index = (int)labels->first_token;
         index >= 0 && index < page->token_room && page->tokens[index].entry == number; index++) {
        token *labelled = &page->tokens[index];
        labelled->taker = takers[labelled->cell];
        if (labelled->cell == best && labelled->is_candidate)
            labels->best_token = (float)index;
    }
}

int pose_samples(model *net, const sample_set *set, const sample *samples, const int64_t *indices,
                 const sheet *page) {
    int used = pose_positions(net, load_sample, &(chosen_samples){set, samples, indices}, page);
#pragma omp parallel for num_threads(net->threads)
    for (int number = 0; number < page->entry_count; number++) {
        sample chosen = samples[indices[number]];
        label_entry(page, number, &set->games[chosen.game], chosen);
    }
    return used;
}
