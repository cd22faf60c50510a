/* The network's value and policy through the engine. Nothing here depends on the exact weights. */
#include "support/boards.h"
#include "support/check.h"
#include "support/random_games.h"

#include <math.h>

enum { GAMES = 12, SURE = 6000 };

static gomoku_engine *engine;
static float policy[GOMOKU_MAX_POINTS];

static void create_engine(void) {
    CHECK_OK(gomoku_engine_create(NULL, &engine));
}

static void destroy_engine(void) {
    gomoku_engine_destroy(engine);
}

TestSuite(evaluate, .init = create_engine, .fini = destroy_engine);

static int32_t evaluate(const gomoku_board *board) {
    int32_t score = 0;
    CHECK_OK(gomoku_engine_evaluate(engine, board, &score, policy, GOMOKU_MAX_POINTS, NULL));
    return score;
}

static int32_t evaluate_moves(const char *moves) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, moves);
    int32_t score = evaluate(board);
    gomoku_board_destroy(board);
    return score;
}

static void check_row(const gomoku_board *board, int32_t score, float chance, const float *row) {
    CHECK(chance == (float)gomoku_score_to_win_chance(score), "the chance is not the score's");
    double sum = 0;
    bool can_move = false;
    for (int point = 0; point < point_count(board); point++) {
        bool is_legal = gomoku_board_check_move(board, point) == GOMOKU_OK;
        CHECK(is_legal ? row[point] >= 0 : row[point] == 0, "%d%s", point, board_picture(board));
        can_move |= is_legal;
        sum += row[point];
    }
    CHECK(fabs(sum - can_move) < 1e-5, "the sum is %f%s", sum, board_picture(board));
    int winner = gomoku_board_winner(board);
    if (gomoku_board_ending(board)) {
        CHECK_EQUAL(score, winner ? -GOMOKU_SCORE_WIN : 0);
        return;
    }
    CHECK_EQUAL(evaluate(board), score);
    for (int point = 0; point < point_count(board); point++)
        CHECK(policy[point] == row[point], "the policies differ%s", board_picture(board));
}

Test(evaluate, a_batch_gives_the_results_of_single_calls_under_every_rule) {
    static float policies[GAMES * GOMOKU_MAX_POINTS];
    uint64_t seed = 1;
    for (int round = 0; round < scaled(3 * VARIANT_COUNT); round++) {
        gomoku_board *start = random_board(game_variants[round % VARIANT_COUNT], 32, &seed);
        gomoku_batch *batch = NULL;
        CHECK_OK(gomoku_batch_create(start, GAMES, NULL, &batch));
        int32_t scores[GAMES], moves[GAMES];
        float chances[GAMES];
        gomoku_evaluate_output output = {sizeof output, GAMES,   (size_t)point_count(start),
                                         scores,        chances, policies};
        for (int ply = 0; ply < 30; ply++) {
            CHECK_OK(gomoku_engine_evaluate_batch(engine, batch, &output));
            for (size_t game = 0; game < GAMES; game++) {
                const gomoku_board *board = gomoku_batch_board(batch, game);
                check_row(board, scores[game], chances[game], policies + game * output.point_count);
                moves[game] = random_move(board, &seed);
            }
            CHECK_OK(gomoku_batch_step(batch, moves, GAMES, NULL));
        }
        gomoku_batch_destroy(batch);
        gomoku_board_destroy(start);
    }
}

Test(evaluate, the_value_is_the_movers) {
    cr_assert_gt(evaluate_moves("h8a1i8a15h9o1"), 200);
    cr_assert_lt(evaluate_moves("h8a1i8a15h9"), -200);
}

Test(evaluate, fives_and_forced_blocks_are_seen) {
    enum { L8 = 7 * 15 + 11 };
    CHECK_EQUAL(evaluate_moves("h8g8i8a1j8a15k8o1"), SURE);
    cr_assert_eq(policy[L8], 1);
    CHECK_EQUAL(evaluate_moves("h8a1i8a15j8o1k8"), -SURE);
    int32_t blocked = evaluate_moves("h8g8i8g9j8h10k8l8");
    CHECK_EQUAL(evaluate_moves("h8g8i8g9j8h10k8"), -blocked);
    cr_assert_eq(policy[L8], 1);
}

Test(evaluate, it_ignores_the_level_and_leaves_the_last_search_alone) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "c4e5d8f7");
    int32_t score = evaluate(board);
    gomoku_search_options options;
    gomoku_search_result result, kept;
    gomoku_search_options_init(&options, sizeof options);
    gomoku_search_result_init(&result, sizeof result);
    kept = result;
    options.nodes = 500;
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, 2));
    CHECK_OK(gomoku_engine_search(engine, board, &options, &result));
    CHECK_EQUAL(evaluate(board), score);
    CHECK_OK(gomoku_engine_result(engine, 0, &kept));
    CHECK_EQUAL(kept.move, result.move);
    CHECK_OK(gomoku_engine_begin_search(engine, board, &options));
    CHECK_EQUAL(gomoku_engine_evaluate(engine, board, NULL, policy, 225, NULL), GOMOKU_ERROR_BUSY);
    gomoku_board_destroy(board);
}

Test(evaluate, bad_calls_are_refused) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8");
    size_t count = 0;
    CHECK_EQUAL(gomoku_engine_evaluate(engine, board, NULL, NULL, 0, &count),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    CHECK_EQUAL((int64_t)count, 225);
    CHECK_EQUAL(gomoku_engine_evaluate(NULL, board, NULL, policy, 225, NULL), GOMOKU_ERROR_NULL);
    gomoku_batch *batch = NULL;
    CHECK_OK(gomoku_batch_create(board, 2, NULL, &batch));
    gomoku_evaluate_output output;
    CHECK_OK(gomoku_evaluate_output_init(&output, sizeof output));
    output.game_count = 1;
    CHECK_EQUAL(gomoku_engine_evaluate_batch(engine, batch, &output),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    output.game_count = 2;
    CHECK_EQUAL(gomoku_engine_evaluate_batch(engine, batch, &output), GOMOKU_ERROR_BOARD_SIZE);
    output.point_count = 225;
    CHECK_OK(gomoku_engine_evaluate_batch(engine, batch, &output));
    CHECK_OK(gomoku_board_play_moves(board, "----", NULL));
    CHECK_EQUAL(gomoku_engine_evaluate(engine, board, NULL, policy, 225, NULL),
                GOMOKU_ERROR_GAME_OVER);
    gomoku_batch_destroy(batch);
    gomoku_board_destroy(board);
}
