#include "records.h"

#include "support/counting_allocator.h"

Test(editing, builds_variations_and_properties) {
    gomoku_record *record = read_text("(;SZ[9]PB[old]PW[gone];B[aa])");
    int32_t root = gomoku_record_root(record, 0), node;
    CHECK_OK(gomoku_record_add_move(record, root, 10, &node));
    CHECK_OK(gomoku_record_set_time_ms(record, node, 250));
    CHECK_EQUAL(gomoku_record_time_ms(record, node), 250);
    CHECK_EQUAL(gomoku_record_time_ms(record, root), -1);
    CHECK_OK(gomoku_record_add_move(record, node, GOMOKU_MOVE_PASS, NULL));
    CHECK_OK(gomoku_record_set_property(record, root, "PW", NULL));
    CHECK_OK(gomoku_record_set_property(record, root, "PB", "a];W[\\"));

    CHECK_EQUAL(gomoku_record_add_move(record, root, 81, NULL), GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_record_add_move(record, 99, 0, NULL), GOMOKU_ERROR_OUT_OF_RANGE);
    const char *bad_names[] = {"", "c", "C];B", "B", "AB", "SZ"};
    for (size_t index = 0; index < sizeof bad_names / sizeof *bad_names; index++)
        CHECK_EQUAL(gomoku_record_set_property(record, root, bad_names[index], "aa"),
                    GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_SGF),
                     "(;SZ[9]PB[a\\];W[\\\\]\n(;B[aa])\n(;B[bb]MS[250];W[]))\n");
    gomoku_record_destroy(record);
}

Test(editing, a_game_is_added_whole_or_not_at_all) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "a1b1c1d1e1f1g1h1i1j1k1l1");
    allocation_counts counts = {0};
    gomoku_allocator allocator = counting_allocator(&counts);
    gomoku_record *record;
    CHECK_OK(gomoku_record_create(&allocator, &record));
    int failures = -1;
    do {
        CHECK_EQUAL(gomoku_record_game_count(record), 0);
        counts.failing_call = counts.calls + 2;
        failures++;
    } while (gomoku_record_add_game(record, board, NULL) == GOMOKU_ERROR_OUT_OF_MEMORY);
    cr_assert_gt(failures, 2);
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_MOVES), "a1b1c1d1e1f1g1h1i1j1k1l1\n");
    gomoku_record_destroy(record);
    gomoku_board_destroy(board);
}

Test(editing, null_handles_are_harmless) {
    gomoku_board *board;
    CHECK_EQUAL(gomoku_record_game_count(NULL), 0);
    CHECK_EQUAL(gomoku_record_line_end(NULL, 0), GOMOKU_NODE_NONE);
    CHECK_EQUAL(gomoku_record_move(NULL, 0), GOMOKU_MOVE_NONE);
    CHECK_EQUAL(gomoku_record_outcome(NULL, 0), GOMOKU_OUTCOME_UNKNOWN);
    CHECK_EQUAL(gomoku_record_board(NULL, 0, &board, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_record_read("h8", 2, NULL, NULL, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_record_write(NULL, 0, GOMOKU_FORMAT_SGF, NULL, 0, NULL, NULL),
                GOMOKU_ERROR_NULL);
}

Test(editing, a_removed_node_is_a_bad_node_even_once_its_place_is_taken) {
    gomoku_record *record = read_text("h8i9");
    int32_t root = gomoku_record_root(record, 0), first = gomoku_record_child(record, root), added;
    int32_t second = gomoku_record_child(record, first);
    CHECK_EQUAL(gomoku_record_remove_node(record, root), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_record_reorder(record, first, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_OK(gomoku_record_remove_node(record, first));
    CHECK_OK(gomoku_record_add_move(record, root, 0, &added));
    CHECK_EQUAL(gomoku_record_game(record, added), 0);
    CHECK_EQUAL(gomoku_record_game(record, first), -1);
    CHECK_EQUAL(gomoku_record_set_property(record, first, "C", ""), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_record_promote(record, second), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_record_remove_game(record, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_MOVES), "a15\n");
    gomoku_record_destroy(record);
}

Test(editing, set_up_names_each_point_once) {
    gomoku_record *record = read_text("(;SZ[3]LL[3]AB[aa:ba];W[cc])");
    int32_t root = gomoku_record_root(record, 0), move = gomoku_record_child(record, root), node;
    CHECK_OK(gomoku_record_set_stone(record, root, 0, GOMOKU_WHITE));
    CHECK_OK(gomoku_record_add_node(record, move, &node));
    CHECK_OK(gomoku_record_set_stone(record, node, 1, GOMOKU_EMPTY));
    CHECK_OK(gomoku_record_set_turn(record, node, GOMOKU_WHITE));
    CHECK_EQUAL(gomoku_record_set_stone(record, move, 0, GOMOKU_BLACK), GOMOKU_ERROR_POSITION);
    CHECK_EQUAL(gomoku_record_set_stone(record, root, 9, GOMOKU_BLACK), GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_record_set_turn(record, root, GOMOKU_DEAD), GOMOKU_ERROR_COLOUR);
    CHECK_EQUAL(gomoku_record_set_rule(record, 0, GOMOKU_RULE_RENJU), GOMOKU_ERROR_LINE_LENGTH);
    CHECK_EQUAL(gomoku_record_set_rule(record, 0, 2), GOMOKU_ERROR_RULE);
    CHECK_EQUAL(gomoku_record_set_values(record, root, "C", (const char *[]){"x", NULL}, 2),
                GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_record_rule(record, 0), GOMOKU_RULE_FREESTYLE);
    CHECK_OK(gomoku_record_set_rule(record, 0, GOMOKU_RULE_STANDARD));
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_SGF),
                     "(;SZ[3]AB[ba]AW[aa]RU[standard]LL[3]\n;W[cc];AE[ba]PL[W])\n");
    gomoku_record_destroy(record);
}

Test(editing, lists_each_property_once) {
    gomoku_record *record = read_text("(;SZ[9]LB[aa:1]C[x]LB[bb:2][cc:3];B[aa])");
    int32_t root = gomoku_record_root(record, 0);
    char names[16];
    CHECK_OK(gomoku_record_property_names(record, root, names, sizeof names, NULL));
    cr_assert_str_eq(names, "SZ LB C");
    CHECK_OK(
        gomoku_record_property_names(record, gomoku_record_child(record, root), names, 1, NULL));
    cr_assert_str_empty(names);
    gomoku_record_destroy(record);
}

Test(editing, in_a_loop_takes_no_more_memory) {
    allocation_counts counts = {0};
    gomoku_allocator allocator = counting_allocator(&counts);
    read_options()->allocator = &allocator;
    gomoku_record *record = read_text(file_text(FIXTURE("study.sgf")));
    size_t early_peak = 0;
    for (int round = 0; round < 20000; round++) {
        int32_t root = gomoku_record_root(record, 0), node;
        CHECK_OK(gomoku_record_set_property(record, root, "C", "a comment, replaced many times"));
        CHECK_OK(gomoku_record_set_stone(record, root, round % 2, GOMOKU_DEAD));
        CHECK_OK(gomoku_record_add_move(record, root, 2, &node));
        CHECK_OK(gomoku_record_set_time_ms(record, node, round));
        CHECK_OK(gomoku_record_remove_node(record, node));
        CHECK_OK(gomoku_record_copy_game(record, record, 0, NULL));
        CHECK_OK(gomoku_record_remove_game(record, 0));
        early_peak = round < 100 ? counts.peak_bytes : early_peak;
    }
    CHECK_EQUAL(counts.peak_bytes, early_peak);
    gomoku_record_destroy(record);
}

Test(editing, lists_the_points_of_labels_and_marks) {
    gomoku_record *record = read_text("(;SZ[9]LB[ba:cc][zz:far][text]TR[ab:bc][])");
    int32_t root = gomoku_record_root(record, 0), points[4];
    size_t count;
    CHECK_OK(gomoku_record_property_points(record, root, "LB", 0, points, 4, &count));
    cr_assert(count == 1 && points[0] == 1);
    CHECK_OK(gomoku_record_property_points(record, root, "TR", 0, points, 4, &count));
    cr_assert_arr_eq(points, ((int32_t[]){9, 10, 18, 19}), sizeof points);
    CHECK_OK(gomoku_record_property_points(record, root, "TR", 1, points, 4, &count));
    CHECK_EQUAL(count, 0);
    CHECK_EQUAL(gomoku_record_property_points(record, root, "TR", 0, points, 3, NULL),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    const gomoku_status faults[] = {GOMOKU_ERROR_OUTSIDE, GOMOKU_ERROR_SYNTAX,
                                    GOMOKU_ERROR_NO_RESULT};
    for (int32_t index = 1; index <= 3; index++)
        CHECK_EQUAL(gomoku_record_property_points(record, root, "LB", index, points, 4, NULL),
                    faults[index - 1]);
    gomoku_record_destroy(record);
}
