#include "board/judge.h"

/* A black stone that the foul check supposes. They chain up the stack, so the board stays const. */
typedef struct trial {
    int x, y;
    const struct trial *earlier;
} trial;

/* The run through a point, counting the point itself, and what lies just past each end. */
typedef struct span {
    int length;
    struct {
        int x, y, stone;
    } ends[2];
} span;

static int stone_at(const gomoku_board *board, const trial *trials, int x, int y) {
    if (x < 0 || y < 0 || x >= board->rules.width || y >= board->rules.height)
        return GOMOKU_DEAD;
    for (; trials; trials = trials->earlier)
        if (trials->x == x && trials->y == y)
            return GOMOKU_BLACK;
    return board->stones[y * board->rules.width + x];
}

static inline span measure(const gomoku_board *board, const trial *trials, int x, int y,
                           int direction, int colour) {
    span found = {.length = 1};
    for (int end = 0; end < 2; end++) {
        int step_x = gomoku_step_x(direction) * (end ? 1 : -1);
        int step_y = gomoku_step_y(direction) * (end ? 1 : -1);
        int end_x = x + step_x, end_y = y + step_y, stone;
        while ((stone = stone_at(board, trials, end_x, end_y)) == colour) {
            found.length++;
            end_x += step_x;
            end_y += step_y;
        }
        found.ends[end].x = end_x;
        found.ends[end].y = end_y;
        found.ends[end].stone = stone;
    }
    return found;
}

static gomoku_run run_of(const span *line, int direction, int width) {
    int stride = gomoku_step_y(direction) * width + gomoku_step_x(direction);
    return (gomoku_run){line->ends[0].y * width + line->ends[0].x + stride, stride, line->length};
}

bool gomoku_judge_win(const gomoku_board *board, int point, int colour, gomoku_run *run) {
    int width = board->rules.width, enemy = gomoku_opponent(colour);
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        span line = measure(board, NULL, point % width, point / width, direction, colour);
        int enemy_ends = (line.ends[0].stone == enemy) + (line.ends[1].stone == enemy);
        if (gomoku_rules_run_wins(&board->rules, colour, line.length, enemy_ends)) {
            *run = run_of(&line, direction, width);
            return true;
        }
    }
    return false;
}

gomoku_run gomoku_judge_longest_run(const gomoku_board *board, int point, int colour) {
    int width = board->rules.width;
    gomoku_run longest = {0, 0, 0};
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        span line = measure(board, NULL, point % width, point / width, direction, colour);
        if (line.length > longest.length)
            longest = run_of(&line, direction, width);
    }
    return longest;
}

/* How many ends of a black run would make it exactly five. */
static int count_five_points(const gomoku_board *board, const trial *trials, const span *line,
                             int direction) {
    int count = 0;
    for (int end = 0; end < 2; end++)
        count +=
            line->ends[end].stone == GOMOKU_EMPTY &&
            measure(board, trials, line->ends[end].x, line->ends[end].y, direction, GOMOKU_BLACK)
                    .length == 5;
    return count;
}

/* The ends of a black run that would make it a straight four, as one bit each. */
static int find_straight_four_ends(const gomoku_board *board, const trial *trials, const span *line,
                                   int direction) {
    int ends = 0;
    for (int end = 0; end < 2; end++) {
        if (line->ends[end].stone != GOMOKU_EMPTY)
            continue;
        trial added = {line->ends[end].x, line->ends[end].y, trials};
        span grown = measure(board, trials, added.x, added.y, direction, GOMOKU_BLACK);
        if (grown.length == 4 && count_five_points(board, &added, &grown, direction) == 2)
            ends |= 1 << end;
    }
    return ends;
}

/* Neither a foul nor a quiet move: a five is allowed, but does not continue a three. */
enum { MAKES_FIVE = -1 };

static int judge_black(const gomoku_board *board, const trial *earlier, int x, int y,
                       int *inquiries_left) {
    span lines[GOMOKU_DIRECTIONS];
    bool overline = false;
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        lines[direction] = measure(board, earlier, x, y, direction, GOMOKU_BLACK);
        if (lines[direction].length == 5)
            return MAKES_FIVE;
        overline |= lines[direction].length > 5;
    }
    if (overline)
        return GOMOKU_FOUL_OVERLINE;

    trial placed = {x, y, earlier};
    int fours = 0, possible_threes = 0, four_ends[GOMOKU_DIRECTIONS];
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        const span *line = &lines[direction];
        int five_points = count_five_points(board, &placed, line, direction);
        fours += line->length == 4 ? five_points > 0 : five_points;
        four_ends[direction] =
            five_points ? 0 : find_straight_four_ends(board, &placed, line, direction);
        possible_threes += four_ends[direction] != 0;
    }
    if (fours > 1)
        return GOMOKU_FOUL_DOUBLE_FOUR;
    if (possible_threes > 1 && --*inquiries_left < 0)
        return GOMOKU_FOUL_DOUBLE_THREE;

    for (int direction = 0, threes = 0; threes + possible_threes > 1; direction++) {
        possible_threes -= four_ends[direction] != 0;
        bool real = false;
        for (int end = 0; end < 2 && !real; end++)
            real = (four_ends[direction] >> end & 1) &&
                   judge_black(board, &placed, lines[direction].ends[end].x,
                               lines[direction].ends[end].y, inquiries_left) == GOMOKU_FOUL_NONE;
        threes += real;
        if (threes > 1)
            return GOMOKU_FOUL_DOUBLE_THREE;
    }
    return GOMOKU_FOUL_NONE;
}

int gomoku_judge_foul(const gomoku_board *board, int point) {
    int width = board->rules.width, inquiries_left = GOMOKU_FOUL_INQUIRIES;
    int verdict = judge_black(board, NULL, point % width, point / width, &inquiries_left);
    return verdict == MAKES_FIVE ? GOMOKU_FOUL_NONE : verdict;
}
