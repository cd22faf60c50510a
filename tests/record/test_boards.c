/* From records to boards and back. */
#include "records.h"

#include "support/random_games.h"

static gomoku_board *final_board(const gomoku_record *record, int32_t game) {
    gomoku_board *board = NULL;
    int32_t end = gomoku_record_line_end(record, gomoku_record_root(record, game));
    CHECK_OK(gomoku_record_board(record, end, &board, NULL));
    return board;
}

Test(boards, come_from_set_up_stones_and_moves) {
    gomoku_record *record = read_text(file_text(FIXTURE("study.sgf")));
    gomoku_board *board = final_board(record, 1);
    CHECK_EQUAL(gomoku_board_width(board), 9);
    CHECK_EQUAL(gomoku_board_empty_count(board), 9 * 7 - 5);
    CHECK_EQUAL(gomoku_board_stone(board, point_named(board, "b7")), GOMOKU_BLACK);
    CHECK_EQUAL(gomoku_board_stone(board, point_named(board, "d4")), GOMOKU_WHITE);
    CHECK_EQUAL(gomoku_board_last_move(board), GOMOKU_MOVE_PASS);
    gomoku_board_destroy(board);
    gomoku_record_destroy(record);
}

Test(boards, have_the_right_side_to_move_after_a_set_up) {
    const char *white_to_move[] = {"(;AB[aa]AW[bb]PL[W])", "(;AB[aa]AW[bb];;W[cc])", "(;AB[aa])"};
    for (int index = 0; index < 3; index++) {
        gomoku_record *record = read_text(white_to_move[index]);
        int32_t root = gomoku_record_root(record, 0), node;
        gomoku_board *board;
        CHECK_OK(gomoku_record_board(record, root, &board, NULL));
        CHECK_EQUAL(gomoku_board_turn(board), GOMOKU_WHITE);
        CHECK_OK(gomoku_record_add_move(record, root, 100, &node));
        CHECK_EQUAL(gomoku_record_colour(record, node), GOMOKU_WHITE);
        gomoku_board_destroy(board);
        gomoku_record_destroy(record);
    }
}

Test(boards, say_where_play_stops_being_legal) {
    const struct {
        const char *text;
        gomoku_status status;
        int legal_moves;
    } cases[] = {
        {"h8i9h8j10", GOMOKU_ERROR_OCCUPIED, 2},
        {"(;;B[hh];B[ii];W[aa])", GOMOKU_ERROR_OUT_OF_TURN, 1},
        {"a1a2b1b2c1c2d1d2e1e2", GOMOKU_ERROR_GAME_OVER, 9},
        {"(;RU[renju];B[gh];W[aa];B[ih];W[ao];B[hg];W[oa];B[hi];W[oo];B[hh];W[bb])",
         GOMOKU_ERROR_GAME_OVER, 9},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        gomoku_record *record = read_text(cases[index].text);
        gomoku_board *board = NULL;
        int32_t illegal, end = gomoku_record_line_end(record, gomoku_record_root(record, 0));
        CHECK_EQUAL(gomoku_record_board(record, end, &board, &illegal), cases[index].status);
        cr_assert_null(board);
        int32_t stopped_at;
        gomoku_status cause;
        CHECK_OK(gomoku_record_legal_board(record, end, &board, &stopped_at, &cause));
        cr_assert(stopped_at == illegal && cause == cases[index].status);
        CHECK_EQUAL(gomoku_board_move_count(board), cases[index].legal_moves);
        gomoku_board_destroy(board);
        gomoku_record_destroy(record);
    }
}

Test(boards, of_every_kind_survive_sgf) {
    uint64_t seed = 3;
    for (int round = 0; round < 300; round++) {
        gomoku_board *board = random_board(game_variants[round % VARIANT_COUNT], 32, &seed);
        if (round % 2)
            scatter_stones(board, 5, 5, 1, &seed);
        for (int move = 0; move < round; move++)
            gomoku_board_play(board, random_move(board, &seed));
        gomoku_record *record;
        CHECK_OK(gomoku_record_create(NULL, &record));
        CHECK_OK(gomoku_record_add_game(record, board, NULL));
        gomoku_record *again = read_text(written(record, GOMOKU_FORMAT_SGF));
        gomoku_board *copy = final_board(again, 0);
        CHECK_EQUAL(gomoku_board_hash(copy), gomoku_board_hash(board));
        CHECK_EQUAL(gomoku_board_line_length(copy), gomoku_board_line_length(board));
        CHECK_EQUAL(gomoku_board_move_count(copy), gomoku_board_move_count(board));
        CHECK_EQUAL(gomoku_record_outcome(again, 0) % GOMOKU_OUTCOME_DRAW,
                    gomoku_board_winner(board));
        gomoku_board_destroy(board);
        gomoku_board_destroy(copy);
        gomoku_record_destroy(record);
        gomoku_record_destroy(again);
    }
}
