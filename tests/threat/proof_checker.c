#include "proof_checker.h"

#include "platform/random.h"
#include "position_memo.h"

/* The checks below return the most threats in a branch, or this. */
enum { FAILED = -1 };

enum { MOST_FIVES = 8, NEAR = 2 };

typedef struct checker {
    const proof_claim *claim;
    plain_position position;
    gomoku_board *board; /* the same position, kept only to ask the claimant */
    int attacker, defender;
    position_memo accepted;
    uint64_t seed;
    proof_report report;
} checker;

static int reject(checker *check, const char *fault) {
    check->report.verdict = PROOF_REJECTED;
    check->report.fault = fault;
    return FAILED;
}

static int point_count(const plain_position *position) {
    return position->width * position->height;
}

static bool wins_on(const plain_position *position, int point, int colour) {
    return position->stones[point] == GOMOKU_EMPTY && plain_wins(position, point, colour);
}

/* Lists some of the attacker's winning points in line with a stone. */
static int list_fives(const checker *check, int stone, int *fives) {
    int count = 0;
    /* The first move may have passed over an excluded five, which lies anywhere. */
    if (check->report.replies == 1) {
        for (int point = 0; point < point_count(&check->position) && count < MOST_FIVES; point++)
            if (wins_on(&check->position, point, check->attacker))
                fives[count++] = point;
        return count;
    }
    for (int direction = 0; direction < 4; direction++)
        for (int steps = -4; steps <= 4 && count < MOST_FIVES; steps++) {
            int point = plain_step(&check->position, stone, direction, steps);
            if (point != GOMOKU_MOVE_NONE && wins_on(&check->position, point, check->attacker))
                fives[count++] = point;
        }
    return count;
}

static bool leaves_a_five(checker *check, int defence, const int *fives, int five_count) {
    bool left = false;
    check->position.stones[defence] = (uint8_t)check->defender;
    for (int i = 0; i < five_count && !left; i++)
        left = wins_on(&check->position, fives[i], check->attacker);
    check->position.stones[defence] = GOMOKU_EMPTY;
    return left;
}

static bool is_distant(const checker *check, int point) {
    for (int direction = 0; direction < 4; direction++)
        for (int steps = -NEAR; steps <= NEAR; steps++) {
            int other = plain_step(&check->position, point, direction, steps);
            if (other != GOMOKU_MOVE_NONE && check->position.stones[other] != GOMOKU_EMPTY)
                return false;
        }
    return true;
}

static bool is_sampled_out(checker *check, int point) {
    return check->claim->distant_sample && is_distant(check, point) &&
           gomoku_random_below(&check->seed, check->claim->distant_sample) != 0;
}

static int check_attack(checker *check);

static int check_defence(checker *check, int move) {
    if (gomoku_board_play(check->board, move) != GOMOKU_OK)
        return reject(check, "the board refuses a legal defence");
    if (move != GOMOKU_MOVE_PASS)
        check->position.stones[move] = (uint8_t)check->defender;
    int threats = check_attack(check);
    if (move != GOMOKU_MOVE_PASS)
        check->position.stones[move] = GOMOKU_EMPTY;
    gomoku_board_undo(check->board);
    return threats;
}

static int check_defences(checker *check, int attack) {
    const plain_position *position = &check->position;
    int fives[MOST_FIVES], five_count = list_fives(check, attack, fives);
    if (five_count == 0 && check->claim->fours_only)
        return reject(check, "a move of a VCF is no four");
    for (int point = 0; point < point_count(position); point++)
        if (wins_on(position, point, check->defender))
            return reject(check, "the defender wins first");

    int most = five_count ? 0 : check_defence(check, GOMOKU_MOVE_PASS);
    for (int point = 0; point < point_count(position) && most != FAILED; point++) {
        if (position->stones[point] != GOMOKU_EMPTY ||
            (!five_count && is_sampled_out(check, point)))
            continue;
        check->report.defences++;
        if (leaves_a_five(check, point, fives, five_count) ||
            !plain_is_legal(position, point, check->defender))
            continue;
        int threats = check_defence(check, point);
        most = threats == FAILED || threats > most ? threats : most;
    }
    return most == FAILED ? FAILED : most + (five_count == 0);
}

static int check_attack(checker *check) {
    plain_position *position = &check->position;
    if (++check->report.replies == check->claim->most_replies) {
        check->report.verdict = PROOF_TOO_LARGE;
        return FAILED;
    }
    int move = check->claim->read(check->claim->context, check->board);
    if (move < 0 || move >= point_count(position))
        return reject(check, "a defence has no reply");
    if (!plain_is_legal(position, move, check->attacker))
        return reject(check, "a reply is illegal");
    if (plain_wins(position, move, check->attacker))
        return 0;

    if (gomoku_board_play(check->board, move) != GOMOKU_OK)
        return reject(check, "the board refuses a legal reply");
    position->stones[move] = (uint8_t)check->attacker;
    uint64_t key = memo_key(position, 0);
    int threats;
    if (!memo_find(&check->accepted, key, &threats))
        threats = memo_store(&check->accepted, key, check_defences(check, move));
    position->stones[move] = GOMOKU_EMPTY;
    gomoku_board_undo(check->board);
    return threats;
}

proof_report check_proof(const gomoku_board *board, const proof_claim *claim) {
    checker check = {.claim = claim,
                     .position = plain_position_of(board),
                     .attacker = gomoku_board_turn(board),
                     .defender = plain_opponent(gomoku_board_turn(board))};
    if (gomoku_board_clone(board, &check.board) != GOMOKU_OK)
        reject(&check, "out of memory");
    else
        check.report.threats = check_attack(&check);
    gomoku_board_destroy(check.board);
    memo_free(&check.accepted);
    return check.report;
}

int32_t read_solver_proof(void *solver, const gomoku_board *board) {
    enum { MOST_NODES = 100 * 1000 * 1000 };
    gomoku_solve_options options;
    gomoku_solve_result result;
    gomoku_solve_options_init(&options, sizeof options);
    gomoku_solve_result_init(&result, sizeof result);
    options.nodes = MOST_NODES;
    gomoku_solver_reply(solver, board, &options, &result);
    return result.move;
}

bool is_winning_line(const gomoku_board *board, const int32_t *line, size_t length) {
    plain_position position = plain_position_of(board);
    int colour = gomoku_board_turn(board);
    for (size_t i = 0; i < length; i++, colour = plain_opponent(colour)) {
        int move = line[i];
        if (move < 0 || move >= point_count(&position) || position.stones[move] != GOMOKU_EMPTY)
            return false;
        if (!plain_is_legal(&position, move, colour))
            return i == length - 1 && i % 2 == 1;
        if (plain_wins(&position, move, colour))
            return i == length - 1 && i % 2 == 0;
        position.stones[move] = (uint8_t)colour;
    }
    return false;
}
