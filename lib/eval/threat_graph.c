#include "eval/threat_graph.h"

#include <string.h>

enum {
    RAY_BITS = 2 * GOMOKU_RAY_POINTS,
    RAY_MASK = (1 << RAY_BITS) - 1,
    LINK_ENDS = 2 * GOMOKU_SHAPES,
};

/* Lines like a position's, in which a point has the bit of each side that has a node there. */
typedef uint64_t node_lines[GOMOKU_DIRECTIONS][GOMOKU_LINES];

static gomoku_ray read_ray(int points, int colour, bool forwards) {
    gomoku_half half = {0};
    int live = 0;
    for (; half.room < GOMOKU_RAY_POINTS; half.room++) {
        int shift = 2 * (forwards ? half.room : GOMOKU_RAY_POINTS - 1 - half.room);
        int stone = points >> shift & 3;
        if (stone == colour)
            half.own |= 1 << half.room;
        else if (stone == GOMOKU_EMPTY)
            live |= 3 << shift;
        else
            break;
    }
    return (gomoku_ray){(uint8_t)gomoku_half_state(half), (uint8_t)live};
}

void gomoku_threat_graph_init(gomoku_threat_graph *graph) {
    for (int side = 0; side < 2; side++)
        for (int forwards = 0; forwards < 2; forwards++)
            for (int points = 0; points <= RAY_MASK; points++)
                graph->rays[side][forwards][points] =
                    read_ray(points, GOMOKU_BLACK + side, forwards);
    for (int state = 0; state < GOMOKU_NEAR_HALVES; state++) {
        gomoku_half half = gomoku_half_of(state);
        for (int point = 0; point < GOMOKU_RAY_POINTS; point++)
            graph->live_steps[state][point] =
                (uint16_t)(point < half.room && !(half.own >> point & 1) ? point + 1 : 0);
    }
}

/* Lists the cells of a side's nodes, and returns how many. */
static int list_threats(const gomoku_position *position, int colour, gomoku_cell *cells) {
    int count = 0;
    for (int threat = GOMOKU_THREAT_FORBIDDEN; threat >= GOMOKU_THREAT_THREE; threat--) {
        const gomoku_cell_set *group = gomoku_position_group(position, colour, threat);
        if (count + group->count > GOMOKU_MOST_SIDE_NODES)
            break;
        count += gomoku_cell_set_list(group, cells + count);
    }
    return count;
}

static inline uint64_t points_around(const uint64_t *lines, int cell, int direction) {
    uint64_t line = lines[gomoku_line_number(cell, direction)];
    unsigned turn = (unsigned)(2 * gomoku_line_place(cell, direction) - RAY_BITS) & 63;
    return gomoku_rays_of(line >> turn | line << ((64 - turn) & 63));
}

/* Fills in a node's two rays on one line, and returns their live points. */
static GOMOKU_ALWAYS_INLINE uint64_t trace_line(const gomoku_threat_graph *graph,
                                                const gomoku_position *position,
                                                gomoku_threat_node *node, int cell, int side,
                                                int role, int direction) {
    uint64_t window = gomoku_position_window(position, cell, direction);
    uint64_t points = gomoku_rays_of_window(window);
    int shape = gomoku_position_shape(position, cell, GOMOKU_BLACK + side, direction);
    node->ends[direction] = (uint8_t)(role * GOMOKU_SHAPES + shape);
    uint64_t live = 0;
    for (int forwards = 0; forwards < 2; forwards++) {
        gomoku_ray ray = graph->rays[side][forwards][points >> forwards * RAY_BITS & RAY_MASK];
        node->ray_kinds[2 * direction + forwards] =
            (uint16_t)(shape * GOMOKU_NEAR_HALVES + ray.half);
        live |= (uint64_t)ray.live << forwards * RAY_BITS;
        /* All four cells in one word. None is negative, so none borrows from the next. */
        uint64_t cells;
        memcpy(&cells, graph->live_steps[ray.half], sizeof cells);
        cells *= (uint64_t)((forwards ? 1 : -1) * gomoku_cell_step(direction));
        cells += (uint64_t)cell * UINT64_C(0x0001000100010001);
        memcpy(node->points[2 * direction + forwards], &cells, sizeof cells);
    }
    return live;
}

/* Adds a side's nodes, and gives the live points of each: sixteen bits for every line. */
static void add_nodes(gomoku_threat_graph *graph, const gomoku_position *position, int role,
                      node_lines lines, uint64_t *lives) {
    int colour = role ? gomoku_opponent(position->turn) : position->turn;
    int side = gomoku_side(colour), first = graph->node_count;
    gomoku_cell cells[GOMOKU_MOST_SIDE_NODES];
    int count = list_threats(position, colour, cells);
    for (int index = 0; index < count; index++) {
        int cell = cells[index];
        gomoku_threat_node *node = &graph->nodes[first + index];
        node->cell = (gomoku_cell)cell;
        node->side = (uint8_t)side;
        node->role = (uint8_t)role;
        graph->node_at[cell][side] = (uint8_t)(first + index);
        uint64_t live = 0;
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
            gomoku_lines_toggle(lines[direction], cell, direction, colour);
            live |= trace_line(graph, position, node, cell, side, role, direction)
                    << 2 * RAY_BITS * direction;
        }
        lives[first + index] = live;
    }
    graph->node_count = first + count;
}

/* Writes the links from one node, and returns how many. */
static int link_node(const gomoku_threat_graph *graph, int source, node_lines lines, uint64_t live,
                     gomoku_threat_link *links) {
    const gomoku_threat_node *node = &graph->nodes[source];
    int cell = node->cell, count = 0;
    uint64_t targets = 0;
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        targets |= points_around(lines[direction], cell, direction) << 2 * RAY_BITS * direction;
    for (targets &= live; targets; targets &= targets - 1) {
        unsigned bit = (unsigned)gomoku_lowest_bit64(targets);
        /* A backward ray lists its points against the order of the line. */
        unsigned ray = bit / RAY_BITS, point = bit / 2 % GOMOKU_RAY_POINTS ^ (ray % 2 ? 0 : 3);
        int target = graph->node_at[node->points[ray][point]][bit % 2];
        unsigned ends = graph->nodes[target].ends[ray / 2] * LINK_ENDS + node->ends[ray / 2];
        unsigned kind = ends * GOMOKU_RAY_POINTS + point;
        links[count++] = (gomoku_threat_link){(uint8_t)source, (uint8_t)target, (uint16_t)kind};
    }
    /* Two nodes on one cell have no line between them, and so no shapes. */
    uint64_t row = lines[GOMOKU_DIRECTION_ROW][gomoku_cell_y(cell)];
    if ((row >> 2 * gomoku_cell_x(cell) & 3) == 3)
        links[count++] = (gomoku_threat_link){
            (uint8_t)source, graph->node_at[cell][!node->side],
            (uint16_t)((!node->role * LINK_ENDS + node->role) * GOMOKU_SHAPES * GOMOKU_RAY_POINTS)};
    return count;
}

void gomoku_threat_graph_build(gomoku_threat_graph *graph, const gomoku_position *position) {
    node_lines lines = {{0}};
    uint64_t lives[GOMOKU_MOST_NODES];
    graph->node_count = 0;
    add_nodes(graph, position, 0, lines, lives);
    graph->mover_count = graph->node_count;
    add_nodes(graph, position, 1, lines, lives);
    int count = 0;
    for (int source = 0; source < graph->node_count; source++)
        count += link_node(graph, source, lines, lives[source], graph->links + count);
    graph->link_count = count;
    graph->stance = gomoku_position_count(position, gomoku_opponent(position->turn),
                                          GOMOKU_THREAT_OPEN_FOUR) > 0;
}
