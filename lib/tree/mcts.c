/* The trees of a batch in one block of memory, and the leaves that wait for values. */
#include "batch/batch.h"
#include "platform/exchange.h"
#include "platform/memory.h"
#include "tree/tree.h"

#include <float.h>

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_mcts_options, leaves_per_game)
#define LEAST_OUTPUT GOMOKU_SIZE_THROUGH(gomoku_mcts_output, policies)
#define LEAST_NOISE_ALPHA 0.001
#define MOST_NOISE_ALPHA 100
#define MOST_EXPLORATION 1e6

enum {
    MOST_LEAVES_PER_GAME = 4096,
    DEFAULT_MEMORY = 256 << 20,
    DEFAULT_TIMES_LEAST = 4,
    /* Fixed shares of the cap, not sizeof, so that trees fill up alike on every platform. */
    HANDLE_BYTES = 4 << 10,
    TREE_BYTES = 4 << 10,
    LEAF_BYTES = 4 << 10,
    NODE_BYTES = 56,
};

typedef struct waiting_leaf {
    gomoku_tree *tree;
    gomoku_tree_node *node;
} waiting_leaf;

struct gomoku_mcts {
    gomoku_allocator allocator;
    gomoku_mcts_options options;
    size_t size, game_count, point_count;
    gomoku_batch *leaf_boards; /* its game_count is that of the waiting leaves */
    waiting_leaf *leaves;
    gomoku_tree trees[];
};

_Static_assert(sizeof(gomoku_mcts) + sizeof(gomoku_batch) <= HANDLE_BYTES, "raise HANDLE_BYTES");
_Static_assert(sizeof(gomoku_tree) <= TREE_BYTES, "raise TREE_BYTES");
_Static_assert(sizeof(gomoku_board) + sizeof(waiting_leaf) <= LEAF_BYTES, "raise LEAF_BYTES");
_Static_assert(sizeof(gomoku_tree_node) <= NODE_BYTES, "raise NODE_BYTES");

static const gomoku_mcts_options default_options = {.struct_size = sizeof default_options,
                                                    .memory = GOMOKU_NO_LIMIT,
                                                    .exploration = 1.5,
                                                    .noise_alpha = 0.3,
                                                    .leaves_per_game = 1};
static const gomoku_mcts_output no_output = {.struct_size = sizeof no_output};

gomoku_status gomoku_mcts_options_init(gomoku_mcts_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

gomoku_status gomoku_mcts_output_init(gomoku_mcts_output *output, size_t size) {
    return gomoku_struct_init(output, size, &no_output, LEAST_OUTPUT);
}

/* What it takes to give every tree one more node, with its row of priors. */
static int64_t bytes_per_node(const gomoku_batch *batch) {
    return (int64_t)batch->game_count *
           (NODE_BYTES + (gomoku_board_point_count(&batch->start) + 1) * (int64_t)sizeof(float));
}

static int64_t bytes_beside_nodes(const gomoku_batch *batch, int32_t leaves_per_game) {
    return HANDLE_BYTES + (int64_t)batch->game_count * (TREE_BYTES + leaves_per_game * LEAF_BYTES);
}

int64_t gomoku_mcts_least_memory(const gomoku_batch *batch, int32_t leaves_per_game) {
    if (!batch || leaves_per_game < 1 || leaves_per_game > MOST_LEAVES_PER_GAME)
        return -1;
    return bytes_beside_nodes(batch, leaves_per_game) +
           bytes_per_node(batch) * gomoku_tree_least_nodes(gomoku_board_point_count(&batch->start));
}

/* NaN is within no range. */
static bool is_within(double number, double least, double most) {
    return number >= least && number <= most;
}

static gomoku_status read_options(const gomoku_batch *batch, const gomoku_mcts_options *given,
                                  gomoku_mcts_options *options) {
    *options = default_options;
    gomoku_status status = gomoku_struct_read(options, given, LEAST_OPTIONS);
    if (status != GOMOKU_OK)
        return status;
    int64_t least = gomoku_mcts_least_memory(batch, options->leaves_per_game);
    if (least < 0 || !is_within(options->exploration, 0, MOST_EXPLORATION) ||
        !is_within(options->noise, 0, 1) ||
        !is_within(options->noise_alpha, LEAST_NOISE_ALPHA, MOST_NOISE_ALPHA))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (options->memory == GOMOKU_NO_LIMIT)
        options->memory = least > DEFAULT_MEMORY / DEFAULT_TIMES_LEAST ? DEFAULT_TIMES_LEAST * least
                                                                       : DEFAULT_MEMORY;
    return options->memory < least ? GOMOKU_ERROR_MEMORY_CAP : GOMOKU_OK;
}

static size_t most_leaves(const gomoku_mcts *mcts) {
    return mcts->game_count * (size_t)mcts->options.leaves_per_game;
}

/* The parts follow one another in the order of their alignment. */
static void lay_out(gomoku_mcts *mcts, const gomoku_board *start, int32_t capacity) {
    gomoku_tree_node *nodes = (void *)(mcts->trees + mcts->game_count);
    mcts->leaf_boards = (void *)(nodes + mcts->game_count * (size_t)capacity);
    *mcts->leaf_boards = (gomoku_batch){.start = *start};
    mcts->leaves = (void *)(mcts->leaf_boards->games + most_leaves(mcts));
    float *priors = (void *)(mcts->leaves + most_leaves(mcts));
    uint64_t random = mcts->options.seed;
    for (size_t game = 0; game < mcts->game_count; game++) {
        size_t first_node = game * (size_t)capacity;
        mcts->trees[game] = (gomoku_tree){.board = *start,
                                          .nodes = nodes + first_node,
                                          .priors = priors + first_node * (mcts->point_count + 1),
                                          .capacity = capacity,
                                          .random = gomoku_random_next(&random)};
    }
}

gomoku_status gomoku_mcts_create(const gomoku_batch *batch, const gomoku_mcts_options *options,
                                 gomoku_mcts **mcts) {
    gomoku_mcts_options chosen;
    gomoku_allocator allocator;
    gomoku_status status =
        batch && mcts ? read_options(batch, options, &chosen) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_allocator_choose(chosen.allocator, &allocator);
    if (status != GOMOKU_OK)
        return status;
    int64_t beside_nodes = bytes_beside_nodes(batch, chosen.leaves_per_game);
    int64_t capacity = (chosen.memory - beside_nodes) / bytes_per_node(batch);
    capacity = capacity < INT32_MAX ? capacity : INT32_MAX;
    int64_t size = beside_nodes + capacity * bytes_per_node(batch);
    gomoku_mcts *made =
        (uint64_t)size <= SIZE_MAX / 2 ? gomoku_allocate(&allocator, (size_t)size) : NULL;
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    *made = (gomoku_mcts){.allocator = allocator,
                          .options = chosen,
                          .size = (size_t)size,
                          .game_count = batch->game_count,
                          .point_count = (size_t)gomoku_board_point_count(&batch->start)};
    lay_out(made, &batch->start, (int32_t)capacity);
    *mcts = made;
    return gomoku_mcts_clear(made);
}

void gomoku_mcts_destroy(gomoku_mcts *mcts) {
    if (mcts)
        gomoku_release(&mcts->allocator, mcts, mcts->size);
}

gomoku_status gomoku_mcts_clear(gomoku_mcts *mcts) {
    if (!mcts)
        return GOMOKU_ERROR_NULL;
    mcts->leaf_boards->game_count = 0;
    for (size_t game = 0; game < mcts->game_count; game++)
        gomoku_tree_clear(&mcts->trees[game]);
    return GOMOKU_OK;
}

gomoku_status gomoku_mcts_begin(gomoku_mcts *mcts, const gomoku_batch *batch, int32_t simulations) {
    if (!mcts || !batch)
        return GOMOKU_ERROR_NULL;
    if (simulations < 0 || batch->game_count != mcts->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!gomoku_batch_plays_same_game(mcts->leaf_boards, &batch->start))
        return GOMOKU_ERROR_POSITION;
    for (size_t row = 0; row < mcts->leaf_boards->game_count; row++)
        gomoku_tree_withdraw(mcts->leaves[row].tree, mcts->leaves[row].node);
    for (size_t game = 0; game < mcts->game_count; game++) {
        gomoku_tree *tree = &mcts->trees[game];
        gomoku_tree_follow(tree, &batch->games[game]);
        gomoku_tree_add_noise(tree, &mcts->options);
        /* The count of visits must not overflow, nor one more than it. */
        int32_t room = INT32_MAX - 2 - (tree->root ? tree->root->visits : 0);
        tree->simulations_left = simulations < room ? simulations : room > 0 ? room : 0;
    }
    mcts->leaf_boards->game_count = 0;
    return GOMOKU_OK;
}

static void find_leaves(gomoku_mcts *mcts) {
    gomoku_batch *boards = mcts->leaf_boards;
    for (gomoku_tree *tree = mcts->trees; tree < mcts->trees + mcts->game_count; tree++)
        for (int found = 0; found < mcts->options.leaves_per_game; found++) {
            gomoku_tree_node *leaf = gomoku_tree_find_leaf(tree, mcts->options.exploration,
                                                           &boards->games[boards->game_count]);
            if (!leaf)
                break;
            mcts->leaves[boards->game_count++] = (waiting_leaf){tree, leaf};
        }
}

/* The leaf's priors know its legal points, which in renju are slow to find again. */
static void write_mask(const waiting_leaf *leaf, size_t point_count, uint8_t *restrict mask) {
    const float *priors = gomoku_tree_priors(leaf->tree, leaf->node);
    for (size_t point = 0; point < point_count; point++)
        mask[point] = priors[point] >= 0;
}

gomoku_status gomoku_mcts_ask(gomoku_mcts *mcts, float *planes, uint8_t *masks, size_t capacity,
                              size_t *count) {
    if (!mcts || !count)
        return GOMOKU_ERROR_NULL;
    if ((planes || masks) && capacity < most_leaves(mcts)) {
        *count = most_leaves(mcts);
        return GOMOKU_ERROR_BUFFER_TOO_SMALL;
    }
    if (mcts->leaf_boards->game_count == 0)
        find_leaves(mcts);
    *count = mcts->leaf_boards->game_count;
    size_t plane_values = GOMOKU_PLANE_COUNT * mcts->point_count;
    for (size_t row = 0; row < mcts->leaf_boards->game_count; row++) {
        if (planes)
            gomoku_board_planes(&mcts->leaf_boards->games[row], planes + row * plane_values,
                                plane_values, NULL);
        if (masks)
            write_mask(&mcts->leaves[row], mcts->point_count, masks + row * mcts->point_count);
    }
    return GOMOKU_OK;
}

const gomoku_batch *gomoku_mcts_leaves(const gomoku_mcts *mcts) {
    return mcts && mcts->leaf_boards->game_count > 0 ? mcts->leaf_boards : NULL;
}

static bool are_all_within(const float *numbers, size_t count, float least, float most) {
    int all = 1;
    for (size_t index = 0; index < count; index++)
        all &= (numbers[index] >= least) & (numbers[index] <= most);
    return all;
}

gomoku_status gomoku_mcts_tell(gomoku_mcts *mcts, const float *values, const float *policies,
                               size_t count) {
    if (!mcts || (count > 0 && (!values || !policies)))
        return GOMOKU_ERROR_NULL;
    if (count != mcts->leaf_boards->game_count || !are_all_within(values, count, -1, 1) ||
        !are_all_within(policies, count * mcts->point_count, 0, FLT_MAX))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    for (size_t row = 0; row < count; row++) {
        const waiting_leaf *leaf = &mcts->leaves[row];
        gomoku_tree_judge_leaf(leaf->tree, leaf->node, values[row],
                               policies + row * mcts->point_count);
        gomoku_tree_add_noise(leaf->tree, &mcts->options);
    }
    mcts->leaf_boards->game_count = 0;
    return GOMOKU_OK;
}

gomoku_status gomoku_mcts_result(const gomoku_mcts *mcts, const gomoku_mcts_output *output) {
    gomoku_mcts_output arrays = no_output;
    gomoku_status status =
        mcts && output ? gomoku_struct_read(&arrays, output, LEAST_OUTPUT) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    if (arrays.game_count < mcts->game_count)
        return GOMOKU_ERROR_BUFFER_TOO_SMALL;
    if (arrays.point_count != mcts->point_count)
        return GOMOKU_ERROR_BOARD_SIZE;
    for (size_t game = 0; game < mcts->game_count; game++)
        gomoku_tree_write_result(&mcts->trees[game], &arrays, game);
    return GOMOKU_OK;
}
