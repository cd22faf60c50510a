#include "eval/misjudge.h"

static void load(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_evaluator *sound = ((gomoku_misjudge *)self)->sound;
    sound->load(sound, position);
}

static int misjudge_value(gomoku_evaluator *self, const gomoku_position *position) {
    const gomoku_misjudge *misjudge = (gomoku_misjudge *)self;
    return gomoku_static_value(
        misjudge->sound->value(misjudge->sound, position) +
        gomoku_noise(position->hash ^ misjudge->seed, misjudge->value_noise));
}

static void pass_on_priors(gomoku_evaluator *self, const gomoku_position *position,
                           const gomoku_cell *cells, int count, int32_t *priors) {
    const gomoku_misjudge *misjudge = (gomoku_misjudge *)self;
    misjudge->sound->priors(misjudge->sound, position, cells, count, priors);
}

static gomoku_swing pass_on_swing(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_evaluator *sound = ((gomoku_misjudge *)self)->sound;
    return sound->swing(sound, position);
}

static void pass_on_prefetch(gomoku_evaluator *self, uint64_t hash) {
    gomoku_evaluator *sound = ((gomoku_misjudge *)self)->sound;
    sound->prefetch(sound, hash);
}

gomoku_evaluator *gomoku_misjudge_init(gomoku_misjudge *misjudge, gomoku_evaluator *sound,
                                       uint64_t seed, int value_noise) {
    *misjudge = (gomoku_misjudge){*sound, sound, seed, value_noise};
    misjudge->evaluator.load = load;
    misjudge->evaluator.value = misjudge_value;
    misjudge->evaluator.priors = pass_on_priors;
    misjudge->evaluator.swing = pass_on_swing;
    misjudge->evaluator.prefetch = sound->prefetch ? pass_on_prefetch : NULL;
    return &misjudge->evaluator;
}
