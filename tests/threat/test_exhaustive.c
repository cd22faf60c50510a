/* The solver against the definitions, on seeded random boards. */
#include "exhaustive.h"
#include "fixtures.h"
#include "support/plain_rules.h"
#include "support/random_games.h"

TestSuite(exhaustive, .init = create_solver, .fini = destroy_solver);

enum { EFFORT = 3000 };

static int random_point(const gomoku_board *board, uint64_t *seed) {
    return gomoku_random_below(seed, gomoku_board_width(board) * gomoku_board_height(board));
}

static bool seems_won(const gomoku_board *board, int kind, int max_length, int32_t *move) {
    gomoku_solve_options options = options_for(kind);
    options.nodes = 1000;
    options.max_length = max_length;
    gomoku_solve_result result = solve(board, &options);
    *move = result.move;
    return result.answer == GOMOKU_ANSWER_WIN;
}

/* Spoils the wins that are too plain, and helps the mover until there is a harder one. */
static void seek_win(gomoku_board *board, int kind, uint64_t *seed) {
    int mover = gomoku_board_turn(board), too_plain = 1 + gomoku_random_below(seed, 5);
    if (kind == GOMOKU_SOLVE_VCT && too_plain > 1)
        too_plain = GOMOKU_NO_LIMIT;
    int32_t move;
    for (int tries = 0; tries < 100; tries++) {
        if (seems_won(board, GOMOKU_SOLVE_VCF, too_plain, &move))
            CHECK_OK(gomoku_board_set_stone(board, move, plain_opponent(mover)));
        else if (seems_won(board, kind, GOMOKU_NO_LIMIT, &move))
            return;
        else
            CHECK_OK(gomoku_board_set_stone(board, random_point(board, seed),
                                            gomoku_random_below(seed, 3) ? GOMOKU_EMPTY : mover));
    }
}

/* Fills the points that the win can spare, until exhaustive search is feasible. */
static void crowd(gomoku_board *board, int kind, int most_empty, uint64_t *seed) {
    int32_t move;
    bool won = seems_won(board, kind, GOMOKU_NO_LIMIT, &move);
    for (int tries = 0; tries < 200 && gomoku_board_empty_count(board) > most_empty; tries++) {
        int point = random_point(board, seed);
        if (gomoku_board_stone(board, point) != GOMOKU_EMPTY)
            continue;
        int stone =
            gomoku_random_below(seed, 2) ? GOMOKU_DEAD : plain_opponent(gomoku_board_turn(board));
        CHECK_OK(gomoku_board_set_stone(board, point, stone));
        if (won && !seems_won(board, kind, GOMOKU_NO_LIMIT, &move))
            CHECK_OK(gomoku_board_set_stone(board, point, GOMOKU_EMPTY));
    }
}

/*
 * Plain random boards are nearly all won at once or hopeless. So the solver steers one to a narrow
 * win, and then a random change may tip it either way.
 */
static gomoku_board *random_puzzle(game_variant variant, int kind, uint64_t *seed) {
    int least = variant.line_length + 1, spread = variant.line_length == 5 ? 4 : 2;
    int width = least + gomoku_random_below(seed, spread);
    int height = least + gomoku_random_below(seed, spread);
    gomoku_board *board = empty_board(variant.rule, width, height, variant.line_length);
    int spread_of_stones = kind == GOMOKU_SOLVE_VCF ? 30 : 15;
    int black = 10 + gomoku_random_below(seed, spread_of_stones);
    int white = 10 + gomoku_random_below(seed, spread_of_stones);
    scatter_stones(board, black, white, 2, seed);
    seek_win(board, kind, seed);
    crowd(board, kind, kind == GOMOKU_SOLVE_VCF ? 20 : 12, seed);
    if (gomoku_random_below(seed, 3)) {
        int point = random_point(board, seed);
        CHECK_OK(gomoku_board_set_stone(board, point, gomoku_random_below(seed, 3)));
    }
    return board;
}

static void expect_answer(const gomoku_board *board, gomoku_solve_options options, int max_length,
                          int length) {
    options.max_length = max_length;
    bool wins =
        length != EXHAUSTIVE_NO_WIN && (max_length == GOMOKU_NO_LIMIT || length <= max_length);
    gomoku_solve_result result = solve(board, &options);
    CHECK(result.answer == (wins ? GOMOKU_ANSWER_WIN : GOMOKU_ANSWER_NONE),
          "answer %d within %d at depth %d, but the length is %d: %s", result.answer, max_length,
          options.threat_depth, length, describe(board));
    if (wins)
        expect_sound_win(board, options.kind);
}

static void compare(int kind, int rounds, uint64_t seed) {
    int wins = 0, nones = 0, long_wins = 0;
    for (int round = 0; round < rounds; round++) {
        /* Renju has the most to get wrong. */
        game_variant variant = round % 3 ? game_variants[round / 3 % VARIANT_COUNT]
                                         : (game_variant){GOMOKU_RULE_RENJU, 5};
        gomoku_board *board = random_puzzle(variant, kind, &seed);
        gomoku_solve_options options = options_for(kind);
        if (kind == GOMOKU_SOLVE_VCT && gomoku_random_below(&seed, 2))
            options.threat_depth = 1 + gomoku_random_below(&seed, 3);
        int length = exhaustive_win_length(board, &options, EFFORT);
        if (length != EXHAUSTIVE_TOO_HARD)
            expect_answer(board, options, GOMOKU_NO_LIMIT, length);
        nones += length == EXHAUSTIVE_NO_WIN;
        if (length != EXHAUSTIVE_TOO_HARD && length != EXHAUSTIVE_NO_WIN) {
            expect_answer(board, options, length, length);
            expect_answer(board, options, length - 1, length);
            options.shortest = 1;
            gomoku_solve_result result = solve(board, &options);
            CHECK(result.is_shortest && result.length == length, "%d is not %d at depth %d: %s",
                  result.length, length, options.threat_depth, describe(board));
            wins++;
            long_wins += length >= 5;
        }
        gomoku_board_destroy(board);
    }
    cr_log_info("%d wins, %d of them long, and %d none, of %d", wins, long_wins, nones, rounds);
    cr_assert(long_wins > rounds / 10 && nones > rounds / 10, "too few of one answer");
}

Test(exhaustive, agrees_on_vcf) {
    compare(GOMOKU_SOLVE_VCF, scaled(300), 1);
}

Test(exhaustive, agrees_on_vct) {
    compare(GOMOKU_SOLVE_VCT, scaled(81), 2);
}

/* Leaves out each win that is found, as a puzzle's author would. Returns how many there were. */
static int compare_without_each_win(const gomoku_board *board, int kind) {
    enum { MOST_EXCLUDED = 4 };
    int32_t excluded[MOST_EXCLUDED];
    gomoku_solve_options options = options_for(kind);
    options.exclude_moves = excluded;
    for (; options.exclude_count < MOST_EXCLUDED; options.exclude_count++) {
        int length = exhaustive_win_length(board, &options, EFFORT);
        if (length == EXHAUSTIVE_TOO_HARD)
            break;
        expect_answer(board, options, GOMOKU_NO_LIMIT, length);
        if (length == EXHAUSTIVE_NO_WIN)
            break;
        gomoku_solve_options shortest = options;
        shortest.shortest = 1;
        gomoku_solve_result result = solve(board, &shortest);
        CHECK(result.is_shortest && result.length == length, "%d is not %d without %zu: %s",
              result.length, length, options.exclude_count, describe(board));
        for (size_t index = 0; index < options.exclude_count; index++)
            CHECK(excluded[index] != result.move, "an excluded move: %s", describe(board));
        excluded[options.exclude_count] = result.move;
    }
    return (int)options.exclude_count;
}

Test(exhaustive, agrees_without_given_first_moves) {
    uint64_t seed = 4;
    int unique = 0, several = 0, rounds = scaled(90);
    for (int round = 0; round < rounds; round++) {
        int kind = round % 4 == 0 ? GOMOKU_SOLVE_VCT : GOMOKU_SOLVE_VCF;
        gomoku_board *board = random_puzzle(game_variants[round % VARIANT_COUNT], kind, &seed);
        /* A free move often leaves the attacker a five to pass over. */
        int32_t move;
        if (round % 5 < 2 && seems_won(board, kind, GOMOKU_NO_LIMIT, &move))
            CHECK_OK(gomoku_board_set_stone(board, move, gomoku_board_turn(board)));
        int wins = compare_without_each_win(board, kind);
        unique += wins == 1;
        several += wins > 1;
        gomoku_board_destroy(board);
    }
    cr_assert(unique > rounds / 10 && several > rounds / 10, "too few of one answer");
}

static int expected_answer(gomoku_board *board, int point, const gomoku_solve_options *options) {
    if (gomoku_board_play(board, point) != GOMOKU_OK)
        return -1;
    int length = gomoku_board_ending(board) ? EXHAUSTIVE_NO_WIN
                                            : exhaustive_win_length(board, options, EFFORT);
    CHECK_OK(gomoku_board_undo(board));
    if (length == EXHAUSTIVE_TOO_HARD)
        return GOMOKU_ANSWER_UNKNOWN;
    return length == EXHAUSTIVE_NO_WIN ? GOMOKU_ANSWER_NONE : GOMOKU_ANSWER_WIN;
}

Test(exhaustive, agrees_on_defences) {
    uint64_t seed = 3;
    int counts[3] = {0};
    for (int round = 0; round < scaled(20); round++) {
        gomoku_solve_options options = options_for(round % 2);
        options.nodes = 100 * 1000;
        gomoku_board *board =
            random_puzzle(game_variants[round % VARIANT_COUNT], options.kind, &seed);
        CHECK_OK(gomoku_board_set_turn(board, plain_opponent(gomoku_board_turn(board))));
        gomoku_solve_result result;
        CHECK_OK(gomoku_solve_result_init(&result, sizeof result));
        CHECK_OK(gomoku_solver_defend(solver, board, &options, &result));
        for (int answer = GOMOKU_ANSWER_WIN; answer <= GOMOKU_ANSWER_NONE; answer++) {
            int32_t moves[GOMOKU_MAX_POINTS];
            size_t count = 0;
            CHECK_OK(gomoku_solver_defences(solver, answer, moves, GOMOKU_MAX_POINTS, &count));
            for (size_t i = 0; i < count; i++) {
                int expected = expected_answer(board, moves[i], &options);
                CHECK(expected == answer || expected == GOMOKU_ANSWER_UNKNOWN, "point %d: %s",
                      moves[i], describe(board));
                counts[answer] += expected == answer;
            }
        }
        if (options.kind == GOMOKU_SOLVE_VCF)
            cr_assert_str_empty(solved_defences(board, GOMOKU_ANSWER_UNKNOWN));
        gomoku_board_destroy(board);
    }
    cr_assert(counts[GOMOKU_ANSWER_WIN] > 50 && counts[GOMOKU_ANSWER_NONE] > 10);
}
