/*
 * The forcing moves of a position, and how they lie to each other. Most games are decided by chains
 * of them, so the network looks at these few points more closely than at the rest.
 *
 * - A "node" is an empty cell where one side would make a three or more.
 * - Each node has eight "rays", the halves of its lines, four points long. A point of a ray is
 *   "live" if it is empty and comes before the first blocker.
 * - A node has a "link" to each node, of either side, on its live points or on its own cell.
 * - The "stance" is 1 if the opponent could make an open four, so that the mover must act, else 0.
 */
#ifndef GOMOKU_EVAL_THREAT_GRAPH_H
#define GOMOKU_EVAL_THREAT_GRAPH_H

#include "eval/features.h"
#include "pattern/position.h"

enum {
    GOMOKU_RAYS = 2 * GOMOKU_DIRECTIONS,
    GOMOKU_RAY_POINTS = 4,
    /* By the shape of the node on that line, then the stones and the room on the ray. */
    GOMOKU_RAY_KINDS = GOMOKU_SHAPES * GOMOKU_NEAR_HALVES,
    /* By the role and the shape on that line, of the target and the source, then their distance. */
    GOMOKU_LINK_KINDS = 2 * GOMOKU_SHAPES * 2 * GOMOKU_SHAPES * GOMOKU_RAY_POINTS,
    GOMOKU_STANCES = 2,
    /* A side that has more loses whole kinds of threat, the least urgent first. */
    GOMOKU_MOST_SIDE_NODES = 32,
    GOMOKU_MOST_NODES = 2 * GOMOKU_MOST_SIDE_NODES,
    GOMOKU_MOST_LINKS = GOMOKU_MOST_NODES * (GOMOKU_MOST_NODES - 1),
};

typedef struct gomoku_threat_node {
    /* Outwards along each ray. The node's own cell stands in for a point that is not live. */
    gomoku_cell points[GOMOKU_RAYS][GOMOKU_RAY_POINTS];
    uint16_t ray_kinds[GOMOKU_RAYS];
    gomoku_cell cell;
    uint8_t side;
    uint8_t role;                    /* 0 for the mover, 1 for the opponent */
    uint8_t ends[GOMOKU_DIRECTIONS]; /* its role and its shape on each line, as one number */
} gomoku_threat_node;

typedef struct gomoku_threat_link {
    uint8_t source, target;
    uint16_t kind;
} gomoku_threat_link;

/* What the four points of a ray mean to one side. */
typedef struct gomoku_ray {
    uint8_t half; /* its gomoku_half_state() */
    uint8_t live; /* both bits of each live point, in the order of the line */
} gomoku_ray;

typedef struct gomoku_threat_graph {
    int node_count, link_count, stance;
    int mover_count; /* the first nodes, which are the mover's */
    gomoku_threat_node nodes[GOMOKU_MOST_NODES];
    gomoku_threat_link links[GOMOKU_MOST_LINKS];

    uint8_t node_at[GOMOKU_MAX_POINTS][2]; /* by side; stale where there is none */
    gomoku_ray rays[2][2][256];            /* by side, backwards or forwards, and the points */
    uint16_t live_steps[GOMOKU_NEAR_HALVES][GOMOKU_RAY_POINTS]; /* 1 to 4, or 0 if not live */
} gomoku_threat_graph;

/* The two rays of a line, from a word that starts four points before their cell. */
static inline uint64_t gomoku_rays_of(uint64_t points) {
    const uint64_t ray = (1 << 2 * GOMOKU_RAY_POINTS) - 1;
    return (points & ray) | (points >> 2 & ray << 2 * GOMOKU_RAY_POINTS);
}

static inline uint64_t gomoku_rays_of_window(uint64_t window) {
    return gomoku_rays_of(window >> 2 * (2 * GOMOKU_REACH - GOMOKU_RAY_POINTS));
}

/* Call once, before the first build. */
void gomoku_threat_graph_init(gomoku_threat_graph *graph);

void gomoku_threat_graph_build(gomoku_threat_graph *graph, const gomoku_position *position);

#endif
