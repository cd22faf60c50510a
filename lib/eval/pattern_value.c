#include "eval/pattern_value.h"

#include "movegen/movegen.h"
#include "movegen/ranked.h"
#include "pattern/patterns.h"
#include "platform/exchange.h"

#include <gomoku/movegen.h>

#include <stdlib.h>

/* Each pair of weights is for the mover, then for the opponent. */
enum { TEMPO = 40, MOST_COUNTED = 3 };
static const int16_t threat_values[2][GOMOKU_THREATS] = {
    {[GOMOKU_THREAT_THREE] = 12,
     [GOMOKU_THREAT_DOUBLE_THREE] = 260,
     [GOMOKU_THREAT_FOUR] = 14,
     [GOMOKU_THREAT_FOUR_THREE] = 200,
     [GOMOKU_THREAT_OPEN_FOUR] = 1000,
     [GOMOKU_THREAT_FIVE] = 2000,
     [GOMOKU_THREAT_FORBIDDEN] = -20},
    {[GOMOKU_THREAT_DOUBLE_THREE] = 35,
     [GOMOKU_THREAT_FOUR_THREE] = 50,
     [GOMOKU_THREAT_FORBIDDEN] = -40},
};
static const int16_t threat_priors[2][GOMOKU_THREATS] = {
    {[GOMOKU_THREAT_DOUBLE_THREE] = 150,
     [GOMOKU_THREAT_FOUR] = -60,
     [GOMOKU_THREAT_FOUR_THREE] = 150,
     [GOMOKU_THREAT_OPEN_FOUR] = 1000,
     [GOMOKU_THREAT_FIVE] = 4000},
    {[GOMOKU_THREAT_DOUBLE_THREE] = 60,
     [GOMOKU_THREAT_FOUR] = -40,
     [GOMOKU_THREAT_FOUR_THREE] = 100,
     [GOMOKU_THREAT_FIVE] = 2000},
};

int gomoku_pattern_value(const gomoku_position *position) {
    int value = TEMPO;
    for (int waiting = 0; waiting < 2; waiting++) {
        int colour = waiting ? gomoku_opponent(position->turn) : position->turn;
        int worth = gomoku_sum_score(position->total, gomoku_side(colour));
        for (int threat = GOMOKU_THREAT_THREE; threat < GOMOKU_THREATS; threat++) {
            if (threat == GOMOKU_THREAT_DOUBLE_THREE &&
                gomoku_rules_have_fouls(&position->rules, colour))
                continue;
            worth += threat_values[waiting][threat] *
                     gomoku_min(gomoku_position_count(position, colour, threat), MOST_COUNTED);
        }
        value += waiting ? -worth : worth;
    }
    return gomoku_static_value(value);
}

int gomoku_pattern_prior(const gomoku_position *position, int cell) {
    int mover = position->turn, enemy = gomoku_opponent(mover);
    /* Nearness to the centre only breaks ties. */
    int off_centre = abs(gomoku_cell_x(cell) - position->rules.width / 2) +
                     abs(gomoku_cell_y(cell) - position->rules.height / 2);
    return 10 * gomoku_position_score(position, cell, mover) +
           7 * gomoku_position_score(position, cell, enemy) +
           threat_priors[0][gomoku_position_threat(position, cell, mover)] +
           threat_priors[1][gomoku_position_threat(position, cell, enemy)] - off_centre;
}

static void load_nothing(gomoku_evaluator *self, const gomoku_position *position) {
    (void)self;
    (void)position;
}

static int value_of(gomoku_evaluator *self, const gomoku_position *position) {
    (void)self;
    return gomoku_pattern_value(position);
}

static void priors_of(gomoku_evaluator *self, const gomoku_position *position,
                      const gomoku_cell *cells, int count, int32_t *priors) {
    (void)self;
    for (int index = 0; index < count; index++)
        priors[index] = gomoku_pattern_prior(position, cells[index]);
}

gomoku_evaluator *gomoku_pattern_evaluator_init(gomoku_evaluator *evaluator) {
    *evaluator = (gomoku_evaluator){
        .load = load_nothing, .value = value_of, .priors = priors_of, .swing = gomoku_usual_swing};
    return evaluator;
}

gomoku_status gomoku_patterns_value(const gomoku_patterns *patterns, int32_t *value) {
    if (!patterns || !value)
        return GOMOKU_ERROR_NULL;
    *value = gomoku_pattern_value(&patterns->position);
    return GOMOKU_OK;
}

gomoku_status gomoku_patterns_candidates(const gomoku_patterns *patterns, int32_t *moves,
                                         size_t capacity, size_t *count) {
    if (!patterns)
        return GOMOKU_ERROR_NULL;
    const gomoku_position *position = &patterns->position;
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    gomoku_ranked ranked[GOMOKU_MAX_POINTS];
    gomoku_demand demand;
    int found = patterns->board.ending ? 0 : gomoku_movegen_candidates(position, cells, &demand);
    gomoku_status status = gomoku_buffer_check(moves, capacity, (size_t)found, count);
    if (status != GOMOKU_OK)
        return status;
    for (int index = 0; index < found; index++)
        ranked[index] = gomoku_rank(cells[index], gomoku_pattern_prior(position, cells[index]));
    for (int index = 0; index < found; index++) {
        gomoku_ranked best = gomoku_ranked_select(ranked + index, found - index);
        moves[index] = gomoku_move_of(&position->rules, gomoku_ranked_cell(best));
    }
    return GOMOKU_OK;
}
