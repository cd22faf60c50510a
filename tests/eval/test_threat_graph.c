#include "eval/threat_graph.h"
#include "support/boards.h"
#include "support/random_games.h"

#include <criterion/criterion.h>

#include <stdlib.h>

static gomoku_position position;
static gomoku_game_log position_log;
static gomoku_threat_graph graph;

static void build(const gomoku_board *board) {
    gomoku_position_init(&position, position_log);
    gomoku_position_load(&position, board);
    gomoku_threat_graph_init(&graph);
    gomoku_threat_graph_build(&graph, &position);
}

/* Walks one ray on the board itself, and counts a link to each node that it meets. */
static void walk_ray(const gomoku_board *board, const gomoku_threat_node *node, int ray,
                     int *links) {
    int sign = ray % 2 ? 1 : -1, x = gomoku_cell_x(node->cell), y = gomoku_cell_y(node->cell);
    bool blocked = false;
    for (int point = 0; point < GOMOKU_RAY_POINTS; point++) {
        x += sign * gomoku_step_x(ray / 2);
        y += sign * gomoku_step_y(ray / 2);
        blocked |= x < 0 || y < 0 || x >= board->rules.width || y >= board->rules.height;
        int stone = blocked ? GOMOKU_EMPTY : board->stones[y * board->rules.width + x];
        blocked |= stone != GOMOKU_EMPTY && stone != GOMOKU_BLACK + node->side;
        bool live = !blocked && stone == GOMOKU_EMPTY;
        int cell = live ? y * GOMOKU_MAX_SIZE + x : node->cell;
        cr_assert_eq(node->points[ray][point], cell);
        for (int target = 0; live && target < graph.node_count; target++)
            links[target] += graph.nodes[target].cell == cell;
    }
}

static void expect_links_from(const gomoku_board *board, int source) {
    int links[GOMOKU_MOST_NODES] = {0};
    for (int ray = 0; ray < GOMOKU_RAYS; ray++)
        walk_ray(board, &graph.nodes[source], ray, links);
    for (int index = 0; index < graph.link_count; index++)
        links[graph.links[index].target] -= graph.links[index].source == source;
    for (int target = 0; target < graph.node_count; target++) {
        bool shares_cell = target != source && graph.nodes[target].cell == graph.nodes[source].cell;
        cr_assert_eq(links[target] + shares_cell, 0);
    }
}

static void expect_distance(gomoku_threat_link link) {
    int source = graph.nodes[link.source].cell, target = graph.nodes[link.target].cell;
    int distance = gomoku_max(abs(gomoku_cell_x(source) - gomoku_cell_x(target)),
                              abs(gomoku_cell_y(source) - gomoku_cell_y(target)));
    cr_assert_lt(link.kind, GOMOKU_LINK_KINDS);
    cr_assert_eq(link.kind % GOMOKU_RAY_POINTS, gomoku_max(distance - 1, 0));
}

Test(threat_graph, rays_and_links_agree_with_a_walk_on_the_board) {
    uint64_t seed = 1;
    int links = 0;
    for (int index = 0; index < 20 * VARIANT_COUNT; index++) {
        game_variant variant = game_variants[index % VARIANT_COUNT];
        if (variant.line_length < 5)
            continue;
        gomoku_board *board = random_board(variant, GOMOKU_MAX_SIZE, &seed);
        scatter_stones(board, 2 + index % 20, 2 + index % 23, index % 3, &seed);
        build(board);
        for (int source = 0; source < graph.node_count; source++) {
            cr_assert_eq(graph.nodes[source].role, source >= graph.mover_count);
            expect_links_from(board, source);
        }
        for (int link = 0; link < graph.link_count; link++)
            expect_distance(graph.links[link]);
        links += graph.link_count;
        gomoku_board_destroy(board);
    }
    cr_assert_gt(links, 1000);
}

Test(threat_graph, the_nodes_are_the_points_that_make_a_three_or_more) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "g8a1h8");
    build(board);
    cr_assert_eq(graph.mover_count, 0);
    cr_assert_eq(graph.node_count, 4);
    int columns = 0;
    for (int index = 0; index < graph.node_count; index++)
        columns |= 1 << gomoku_cell_x(graph.nodes[index].cell);
    cr_assert_eq(columns, 1 << 4 | 1 << 5 | 1 << 8 | 1 << 9);
    gomoku_board_destroy(board);
}

Test(threat_graph, only_the_side_that_faces_an_open_three_is_in_the_second_stance) {
    const char *games[] = {"g8a1h8", "g8a1h8a15i8", "g8a1h8a15i8o1", "g8f8h8a15i8"};
    for (int index = 0; index < 4; index++) {
        gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, games[index]);
        build(board);
        cr_assert_eq(graph.stance, index == 1, "%s", games[index]);
        gomoku_board_destroy(board);
    }
}
