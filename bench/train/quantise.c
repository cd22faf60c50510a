/* Between the model's floats and the integers of a weights file. */
#include "model.h"

#include <math.h>
#include <string.h>

typedef void converter(float *real, int16_t *fixed, int bits);

static void to_fixed(float *real, int16_t *fixed, int bits) {
    *fixed = (int16_t)lrintf(fminf(fmaxf(ldexpf(*real, bits), -INT16_MAX), INT16_MAX));
}

static void to_real(float *real, int16_t *fixed, int bits) {
    *real = ldexpf(*fixed, -bits);
}

static void convert_run(converter *convert, void *reals, void *fixed, int count, int bits) {
    for (int index = 0; index < count; index++)
        convert((float *)reals + index, (int16_t *)fixed + index, bits);
}

/* The file holds a matrix's inputs in pairs. */
static void convert_matrix(converter *convert, void *reals, void *fixed, int inputs, int outputs) {
    for (int input = 0; input < inputs; input++)
        for (int output = 0; output < outputs; output++)
            convert((float *)reals + input * outputs + output,
                    (int16_t *)fixed + (input / 2 * outputs + output) * 2 + input % 2,
                    GOMOKU_WEIGHT_BITS);
}

static void convert_round(converter *convert, round_parameters *real, gomoku_round_weights *file) {
    enum { UNITS = GOMOKU_NODE_UNITS };
    convert_matrix(convert, real->message, file->message, 2 * UNITS, UNITS);
    convert_matrix(convert, real->summary, file->summary, 2 * GOMOKU_SUMMARY, UNITS);
    convert_run(convert, real->bias, file->bias, 2 * UNITS, GOMOKU_WEIGHT_BITS);
}

static void convert_threats(converter *convert, threat_parameters *real,
                            gomoku_threat_weights *file) {
    enum { UNITS = GOMOKU_NODE_UNITS };
    convert_matrix(convert, real->node, file->node, 2 * GOMOKU_NODE_INPUTS, UNITS);
    convert_run(convert, real->node_bias, file->node_bias, 2 * UNITS, GOMOKU_WEIGHT_BITS);
    for (int round = 0; round < GOMOKU_ROUNDS; round++)
        convert_round(convert, &real->rounds[round], &file->rounds[round]);
    convert_matrix(convert, real->query, file->query, GOMOKU_HIDDEN, GOMOKU_SUMMARY);
    convert_run(convert, real->query_bias, file->query_bias, GOMOKU_SUMMARY, GOMOKU_WEIGHT_BITS);
}

static void convert_stance(converter *convert, stance_parameters *real,
                           gomoku_stance_weights *file) {
    const int bits = GOMOKU_WEIGHT_BITS;
    convert_threats(convert, &real->threats, &file->threats);
    convert_matrix(convert, real->hidden, file->hidden, GOMOKU_HEAD_INPUTS, GOMOKU_HIDDEN);
    convert_run(convert, real->hidden_bias, file->hidden_bias, GOMOKU_RULINGS * GOMOKU_HIDDEN,
                bits);
    convert_matrix(convert, real->deep, file->deep, GOMOKU_HIDDEN, GOMOKU_HIDDEN);
    convert_run(convert, real->deep_bias, file->deep_bias, GOMOKU_HIDDEN, bits);
    convert_matrix(convert, real->query, file->query, GOMOKU_HIDDEN, GOMOKU_CHANNELS);
    convert_run(convert, real->query_bias, file->query_bias, GOMOKU_CHANNELS, bits);
    convert_run(convert, real->value, file->value, GOMOKU_HIDDEN, bits);
    convert(&real->value_bias, &file->value_bias, bits);
    convert_run(convert, real->swing, file->swing, 2 * GOMOKU_HIDDEN, bits);
    convert_run(convert, real->swing_bias, file->swing_bias, 2, bits);
}

static void convert_all(converter *convert, model *net, gomoku_weights_v2 *file) {
    parameters *real = &net->weights.named;
    for (int feature = 0; feature < GOMOKU_FEATURES; feature++) {
        convert_run(convert, net->rows[feature], file->rows[feature], GOMOKU_CHANNELS,
                    GOMOKU_CHANNEL_BITS);
        convert_run(convert, net->rows[feature] + GOMOKU_CHANNELS, file->gates[feature],
                    2 * GOMOKU_KEY, GOMOKU_QUERY_BITS);
    }
    convert_run(convert, real->cell_bias, file->cell_bias, GOMOKU_VIEW, GOMOKU_CHANNEL_BITS);
    convert_matrix(convert, real->window, file->window, 2 * GOMOKU_VIEW, GOMOKU_VIEW_UNITS);
    convert_run(convert, real->unit_floor, file->unit_floor, GOMOKU_VIEW_UNITS, GOMOKU_UNIT_BITS);
    convert_run(convert, real->ray_gates, file->ray_gates, sizeof file->ray_gates / sizeof(int16_t),
                GOMOKU_GATE_BITS);
    convert_run(convert, real->link_gates, file->link_gates,
                sizeof file->link_gates / sizeof(int16_t), GOMOKU_GATE_BITS);
    for (int stance = 0; stance < GOMOKU_STANCES; stance++)
        convert_stance(convert, &real->stances[stance], &file->stances[stance]);
}

void quantise(model *net, gomoku_weights_v2 *weights) {
    bake_rows(net);
    convert_all(to_fixed, net, weights);
    gomoku_weights_seal(&weights->header, 2);
}

void dequantise(model *net, const gomoku_weights_v2 *weights) {
    memset(&net->weights, 0, sizeof net->weights);
    convert_all(to_real, net, (gomoku_weights_v2 *)weights);
    for (int feature = 0; feature < GOMOKU_FEATURES; feature++)
        for (int index = 0; index < ROW; index++)
            net->weights.named.own_rows[feature][index] = net->rows[feature][index] / OWN_ROW_SHARE;
}

bool load_weights(model *net, const void *data, size_t size) {
    bool fits = size == sizeof(gomoku_weights_v2) && gomoku_weights_are_valid(data, size);
    if (fits)
        dequantise(net, data);
    return fits;
}
