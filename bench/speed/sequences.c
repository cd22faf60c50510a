/* The move sequences that are played, and whose last positions are searched. */
#include "bench.h"

#include "board_options.h"
#include "files.h"
#include "platform/ascii.h"
#include "platform/random.h"
#include "text_lines.h"

#include <stdlib.h>
#include <string.h>

static gomoku_status create_board(int32_t rule, int32_t width, int32_t height,
                                  gomoku_board **board) {
    struct board_choice choice = {rule, width, height, NOT_CHOSEN};
    gomoku_board_options options = chosen_board_options(&choice);
    return gomoku_board_create(&options, board);
}

/* Whether a stone here would make no more than a two, so that no side is handed a win. */
static bool is_calm(const gomoku_patterns *patterns, int32_t point) {
    int32_t turn = gomoku_board_turn(gomoku_patterns_board(patterns)), shape = 0;
    for (int32_t direction = 0; direction < 4; direction++)
        if (gomoku_patterns_shape(patterns, point, turn, direction, &shape) != GOMOKU_OK ||
            shape > GOMOKU_SHAPE_OPEN_TWO)
            return false;
    return true;
}

static void play_calm_moves(gomoku_board *board, int length, uint64_t *seed) {
    gomoku_patterns *patterns = NULL;
    require(gomoku_patterns_create(board, NULL, &patterns));
    int span = 4 + length / 6, corner = (gomoku_board_width(board) - span) / 2;
    for (int tries = 0; gomoku_board_move_count(board) < length; tries++) {
        int x = corner + gomoku_random_below(seed, span + tries / 100);
        int32_t point = gomoku_board_point(board, x, corner + gomoku_random_below(seed, span));
        if (is_calm(patterns, point) && gomoku_patterns_play(patterns, point) == GOMOKU_OK)
            require(gomoku_board_play(board, point));
    }
    gomoku_patterns_destroy(patterns);
}

sequences seeded_sequences(void) {
    static const struct {
        int32_t rule, size, length;
    } plans[] = {
        {GOMOKU_RULE_FREESTYLE, 15, 4}, {GOMOKU_RULE_FREESTYLE, 15, 11},
        {GOMOKU_RULE_FREESTYLE, 20, 7}, {GOMOKU_RULE_FREESTYLE, 20, 16},
        {GOMOKU_RULE_STANDARD, 15, 5},  {GOMOKU_RULE_STANDARD, 15, 14},
        {GOMOKU_RULE_RENJU, 15, 6},     {GOMOKU_RULE_RENJU, 15, 13},
        {GOMOKU_RULE_CARO, 15, 9},      {GOMOKU_RULE_CARO_OVERLINE, 15, 18},
    };
    size_t count = sizeof plans / sizeof *plans;
    sequences games = {allocate_array(count, sizeof(gomoku_board *)), count};
    uint64_t seed = 1;
    for (size_t index = 0; index < count; index++) {
        require(create_board(plans[index].rule, plans[index].size, plans[index].size,
                             &games.boards[index]));
        play_calm_moves(games.boards[index], plans[index].length, &seed);
    }
    return games;
}

static const char separators[] = " \t,;\"";

/* Cuts off the next field, and moves the cursor past it. */
static const char *take_field(char **cursor) {
    char *field = *cursor + strspn(*cursor, separators);
    *cursor = field + strcspn(field, separators);
    if (**cursor)
        *(*cursor)++ = '\0';
    return field;
}

/* Returns what is wrong, or NULL. A heading, a comment or a blank line gives no board. */
static const char *read_line(char *line, gomoku_board **board) {
    int32_t rule, width, height;
    const char *name = take_field(&line);
    if (!*name || *name == '#' || gomoku_ascii_match(name, "rule") == strlen(name))
        return NULL;
    if (gomoku_rule_parse(name, &rule) != GOMOKU_OK)
        return gomoku_status_text(GOMOKU_ERROR_RULE);
    if (!parse_size(take_field(&line), &width, &height))
        return gomoku_status_text(GOMOKU_ERROR_BOARD_SIZE);
    for (char *quote = line; (quote = strchr(quote, '"'));)
        *quote = ' ';
    gomoku_status status = create_board(rule, width, height, board);
    if (status == GOMOKU_OK)
        status = gomoku_board_play_moves(*board, line, NULL);
    if (status != GOMOKU_OK)
        return gomoku_status_text(status);
    if (gomoku_board_move_count(*board) == 0)
        return "expected moves after the size";
    return gomoku_board_ending(*board) ? "the moves end the game, and leave nothing to search"
                                       : NULL;
}

sequences read_sequences(const char *path) {
    struct file_message message;
    size_t size = 0;
    char *next, *text = read_text_file(path, &size, &next, &message);
    if (!text)
        exit(report_error(PROGRAM, "%s", message.text));
    if (strlen(text) != size)
        exit(report_error(PROGRAM, "%s: not plain text; save it as UTF-8", path));
    sequences games = {allocate_array(size / 2 + 1, sizeof(gomoku_board *)), 0};
    for (int number = 1; *next; number++) {
        char *line = next;
        *pass_line(&next, text + size) = '\0';
        const char *problem = read_line(line, &games.boards[games.count]);
        if (problem)
            exit(report_error(PROGRAM, "%s:%d: %s", path, number, problem));
        games.count += games.boards[games.count] != NULL;
    }
    if (games.count == 0)
        exit(report_error(PROGRAM, "%s: expected lines such as 'renju 15 h8i9'", path));
    free(text);
    return games;
}

void sequences_free(sequences *games) {
    for (size_t index = 0; index < games->count; index++)
        gomoku_board_destroy(games->boards[index]);
    free(games->boards);
}
