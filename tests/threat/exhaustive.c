#include "exhaustive.h"

#include "position_memo.h"

enum { ANY_LENGTH = EXHAUSTIVE_NO_WIN };

typedef struct searcher {
    plain_position position;
    int attacker, defender, point_count, threat_length, effort;
    const gomoku_solve_options *options;
    position_memo memo;
} searcher;

static bool wins_on(const searcher *search, int point, int colour) {
    return point != GOMOKU_MOVE_NONE && search->position.stones[point] == GOMOKU_EMPTY &&
           plain_wins(&search->position, point, colour);
}

static bool can_win(const searcher *search, int colour) {
    for (int point = 0; point < search->point_count; point++)
        if (wins_on(search, point, colour))
            return true;
    return false;
}

/* Unless the attacker had a five before this stone, any that there are lie in line with it. */
static int count_fives(const searcher *search, int stone, int *five) {
    int count = 0;
    if (stone == GOMOKU_MOVE_NONE) {
        for (int point = 0; point < search->point_count; point++)
            if (wins_on(search, point, search->attacker)) {
                *five = point;
                count++;
            }
        return count;
    }
    for (int direction = 0; direction < 4; direction++)
        for (int steps = -4; steps <= 4; steps++) {
            int point = plain_step(&search->position, stone, direction, steps);
            if (wins_on(search, point, search->attacker)) {
                *five = point;
                count++;
            }
        }
    return count;
}

static int one_less(int length) {
    return length == ANY_LENGTH ? length : length - 1;
}

static bool attack_wins(searcher *search, int kind, int length);

/* Whether the attacker's stone threatens, and every defence loses within so many moves. */
static bool defence_fails(searcher *search, int kind, int length, int stone) {
    int five = 0, five_count = count_fives(search, stone, &five);
    if ((kind == GOMOKU_SOLVE_VCF && five_count == 0) || can_win(search, search->defender))
        return false;
    if (five_count == 1 && !plain_is_legal(&search->position, five, search->defender))
        return true;
    if (!attack_wins(search, GOMOKU_SOLVE_VCF, search->threat_length))
        return false;

    bool fails = attack_wins(search, kind, one_less(length)); /* after a pass */
    for (int point = 0; point < search->point_count && fails; point++) {
        if (!plain_is_legal(&search->position, point, search->defender))
            continue;
        search->position.stones[point] = (uint8_t)search->defender;
        fails = attack_wins(search, kind, one_less(length));
        search->position.stones[point] = GOMOKU_EMPTY;
    }
    return fails;
}

static bool attack_wins(searcher *search, int kind, int length) {
    if (length > 0 && can_win(search, search->attacker))
        return true;
    uint64_t key = memo_key(&search->position, 2 * length + kind);
    int wins = false;
    if (length < 2 || memo_find(&search->memo, key, &wins) || --search->effort < 0)
        return wins;
    for (int point = 0; point < search->point_count && !wins; point++) {
        if (!plain_is_legal(&search->position, point, search->attacker))
            continue;
        search->position.stones[point] = (uint8_t)search->attacker;
        wins = defence_fails(search, kind, one_less(length), point);
        search->position.stones[point] = GOMOKU_EMPTY;
    }
    return memo_store(&search->memo, key, wins);
}

static bool is_excluded(const searcher *search, int point) {
    for (size_t index = 0; index < search->options->exclude_count; index++)
        if (search->options->exclude_moves[index] == point)
            return true;
    return false;
}

static bool first_move_wins(searcher *search, int kind, int length) {
    if (search->options->exclude_count == 0)
        return attack_wins(search, kind, length);
    bool wins = false;
    for (int point = 0; point < search->point_count && !wins; point++) {
        if (is_excluded(search, point) ||
            !plain_is_legal(&search->position, point, search->attacker))
            continue;
        if (wins_on(search, point, search->attacker))
            return true;
        search->position.stones[point] = (uint8_t)search->attacker;
        wins = length > 1 && defence_fails(search, kind, one_less(length), GOMOKU_MOVE_NONE);
        search->position.stones[point] = GOMOKU_EMPTY;
    }
    return wins;
}

static int shortest_length(searcher *search, int kind) {
    /* A short win is found sooner with a limit than without. */
    enum { SHORT = 9 };
    for (int length = 1; search->effort >= 0; length++) {
        if (first_move_wins(search, kind, length))
            return length;
        if (length == SHORT && !first_move_wins(search, kind, ANY_LENGTH))
            break;
    }
    return EXHAUSTIVE_NO_WIN;
}

int exhaustive_win_length(const gomoku_board *board, const gomoku_solve_options *options,
                          int effort) {
    int fours = options->threat_depth;
    searcher search = {.position = plain_position_of(board),
                       .attacker = gomoku_board_turn(board),
                       .defender = plain_opponent(gomoku_board_turn(board)),
                       .point_count = gomoku_board_width(board) * gomoku_board_height(board),
                       /* Each four is answered, and then comes the five. */
                       .threat_length = fours == GOMOKU_NO_LIMIT ? ANY_LENGTH : 2 * fours + 1,
                       .options = options,
                       .effort = effort};
    int length = shortest_length(&search, options->kind);
    memo_free(&search.memo);
    return search.effort < 0 ? EXHAUSTIVE_TOO_HARD : length;
}
