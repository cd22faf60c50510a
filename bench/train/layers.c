/* The passes through the network's layers, forwards and backwards. */
#include "floats.h"
#include "model.h"

#include <string.h>

enum {
    VIEW = GOMOKU_VIEW,
    CHANNELS = GOMOKU_CHANNELS,
    VIEW_UNITS = GOMOKU_VIEW_UNITS,
    UNITS = GOMOKU_UNITS,
    HIDDEN = GOMOKU_HIDDEN,
    KEY = GOMOKU_KEY,
    VIEW_KEY = GOMOKU_VIEW_KEY,
    CELL_PARTS = CHANNELS / FLOAT_LANES,
    UNIT_PARTS = VIEW_UNITS / FLOAT_LANES,
    WINDOW_TILES = 4,
};

/* One view's half of a key or of a gate. */
typedef float half_key
    __attribute__((vector_size(VIEW_KEY * sizeof(float)), aligned(sizeof(float)), may_alias));

#define CHANNEL_MOST ((float)GOMOKU_CHANNEL_MOST / (1 << GOMOKU_CHANNEL_BITS))
#define TILE_SCALE (1.0F / (1 << GOMOKU_TILE_SHIFT))
#define UNIT_SCALE ((float)(1 << GOMOKU_UNIT_BITS) / (1 << GOMOKU_INPUT_BITS))

static int tile_of(const model *net, int cell) {
    return net->band_of[gomoku_cell_y(cell)] * net->bands + net->band_of[gomoku_cell_x(cell)];
}

static int key_place(int cell) {
    return (gomoku_cell_y(cell) + GOMOKU_KEY_REACH) * KEY_STRIDE + gomoku_cell_x(cell) +
           GOMOKU_KEY_REACH;
}

static int key_step(int direction) {
    return gomoku_step_y(direction) * KEY_STRIDE + gomoku_step_x(direction);
}

/* The tiles of the window whose first tile is given. */
static int window_tile(const model *net, int first, int corner) {
    return first + corner / 2 * net->bands + corner % 2;
}

static void forward_cells(model *net) {
    const example *now = &net->current;
    activations *out = &net->forward;
    const floats *bias = (const floats *)net->weights.named.cell_bias;
    memset(out->tiles, 0, (size_t)(net->bands * net->bands) * sizeof *out->tiles);
    for (int index = 0; index < now->awake_count; index++) {
        int cell = now->awake[index];
        floats sums[CELL_PARTS];
        for (int part = 0; part < CELL_PARTS; part++)
            sums[part] = bias[part % (CELL_PARTS / 2)];
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
            const floats *own = (floats *)net->rows[now->features[cell][direction][0]];
            const floats *other = (floats *)net->rows[now->features[cell][direction][1]];
            for (int part = 0; part < CELL_PARTS; part++)
                sums[part] += own[part] + other[part ^ CELL_PARTS / 2];
        }
        float *channels = out->channels[cell];
        for (int part = 0; part < CELL_PARTS; part++)
            ((floats *)channels)[part] = sums[part];
        clip(channels, CHANNELS, CHANNEL_MOST);
        add_scaled(out->tiles[tile_of(net, cell)], channels, 1, CHANNELS);
        for (int view = 0; view < 2; view++)
            memcpy(out->keys[key_place(cell)] + view * VIEW_KEY, channels + view * VIEW,
                   VIEW_KEY * sizeof(float));
    }
}

static void backward_cells(model *net) {
    const example *now = &net->current;
    const activations *back = &net->backward;
    floats bias[CELL_PARTS / 2] = {{0}};
    for (int index = 0; index < now->awake_count; index++) {
        int cell = now->awake[index];
        floats gradient[CELL_PARTS];
        for (int part = 0; part < CELL_PARTS; part++)
            gradient[part] = ((const floats *)back->channels[cell])[part] +
                             ((const floats *)back->tiles[tile_of(net, cell)])[part];
        for (int view = 0; view < 2; view++)
            *(half_key *)((float *)gradient + view * VIEW) +=
                ((const half_key *)back->keys[key_place(cell)])[view];
        unclip((float *)gradient, net->forward.channels[cell], CHANNELS, CHANNEL_MOST);
        for (int part = 0; part < CELL_PARTS; part++)
            bias[part % (CELL_PARTS / 2)] += gradient[part];
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
            for (int role = 0; role < 2; role++) {
                floats *row = (floats *)net->row_gradients[now->features[cell][direction][role]];
                for (int part = 0; part < CELL_PARTS; part++)
                    row[part] += gradient[part ^ role * CELL_PARTS / 2];
            }
    }
    add_scaled(net->gradient.named.cell_bias, (float *)bias, 1, VIEW);
}

static void sum_window(const model *net, int first, float *sums) {
    memset(sums, 0, UNITS * sizeof *sums);
    for (int corner = 0; corner < WINDOW_TILES; corner++)
        add_scaled(sums, net->forward.products[window_tile(net, first, corner)], 1, UNITS);
}

static void forward_windows(model *net) {
    const parameters *weights = &net->weights.named;
    activations *out = &net->forward;
    memset(out->inputs, 0, sizeof out->inputs);
    for (int tile = 0; tile < net->bands * net->bands; tile++) {
        add_scaled(out->inputs, out->tiles[tile], POOL_SCALE, CHANNELS);
        floats halves[2][UNIT_PARTS] = {{{0}}};
        for (int odd = 0; odd < 2; odd++) {
            memcpy(out->mixed[tile][odd], out->tiles[tile], VIEW * sizeof(float));
            add_scaled(out->mixed[tile][odd], out->tiles[tile] + VIEW, odd ? -1 : 1, VIEW);
            add_product((float *)halves[odd], VIEW_UNITS, out->mixed[tile][odd], VIEW,
                        weights->window[odd]);
        }
        floats *products = (floats *)out->products[tile];
        for (int part = 0; part < UNIT_PARTS; part++) {
            products[part] = TILE_SCALE * (halves[0][part] + halves[1][part]);
            products[UNIT_PARTS + part] = TILE_SCALE * (halves[0][part] - halves[1][part]);
        }
    }
    float floors[UNITS], sums[UNITS], *units = out->inputs + CHANNELS;
    for (int unit = 0; unit < UNITS; unit++)
        floors[unit] = weights->unit_floor[unit % VIEW_UNITS];
    for (int row = 0; row + 1 < net->bands; row++)
        for (int column = 0; column + 1 < net->bands; column++) {
            sum_window(net, row * net->bands + column, sums);
            for (int unit = 0; unit < UNITS; unit++)
                units[unit] +=
                    UNIT_SCALE * ((sums[unit] > floors[unit] ? sums[unit] : floors[unit]) -
                                  (floors[unit] > 0 ? floors[unit] : 0));
        }
}

static void backward_units(model *net) {
    activations *back = &net->backward;
    float floors[UNITS], sums[UNITS], passed[UNITS], floor_gradients[UNITS] = {0};
    for (int unit = 0; unit < UNITS; unit++)
        floors[unit] = net->weights.named.unit_floor[unit % VIEW_UNITS];
    memset(back->products, 0, (size_t)(net->bands * net->bands) * sizeof *back->products);
    for (int row = 0; row + 1 < net->bands; row++)
        for (int column = 0; column + 1 < net->bands; column++) {
            int first = row * net->bands + column;
            sum_window(net, first, sums);
            for (int unit = 0; unit < UNITS; unit++) {
                float gradient = UNIT_SCALE * back->inputs[CHANNELS + unit];
                passed[unit] = gradient * (float)(sums[unit] >= floors[unit]);
                floor_gradients[unit] += gradient * (float)(floors[unit] <= 0) - passed[unit];
            }
            for (int corner = 0; corner < WINDOW_TILES; corner++)
                add_scaled(back->products[window_tile(net, first, corner)], passed, 1, UNITS);
        }
    for (int view = 0; view < 2; view++)
        add_scaled(net->gradient.named.unit_floor, floor_gradients + view * VIEW_UNITS, 1,
                   VIEW_UNITS);
}

static void backward_tiles(model *net) {
    enum { INPUTS_AT_ONCE = FLOAT_LANES / UNIT_PARTS }; /* whose sums fit the registers */
    activations *back = &net->backward;
    int tiles = net->bands * net->bands;
    floats halves[2][GOMOKU_MOST_TILES][UNIT_PARTS];
    for (int tile = 0; tile < tiles; tile++) {
        const floats *product = (const floats *)back->products[tile];
        for (int part = 0; part < UNIT_PARTS; part++) {
            halves[0][tile][part] = TILE_SCALE * (product[part] + product[UNIT_PARTS + part]);
            halves[1][tile][part] = TILE_SCALE * (product[part] - product[UNIT_PARTS + part]);
        }
        memset(back->tiles[tile], 0, sizeof *back->tiles);
        add_scaled(back->tiles[tile], back->inputs, POOL_SCALE, CHANNELS);
        for (int odd = 0; odd < 2; odd++) {
            float mixed[VIEW] = {0};
            add_product(mixed, VIEW, (float *)halves[odd][tile], VIEW_UNITS,
                        net->window_transposed[odd]);
            add_scaled(back->tiles[tile], mixed, 1, VIEW);
            add_scaled(back->tiles[tile] + VIEW, mixed, odd ? -1 : 1, VIEW);
        }
    }
    for (int odd = 0; odd < 2; odd++)
        for (int first = 0; first < VIEW; first += INPUTS_AT_ONCE) {
            floats sums[INPUTS_AT_ONCE][UNIT_PARTS] = {{{0}}};
            for (int tile = 0; tile < tiles; tile++)
                for (int input = 0; input < INPUTS_AT_ONCE; input++)
                    for (int part = 0; part < UNIT_PARTS; part++)
                        sums[input][part] +=
                            net->forward.mixed[tile][odd][first + input] * halves[odd][tile][part];
            add_scaled(net->gradient.named.window[odd][first], (float *)sums, 1,
                       INPUTS_AT_ONCE * VIEW_UNITS);
        }
}

static void forward_head(model *net) {
    const stance_parameters *weights = stance_weights(net);
    activations *out = &net->forward;
    memcpy(out->hidden, weights->hidden_bias[net->current.ruling], sizeof out->hidden);
    add_product(out->hidden, HIDDEN, out->inputs, GOMOKU_HEAD_INPUTS, weights->hidden);
    clip(out->hidden, HIDDEN, HIDDEN_MOST);
    memcpy(out->deep, weights->deep_bias, sizeof out->deep);
    add_product(out->deep, HIDDEN, out->hidden, HIDDEN, weights->deep);
    clip(out->deep, HIDDEN, HIDDEN_MOST);
    out->value = weights->value_bias + dot(weights->value, out->hidden, HIDDEN) +
                 dot(weights->value, out->deep, HIDDEN);
    for (int way = 0; way < 2; way++)
        out->swing[way] = weights->swing_bias[way] + dot(weights->swing[way], out->hidden, HIDDEN) +
                          dot(weights->swing[way], out->deep, HIDDEN);
    memcpy(out->query, weights->query_bias, sizeof out->query);
    add_product(out->query, CHANNELS, out->hidden, HIDDEN, weights->query);
}

static void backward_head(model *net) {
    const stance_parameters *weights = stance_weights(net);
    stance_parameters *gradient = stance_gradient(net);
    const activations *out = &net->forward;
    activations *back = &net->backward;
    gradient->value_bias += back->value;
    add_scaled(gradient->value, out->hidden, back->value, HIDDEN);
    add_scaled(gradient->value, out->deep, back->value, HIDDEN);
    for (int unit = 0; unit < HIDDEN; unit++)
        back->deep[unit] = back->value * weights->value[unit];
    for (int way = 0; way < 2; way++) {
        gradient->swing_bias[way] += back->swing[way];
        add_scaled(gradient->swing[way], out->hidden, back->swing[way], HIDDEN);
        add_scaled(gradient->swing[way], out->deep, back->swing[way], HIDDEN);
        add_scaled(back->deep, weights->swing[way], back->swing[way], HIDDEN);
    }
    memcpy(back->hidden, back->deep, sizeof back->hidden);
    unclip(back->deep, out->deep, HIDDEN, HIDDEN_MOST);
    add_scaled(gradient->deep_bias, back->deep, 1, HIDDEN);
    add_scaled(gradient->query_bias, back->query, 1, CHANNELS);
    for (int unit = 0; unit < HIDDEN; unit++) {
        if (out->hidden[unit] == 0)
            continue;
        add_scaled(gradient->deep[unit], back->deep, out->hidden[unit], HIDDEN);
        add_scaled(gradient->query[unit], back->query, out->hidden[unit], CHANNELS);
        back->hidden[unit] += dot(weights->deep[unit], back->deep, HIDDEN) +
                              dot(weights->query[unit], back->query, CHANNELS);
    }
    backward_threat_logits(net);
    unclip(back->hidden, out->hidden, HIDDEN, HIDDEN_MOST);
    add_scaled(gradient->hidden_bias[net->current.ruling], back->hidden, 1, HIDDEN);
    for (int input = 0; input < GOMOKU_HEAD_INPUTS; input++) {
        add_scaled(gradient->hidden[input], back->hidden, out->inputs[input], HIDDEN);
        back->inputs[input] = dot(weights->hidden[input], back->hidden, HIDDEN);
    }
}

/* One view's half of the gate of a cell's line, and of the sum of the keys near it on that line. */
static inline void read_line(const model *net, int cell, int direction, int view, half_key *gate,
                             half_key *near) {
    const uint16_t *features = net->current.features[cell][direction];
    *gate = ((const half_key *)(net->rows[features[0]] + CHANNELS))[view] +
            ((const half_key *)(net->rows[features[1]] + CHANNELS + KEY))[!view];
    const half_key *key = (const half_key *)net->forward.keys[key_place(cell)] + view;
    int step = 2 * key_step(direction);
    *near = key[step] + key[-step];
    for (int steps = 2; steps <= GOMOKU_KEY_REACH; steps++)
        *near += key[steps * step] + key[-steps * step];
}

static void forward_policy(model *net) {
    activations *out = &net->forward;
    for (int index = 0; index < net->current.candidate_count; index++) {
        int cell = net->current.candidates[index];
        half_key sum = {0}, gate, near;
        for (int part = 0; part < CHANNELS / VIEW_KEY; part++)
            sum += ((half_key *)out->query)[part] * ((half_key *)out->channels[cell])[part];
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
            for (int view = 0; view < 2; view++) {
                read_line(net, cell, direction, view, &gate, &near);
                sum += gate * near;
            }
        const half_key ones = (half_key){0} + 1;
        out->logits[index] = dot((float *)&sum, (const float *)&ones, VIEW_KEY);
    }
}

static inline void backward_line(model *net, int cell, int direction, int view, float gradient) {
    const uint16_t *features = net->current.features[cell][direction];
    half_key gate, near, *key = (half_key *)net->backward.keys[key_place(cell)] + view;
    read_line(net, cell, direction, view, &gate, &near);
    ((half_key *)(net->row_gradients[features[0]] + CHANNELS))[view] += gradient * near;
    ((half_key *)(net->row_gradients[features[1]] + CHANNELS + KEY))[!view] += gradient * near;
    int step = 2 * key_step(direction);
    for (int steps = 1; steps <= GOMOKU_KEY_REACH; steps++) {
        key[steps * step] += gradient * gate;
        key[-steps * step] += gradient * gate;
    }
}

static void backward_policy(model *net) {
    activations *back = &net->backward;
    memset(back->query, 0, sizeof back->query);
    for (int index = 0; index < net->current.candidate_count; index++) {
        int cell = net->current.candidates[index];
        float gradient = back->logits[index];
        if (gradient == 0)
            continue;
        add_scaled(back->query, net->forward.channels[cell], gradient, CHANNELS);
        add_scaled(back->channels[cell], net->forward.query, gradient, CHANNELS);
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
            for (int view = 0; view < 2; view++)
                backward_line(net, cell, direction, view, gradient);
    }
}

void run_forward(model *net) {
    int size = net->current.position->rules.width;
    net->bands = gomoku_band_count(size);
    for (int place = 0; place < size; place++)
        net->band_of[place] = (uint8_t)gomoku_band_of(place, size);
    forward_cells(net);
    forward_windows(net);
    forward_threats(net);
    forward_head(net);
    forward_policy(net);
    add_threat_logits(net);
}

static void clear_awake_cells(const example *now, activations *numbers) {
    for (int index = 0; index < now->awake_count; index++) {
        floats *channels = (floats *)numbers->channels[now->awake[index]];
        for (int part = 0; part < CELL_PARTS; part++)
            channels[part] = (floats){0};
        memset(numbers->keys[key_place(now->awake[index])], 0, sizeof *numbers->keys);
    }
}

void run_backward(model *net) {
    /* Only the gradients of waking cells are read, so only those need start at zero. */
    clear_awake_cells(&net->current, &net->backward);
    backward_policy(net);
    backward_head(net);
    backward_threats(net);
    backward_units(net);
    backward_tiles(net);
    backward_cells(net);
}

void clear_activations(model *net) {
    clear_awake_cells(&net->current, &net->forward);
}
