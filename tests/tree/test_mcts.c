/* The tree search, against a plain version and against the rules. */
#include "plain_search.h"
#include "platform/real.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/counting_allocator.h"
#include "support/random_games.h"

#include <math.h>
#include <string.h>

enum { GAMES = 3, MOST_LEAVES = 8, ROWS = GAMES * MOST_LEAVES };

static gomoku_mcts_options options;
static gomoku_batch *batch;
static gomoku_mcts *mcts;
static size_t points;
static bool has_even_policies;

static float planes[ROWS * GOMOKU_PLANE_COUNT * PLAIN_POINTS], told_policies[ROWS * PLAIN_POINTS];
static float told_values[ROWS];
static uint8_t masks[ROWS * PLAIN_POINTS];

static struct {
    int32_t moves[GAMES], verdicts[GAMES], visits[GAMES * PLAIN_POINTS];
    float values[GAMES], policies[GAMES * PLAIN_POINTS];
} found;

static void init_options(void) {
    CHECK_OK(gomoku_mcts_options_init(&options, sizeof options));
    options.memory = 8 << 20;
}

static void destroy(void) {
    gomoku_mcts_destroy(mcts);
    gomoku_batch_destroy(batch);
    mcts = NULL;
    batch = NULL;
}

TestSuite(mcts, .init = init_options, .fini = destroy);

/* Takes over the board. A memory of 0 stands for the least. */
static void create(gomoku_board *start) {
    destroy();
    points = (size_t)point_count(start);
    CHECK_OK(gomoku_batch_create(start, GAMES, NULL, &batch));
    gomoku_mcts_options chosen = options;
    if (chosen.memory == 0)
        chosen.memory = gomoku_mcts_least_memory(batch, chosen.leaves_per_game);
    CHECK_OK(gomoku_mcts_create(batch, &chosen, &mcts));
    gomoku_board_destroy(start);
}

static gomoku_board *small_board(int size, int line_length, const char *moves) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, size, size, line_length);
    CHECK_OK(gomoku_board_play_moves(board, moves, NULL));
    return board;
}

/* Asks for leaves, checks their arrays against their boards, and makes up judgements. */
static size_t ask(void) {
    size_t count = 0, plane_values = GOMOKU_PLANE_COUNT * points;
    CHECK_OK(gomoku_mcts_ask(mcts, planes, masks, ROWS, &count));
    CHECK_EQUAL((int64_t)gomoku_batch_game_count(gomoku_mcts_leaves(mcts)), (int64_t)count);
    for (size_t row = 0; row < count; row++) {
        const gomoku_board *leaf = gomoku_batch_board(gomoku_mcts_leaves(mcts), row);
        float own_planes[GOMOKU_PLANE_COUNT * PLAIN_POINTS];
        uint8_t mask[PLAIN_POINTS];
        CHECK_OK(gomoku_board_planes(leaf, own_planes, plane_values, NULL));
        CHECK_OK(gomoku_board_legal_mask(leaf, mask, points, NULL));
        CHECK(memchr(mask, 1, points) && memcmp(mask, masks + row * points, points) == 0, "mask");
        for (size_t index = 0; index < plane_values; index++)
            CHECK(own_planes[index] == planes[row * plane_values + index], "planes");
        told_values[row] = made_up_judgement(leaf, told_policies + row * points);
        if (has_even_policies)
            memset(told_policies + row * points, 0, points * sizeof *told_policies);
    }
    return count;
}

static void read_result(void) {
    gomoku_mcts_output output = {sizeof output, GAMES,          points,       found.moves,
                                 found.values,  found.verdicts, found.visits, found.policies};
    CHECK_OK(gomoku_mcts_result(mcts, &output));
}

static void search(int simulations) {
    CHECK_OK(gomoku_mcts_begin(mcts, batch, simulations));
    for (size_t count; (count = ask()) > 0;)
        CHECK_OK(gomoku_mcts_tell(mcts, told_values, told_policies, count));
    read_result();
}

static int visits_of(size_t game) {
    int sum = 0;
    for (size_t point = 0; point < points; point++)
        sum += found.visits[game * points + point];
    return sum;
}

static void check_move_and_policy(size_t game) {
    const gomoku_board *board = gomoku_batch_board(batch, game);
    int32_t move = found.moves[game];
    CHECK(gomoku_board_ending(board) ? move == GOMOKU_MOVE_NONE
                                     : gomoku_board_check_move(board, move) == GOMOKU_OK,
          "move %d%s", move, board_picture(board));
    double sum = 0;
    for (size_t point = 0; point < points; point++) {
        float share = found.policies[game * points + point];
        CHECK(share == 0 || gomoku_board_check_move(board, (int32_t)point) == GOMOKU_OK, "illegal");
        sum += share;
    }
    CHECK(fabs(sum - (move >= 0)) < 1e-5, "the sum is %f%s", sum, board_picture(board));
}

static void compare_with_plain(size_t game, const plain_node *root) {
    for (size_t point = 0; point < points; point++)
        CHECK(found.visits[game * points + point] ==
                  (root->children[point] ? root->children[point]->visits : 0),
              "the visits of %zu differ%s", point, board_picture(root->board));
    CHECK(found.values[game] == (float)plain_value(root), "values%s", board_picture(root->board));
    CHECK_EQUAL(found.verdicts[game] != GOMOKU_VERDICT_UNKNOWN, root->is_proven);
    check_move_and_policy(game);
}

/* Plays the games out, one move or two between searches. Returns how many roots were proven. */
static int play_beside_plain(uint64_t *seed) {
    plain_node *roots[GAMES];
    int proven = 0;
    for (size_t game = 0; game < GAMES; game++)
        roots[game] = plain_create(gomoku_batch_board(batch, game));
    for (int turn = 0; turn < 12; turn++) {
        int simulations = 1 + gomoku_random_below(seed, 150);
        search(simulations);
        for (size_t game = 0; game < GAMES; game++) {
            plain_search(roots[game], simulations, options.leaves_per_game, options.exploration);
            compare_with_plain(game, roots[game]);
            proven += roots[game]->is_proven && found.moves[game] != GOMOKU_MOVE_NONE;
            for (int ply = 0; ply <= turn % 2; ply++) {
                int32_t move = ply == 0 && game > 0 ? found.moves[game]
                                                    : random_move(roots[game]->board, seed);
                if (gomoku_board_check_move(roots[game]->board, move) == GOMOKU_OK)
                    roots[game] = plain_play(roots[game], move);
            }
            CHECK_OK(gomoku_batch_load(batch, game, roots[game]->board));
        }
    }
    for (size_t game = 0; game < GAMES; game++)
        plain_destroy(roots[game]);
    return proven;
}

Test(mcts, visits_equal_those_of_the_plain_version_through_whole_games) {
    uint64_t seed = 1;
    int proven = 0;
    for (int round = 0; round < scaled(4 * VARIANT_COUNT); round++) {
        options.leaves_per_game = round % 2 ? 1 : 1 + gomoku_random_below(&seed, MOST_LEAVES);
        options.exploration = 0.5 + gomoku_random_below(&seed, 4);
        gomoku_board *start = random_board(game_variants[round % VARIANT_COUNT], 7, &seed);
        if (round % 4 == 0)
            scatter_stones(start, 40, 15, 5, &seed);
        create(start);
        proven += play_beside_plain(&seed);
    }
    cr_assert_gt(proven, 100);
}

static int minimax(gomoku_board *board) {
    int winner = gomoku_board_winner(board), best = -1;
    if (gomoku_board_ending(board))
        return !winner ? 0 : winner == gomoku_board_turn(board) ? 1 : -1;
    for (int point = 0; point < point_count(board) && best < 1; point++)
        if (gomoku_board_play(board, point) == GOMOKU_OK) {
            int value = -minimax(board);
            best = value > best ? value : best;
            CHECK_OK(gomoku_board_undo(board));
        }
    return best;
}

Test(mcts, proofs_agree_with_minimax_and_the_move_keeps_them) {
    static const char *const games[] = {"b2", "b2a2", "b2a2a1", "a1c3c1", "a1b2c3", "a1b2c3a3c1"};
    static const int verdicts[] = {GOMOKU_VERDICT_LOSS, GOMOKU_VERDICT_DRAW, GOMOKU_VERDICT_WIN};
    int proofs[3] = {0};
    has_even_policies = true;
    /* With the least memory, a proof is pruned before it is played out. */
    for (size_t index = 0; index < 2 * sizeof games / sizeof *games; index++) {
        options.memory = index % 2 ? 0 : 8 << 20;
        gomoku_board *board = small_board(3, 3, games[index / 2]);
        create(cloned_board(board));
        for (int32_t move = 0; move != GOMOKU_MOVE_NONE; gomoku_board_play(board, move)) {
            CHECK_OK(gomoku_batch_load(batch, 0, board));
            search(2000);
            move = found.moves[0];
            check_move_and_policy(0);
            int value = minimax(board);
            if (found.verdicts[0] == GOMOKU_VERDICT_UNKNOWN && (!value || !options.memory))
                continue;
            proofs[value + 1] += move != GOMOKU_MOVE_NONE;
            CHECK(found.values[0] == (float)value, "%f%s", found.values[0], board_picture(board));
            CHECK_EQUAL(found.verdicts[0], verdicts[value + 1]);
            if (gomoku_board_play(board, move) == GOMOKU_OK) {
                CHECK_EQUAL(-minimax(board), value);
                CHECK_OK(gomoku_board_undo(board));
            }
        }
        gomoku_board_destroy(board);
    }
    cr_assert(proofs[0] > 2 && proofs[1] > 2 && proofs[2] > 2, "too few of one verdict");
}

Test(mcts, a_black_with_no_legal_point_passes_without_being_judged) {
    gomoku_board *board = empty_board(GOMOKU_RULE_RENJU, 7, 3, 5);
    for (int point = 6; point < 21; point++)
        CHECK_OK(gomoku_board_set_stone(board, point, GOMOKU_DEAD));
    set_stones(board, "a3b3d3e3f3", GOMOKU_BLACK);
    create(board);
    search(10);
    CHECK_EQUAL(found.moves[0], GOMOKU_MOVE_PASS);
    CHECK_EQUAL(found.verdicts[0], GOMOKU_VERDICT_DRAW);
}

Test(mcts, a_subtree_is_kept_only_while_its_game_goes_on) {
    create(small_board(7, 5, "d4"));
    search(200);
    CHECK_EQUAL(visits_of(0), 200);
    int below_best = found.visits[found.moves[0]] - 1;
    cr_assert_gt(below_best, 0);
    gomoku_board *other = small_board(7, 5, "a1b1");
    CHECK_OK(gomoku_batch_step(batch, (int32_t[]){found.moves[0], -1, -1}, GAMES, NULL));
    CHECK_OK(gomoku_batch_load(batch, 2, other));
    search(50);
    cr_assert(visits_of(0) == below_best + 50 && visits_of(1) == 250 && visits_of(2) == 50);
    CHECK_OK(gomoku_mcts_clear(mcts));
    CHECK_EQUAL((int64_t)ask(), 0);
    search(0);
    CHECK_EQUAL(visits_of(1), 0);
    check_move_and_policy(1);
    gomoku_board_destroy(other);
}

Test(mcts, leaves_wait_until_they_are_told_of_or_dropped) {
    options.leaves_per_game = MOST_LEAVES;
    create(small_board(7, 5, "d4"));
    search(60);
    int32_t expected[GAMES * PLAIN_POINTS];
    memcpy(expected, found.visits, sizeof expected);
    CHECK_OK(gomoku_mcts_clear(mcts));
    CHECK_OK(gomoku_mcts_begin(mcts, batch, 60));
    CHECK_EQUAL((int64_t)ask(), GAMES);
    search(0);
    CHECK_OK(gomoku_mcts_begin(mcts, batch, 60));
    size_t count = ask();
    cr_assert(count > GAMES && ask() == count);
    read_result();
    check_move_and_policy(0);
    search(60);
    cr_assert_arr_eq(found.visits, expected, sizeof expected);
}

Test(mcts, a_full_tree_goes_on_within_its_cap) {
    allocation_counts counts = {0};
    gomoku_allocator allocator = counting_allocator(&counts);
    options.allocator = &allocator;
    options.memory = 0;
    options.leaves_per_game = 4;
    create(small_board(6, 5, "c3"));
    search(5000);
    CHECK_EQUAL(visits_of(0), 5000);
    while (found.moves[0] != GOMOKU_MOVE_NONE) {
        check_move_and_policy(0);
        CHECK_OK(gomoku_batch_step(batch, found.moves, GAMES, NULL));
        search(300);
    }
    cr_assert(counts.calls == 1 &&
              (int64_t)counts.peak_bytes <= gomoku_mcts_least_memory(batch, 4));
    destroy();
    CHECK_EQUAL((int64_t)counts.bytes, 0);
}

Test(mcts, noise_follows_the_seed_and_differs_between_games) {
    int32_t visits[3][GAMES * PLAIN_POINTS];
    options.noise = 0.25;
    for (int run = 0; run < 3; run++) {
        options.seed = run / 2;
        create(small_board(7, 5, "d4"));
        search(100);
        memcpy(visits[run], found.visits, sizeof found.visits);
    }
    cr_assert_arr_eq(visits[0], visits[1], sizeof found.visits);
    cr_assert_arr_neq(visits[0], visits[2], sizeof found.visits);
    cr_assert_arr_neq(visits[0], visits[0] + points, points * sizeof **visits);
}

Test(mcts, noise_has_the_spread_of_a_dirichlet_draw_and_is_added_once) {
    static const double alphas[] = {0.03, 0.3, 1, 2.5};
    enum { ROUNDS = 1500, LEGAL = 8 };
    options.noise = 1;
    for (size_t index = 0; index < sizeof alphas / sizeof *alphas; index++) {
        options.noise_alpha = alphas[index];
        create(small_board(3, 3, "b2"));
        double squares = 0;
        for (int round = 0; round < ROUNDS; round++) {
            CHECK_OK(gomoku_mcts_clear(mcts));
            search(0);
            for (size_t place = 0; place < GAMES * points; place++)
                squares += found.policies[place] * found.policies[place];
        }
        double expected = (alphas[index] + 1) / (LEGAL * alphas[index] + 1);
        cr_assert_float_eq(squares / (ROUNDS * GAMES), expected, 0.02 * expected);
        float before = found.policies[0];
        search(0);
        cr_assert_eq(found.policies[0], before);
    }
}

Test(mcts, the_real_functions_agree_with_libm) {
    for (int64_t number = 1; number <= INT32_MAX; number += number / 7 + 1) {
        double real = (double)number;
        CHECK(fabs(gomoku_square_root((int32_t)number) / sqrt(real) - 1) < 1e-15, "%f", real);
        CHECK(fabs(gomoku_logarithm(real / 1e5) - log(real / 1e5)) < 1e-9, "%f", real);
    }
}

Test(mcts, a_bad_judgement_is_refused_and_changes_nothing) {
    create(small_board(7, 5, "d4"));
    CHECK_OK(gomoku_mcts_begin(mcts, batch, 5));
    const float bad_values[] = {NAN, 1.5F, -INFINITY}, bad_weights[] = {NAN, -0.1F, INFINITY};
    for (int index = 0; index < 6; index++) {
        CHECK_EQUAL((int64_t)ask(), GAMES);
        if (index % 2)
            told_values[GAMES - 1] = bad_values[index / 2];
        else
            told_policies[GAMES * points - 1] = bad_weights[index / 2];
        CHECK_EQUAL(gomoku_mcts_tell(mcts, told_values, told_policies, GAMES),
                    GOMOKU_ERROR_OUT_OF_RANGE);
    }
    ask();
    CHECK_EQUAL(gomoku_mcts_tell(mcts, told_values, told_policies, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_mcts_tell(mcts, NULL, told_policies, GAMES), GOMOKU_ERROR_NULL);
    read_result();
    CHECK_EQUAL(found.moves[0], GOMOKU_MOVE_NONE);
}

Test(mcts, bad_calls_are_refused) {
    create(small_board(7, 5, ""));
    gomoku_mcts *unmade = NULL;
    gomoku_mcts_options bad[] = {options, options, options, options, options};
    bad[0].exploration = NAN;
    bad[1].noise = 1.5;
    bad[2].noise_alpha = 0;
    bad[3].leaves_per_game = 0;
    bad[4].memory = gomoku_mcts_least_memory(batch, 1) - 1;
    for (int index = 0; index < 5; index++)
        CHECK_EQUAL(gomoku_mcts_create(batch, &bad[index], &unmade),
                    index < 4 ? GOMOKU_ERROR_OUT_OF_RANGE : GOMOKU_ERROR_MEMORY_CAP);
    CHECK_EQUAL(gomoku_mcts_create(NULL, NULL, &unmade), GOMOKU_ERROR_NULL);

    gomoku_board *board = small_board(7, 4, "");
    gomoku_batch *shorter = NULL, *other_rule = NULL;
    CHECK_OK(gomoku_batch_create(gomoku_batch_board(batch, 0), 1, NULL, &shorter));
    CHECK_OK(gomoku_batch_create(board, GAMES, NULL, &other_rule));
    CHECK_EQUAL(gomoku_mcts_begin(mcts, shorter, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_mcts_begin(mcts, other_rule, 1), GOMOKU_ERROR_POSITION);
    CHECK_EQUAL(gomoku_mcts_begin(mcts, batch, -1), GOMOKU_ERROR_OUT_OF_RANGE);
    size_t count = 0;
    CHECK_EQUAL(gomoku_mcts_ask(mcts, planes, NULL, 1, &count), GOMOKU_ERROR_BUFFER_TOO_SMALL);
    CHECK_EQUAL((int64_t)count, GAMES);
    gomoku_mcts_output output;
    CHECK_OK(gomoku_mcts_output_init(&output, sizeof output));
    CHECK_EQUAL(gomoku_mcts_result(mcts, &output), GOMOKU_ERROR_BUFFER_TOO_SMALL);
    output.game_count = GAMES;
    CHECK_EQUAL(gomoku_mcts_result(mcts, &output), GOMOKU_ERROR_BOARD_SIZE);
    gomoku_batch_destroy(shorter);
    gomoku_batch_destroy(other_rule);
    gomoku_board_destroy(board);
}
