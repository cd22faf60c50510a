/*
 * What all kernels are built from. A file for a kind of processor first defines KERNEL, which marks
 * a function, and the following. All arithmetic wraps unless it says otherwise.
 *
 * - `vector`, of LANES 16-bit numbers, 8, 16 or 32, with load(), store(), splat(), add(),
 * subtract(), lesser() and greater().
 * - scale(), which multiplies numbers that are not negative by fractions of 15 bits, and rounds.
 * - `wide`, of half as many 32-bit numbers, with wide_splat(), wide_add(), wide_subtract(),
 *   wide_load() and wide_total(), which adds its lanes up.
 * - splat_pair(), which repeats two numbers, and add_products(), which multiplies two vectors and
 *   adds each two neighbouring products to a lane of a wide.
 * - narrow(), which shifts two wides down and joins them into a vector, saturating.
 */
#include "eval/network_v1.h"
#include "eval/network_v2.h"

#include <string.h>

enum {
    WIDE_LANES = LANES / 2,
    VIEW_VECTORS = GOMOKU_VIEW / LANES,
    CELL_VECTORS = GOMOKU_CHANNELS / LANES,
    UNIT_VECTORS = GOMOKU_UNITS / LANES,
    HIDDEN_VECTORS = GOMOKU_HIDDEN / LANES,
};

#define STEP static GOMOKU_ALWAYS_INLINE KERNEL

STEP vector clip(vector numbers, int most) {
    return lesser(greater(numbers, splat(0)), splat(most));
}

STEP vector clipped(const gomoku_sums *sums, int part) {
    return clip(load(sums->channels, part), GOMOKU_CHANNEL_MOST);
}

/* Adds to the sums the product of two inputs with their row of a matrix. */
STEP void multiply_pair(const void *matrix, const int16_t *inputs, ptrdiff_t first, wide *sums,
                        int output_count) {
    vector pair = splat_pair(inputs + first);
    const int16_t *row = (const int16_t *)matrix + first * output_count;
    for (int part = 0; part < output_count / WIDE_LANES; part++)
        sums[part] = add_products(sums[part], load(row, part), pair);
}

/* Adds to the sums the product of the inputs with a matrix that holds its inputs in pairs. */
STEP void multiply(const void *matrix, const int16_t *inputs, int input_count, wide *sums,
                   int output_count) {
    /* The widest vectors hold so few sums that each product would wait for the one before. */
    enum { CHAINS = LANES > 16 ? 4 : 1, PAIRS_A_TURN = LANES > 16 ? 4 : 2 };
    wide chains[CHAINS][GOMOKU_CHANNELS / WIDE_LANES];
    for (int chain = 0; chain < CHAINS; chain++)
        for (int part = 0; part < output_count / WIDE_LANES; part++)
            chains[chain][part] = chain == 0 ? sums[part] : wide_splat(0);
    GOMOKU_KEEP_LOOP
    for (ptrdiff_t first = 0; first < input_count / 2; first += PAIRS_A_TURN)
        for (int pair = 0; pair < PAIRS_A_TURN; pair++)
            multiply_pair(matrix, inputs, 2 * (first + pair), chains[pair % CHAINS], output_count);
    for (int chain = 0; chain < CHAINS; chain++)
        for (int part = 0; part < output_count / WIDE_LANES; part++)
            sums[part] = chain == 0 ? chains[0][part] : wide_add(sums[part], chains[chain][part]);
}

/* Starts the sums at their biases, on the scale of a product with inputs of so many bits. */
STEP void load_biases(const int16_t *biases, int input_bits, wide *sums, int output_count) {
    int32_t scaled[GOMOKU_CHANNELS];
    for (int output = 0; output < output_count; output++)
        scaled[output] = biases[output] * (1 << input_bits);
    for (int part = 0; part < output_count / WIDE_LANES; part++)
        sums[part] = wide_load(scaled, part);
}

/* A matrix with its biases, whose outputs are shifted down from the scale of the product. */
STEP void apply_layer(const void *matrix, const int16_t *biases, const int16_t *inputs,
                      int input_count, int input_bits, vector *outputs, int output_count,
                      int output_bits) {
    wide sums[GOMOKU_CHANNELS / WIDE_LANES];
    load_biases(biases, input_bits, sums, output_count);
    multiply(matrix, inputs, input_count, sums, output_count);
    for (int part = 0; part < output_count / LANES; part++)
        outputs[part] = narrow(sums[2 * part], sums[2 * part + 1],
                               input_bits + GOMOKU_WEIGHT_BITS - output_bits);
}
