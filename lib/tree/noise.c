/* Dirichlet noise at the root, which makes self-play try moves that the network neglects. */
#include "platform/real.h"
#include "tree/tree.h"

#define EULERS_NUMBER 2.718281828459045

/* Above 0 and below 1. */
static double draw_uniform(uint64_t *random) {
    return ((double)(uint32_t)gomoku_random_next(random) + 1) / ((double)UINT32_MAX + 2);
}

static double draw_exponential(uint64_t *random) {
    return -gomoku_logarithm(draw_uniform(random));
}

/* Ahrens and Dieter's method GS, for a shape above 0 and below 1. */
static double draw_small_gamma(uint64_t *random, double shape) {
    double span = 1 + shape / EULERS_NUMBER;
    for (;;) {
        double place = span * draw_uniform(random), margin = draw_exponential(random);
        if (place <= 1) {
            double drawn = 1 / gomoku_exp_of_positive(-gomoku_logarithm(place) / shape);
            if (margin >= drawn)
                return drawn;
        } else {
            double drawn = -gomoku_logarithm((span - place) / shape);
            if (margin >= (1 - shape) * gomoku_logarithm(drawn))
                return drawn;
        }
    }
}

/* Shapes add up, and an exponential draw has the shape 1. */
static double draw_gamma(uint64_t *random, double shape) {
    int whole = (int)shape;
    double sum = shape > whole ? draw_small_gamma(random, shape - whole) : 0;
    for (int part = 0; part < whole; part++)
        sum += draw_exponential(random);
    return sum;
}

void gomoku_tree_add_noise(gomoku_tree *tree, const gomoku_mcts_options *options) {
    gomoku_tree_node *root = tree->root;
    if (options->noise == 0 || tree->root_has_noise || !root || !root->has_policy)
        return;
    tree->root_has_noise = true;
    root->best_untried = GOMOKU_SLOT_UNSOUGHT;

    float *priors[GOMOKU_MAX_POINTS], *untried = gomoku_tree_priors(tree, root);
    int count = 0;
    for (gomoku_tree_node *child = root->child; child; child = child->sibling)
        priors[count++] = &child->prior;
    for (int point = 0; point < gomoku_pass_slot(tree); point++)
        if (untried[point] >= 0)
            priors[count++] = &untried[point];

    double draws[GOMOKU_MAX_POINTS], sum = 0;
    for (int index = 0; index < count; index++)
        sum += draws[index] = draw_gamma(&tree->random, options->noise_alpha);
    for (int index = 0; index < count && sum > 0; index++)
        *priors[index] =
            (float)((1 - options->noise) * *priors[index] + options->noise * (draws[index] / sum));
}
