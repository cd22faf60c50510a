/* A file of weights: little-endian 16-bit words, used in place. Its version picks the network. */
#ifndef GOMOKU_EVAL_WEIGHTS_H
#define GOMOKU_EVAL_WEIGHTS_H

#include "eval/features.h"

/* In every version, an empty cell adds up the rows of its eight features into its channels. */
enum {
    GOMOKU_VIEW = 32, /* channels for one colour */
    GOMOKU_CHANNELS = 2 * GOMOKU_VIEW,
    GOMOKU_HIDDEN = 32,
};

/* Fixed-point scales as powers of two, and clipping bounds on those scales. */
enum {
    GOMOKU_CHANNEL_BITS = 7,
    GOMOKU_CHANNEL_MOST = 767, /* so that one move's change to a pool fits 16 bits */
    GOMOKU_WEIGHT_BITS = 10,   /* of every later layer, biases included */
    GOMOKU_HIDDEN_BITS = 7,
    GOMOKU_HIDDEN_MOST = 4095,
    GOMOKU_QUERY_BITS = 9,
};

/* For the line's own colour, then the other. */
typedef int16_t gomoku_feature_row[2][GOMOKU_VIEW];

typedef struct gomoku_weights_header {
    uint16_t magic[4];
    uint16_t version;
    uint16_t checksum[4]; /* of all that follows it, low word first */
    uint16_t reserved[23];
} gomoku_weights_header;

/* NULL in a build with GOMOKU_NETWORK defined as 0. */
const gomoku_weights_header *gomoku_weights_built_in(void);

/* The bytes in a file of this version, or 0 if there is no such version. */
size_t gomoku_weights_size(int version);

/* Fills in the header at the start of weights of this version. */
void gomoku_weights_seal(gomoku_weights_header *header, int version);

/* Whether these bytes are whole, aligned weights of some version. */
bool gomoku_weights_are_valid(const void *data, size_t size);

#endif
