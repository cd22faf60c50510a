/* Text diagrams: each grid is a game, and the lines around it may give rule, mover and moves. */
#include "platform/ascii.h"
#include "record/diagram_grid.h"
#include "record/formats.h"

#include <gomoku/notation.h>

#include <string.h>

/* What the text has said so far. The rule and legend hold for all grids that follow. */
typedef struct captions {
    int rule, line_length, turn;
    char black_mark; /* 'x' or 'o', or NUL */
    bool has_small_labels;
} captions;

gomoku_likeness gomoku_recognise_diagram(const char *text, size_t size) {
    (void)size;
    gomoku_grid grid;
    for (gomoku_text_line line = {text, text}; gomoku_next_line(&line);)
        if (gomoku_read_grid(&line, &grid))
            return GOMOKU_POSSIBLE;
    return GOMOKU_UNLIKE;
}

/* Our own boards are headed by a line such as `standard 9x9, 4 in a row`. */
static bool read_heading(const gomoku_text_line *line, captions *said) {
    gomoku_caption caption = gomoku_read_caption(line);
    for (int rule = 0; rule <= GOMOKU_RULE_CARO; rule++) {
        const char *name = gomoku_rule_name(rule);
        const char *rest = caption.text + (name ? gomoku_ascii_match(caption.text, name) : 0);
        if (rest == caption.text || !strchr(" .,:", *rest))
            continue;
        said->rule = rule;
        said->line_length = strstr(caption.text, ", 3 in a row")   ? GOMOKU_MIN_LINE_LENGTH
                            : strstr(caption.text, ", 4 in a row") ? GOMOKU_MIN_LINE_LENGTH + 1
                                                                   : GOMOKU_MAX_LINE_LENGTH;
        return true;
    }
    return false;
}

static void read_caption(const gomoku_text_line *line, captions *said) {
    gomoku_caption caption = gomoku_read_caption(line);
    if (strstr(caption.text, "black to move") || strstr(caption.text, "black to play"))
        said->turn = GOMOKU_BLACK;
    if (strstr(caption.text, "white to move") || strstr(caption.text, "white to play"))
        said->turn = GOMOKU_WHITE;
    if (strstr(caption.text, "x=black") || strstr(caption.text, "x = black") ||
        strstr(caption.text, "black (x)"))
        said->black_mark = 'x';
    if (strstr(caption.text, "o=black") || strstr(caption.text, "o = black") ||
        strstr(caption.text, "black (o)"))
        said->black_mark = 'o';
    said->has_small_labels |= strstr(caption.text, "small letters: best moves") != NULL;
}

static int count_marks(const gomoku_grid *grid, const char *marks) {
    int count = 0;
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            count += grid->marks[y][x] && strchr(marks, grid->marks[y][x]);
    return count;
}

/* Black's mark and White's. Among capitals, small letters label empty points. */
static const char *stone_marks(gomoku_reader *reader, const gomoku_grid *grid,
                               const captions *said) {
    if (count_marks(grid, "XO") > 0 || count_marks(grid, "xo") == 0 || said->has_small_labels)
        return said->black_mark == 'o' ? "OX" : "XO";
    if (said->black_mark)
        return said->black_mark == 'o' ? "ox" : "xo";
    bool x_leads = count_marks(grid, "x") == count_marks(grid, "o") + 1;
    gomoku_warn(reader, GOMOKU_WARNING_COLOURS,
                x_leads ? "the diagram has no legend: assuming that x is Black"
                        : "the diagram has no legend: assuming that o is Black");
    return x_leads ? "xo" : "ox";
}

static void set_up_stones(const gomoku_grid *grid, const char *marks, gomoku_board *board) {
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            char mark = grid->marks[y][x];
            int stone = mark == marks[0]   ? GOMOKU_BLACK
                        : mark == marks[1] ? GOMOKU_WHITE
                        : mark == '#'      ? GOMOKU_DEAD
                                           : GOMOKU_EMPTY;
            gomoku_board_set_stone(board, gomoku_board_point(board, x, y), stone);
        }
    }
}

static int turn_of(gomoku_reader *reader, const gomoku_grid *grid, const char *marks, int stated) {
    if (stated != GOMOKU_EMPTY)
        return stated;
    if (grid->last_mark == marks[0] || grid->last_mark == marks[1])
        return grid->last_mark == marks[0] ? GOMOKU_WHITE : GOMOKU_BLACK;
    int lead = count_marks(grid, (char[]){marks[0], '\0'}) - count_marks(grid, marks + 1);
    if (lead < 0 || lead > 1)
        gomoku_warn(
            reader, GOMOKU_WARNING_TURN,
            "the diagram does not state who is to move: assuming the side with fewer stones");
    return lead > 0 ? GOMOKU_WHITE : GOMOKU_BLACK;
}

/* Appends the numbered moves that `below` lists, if they make just the diagram's position. */
static gomoku_status add_listed_moves(gomoku_reader *reader, int32_t root, gomoku_text_line below,
                                      const gomoku_board *drawn) {
    gomoku_record *record = reader->record;
    int32_t node = root;
    gomoku_status status = GOMOKU_OK;
    for (gomoku_text_line line = {below.start, below.start};
         status == GOMOKU_OK && gomoku_next_line(&line) && line.start < below.end;)
        if (gomoku_ascii_is_digit(*line.start))
            status = gomoku_reader_add_moves(reader, &line, &node, NULL);
    if (status == GOMOKU_ERROR_OUT_OF_MEMORY || status == GOMOKU_ERROR_TOO_LARGE)
        return status;
    reader->message = reader->place = NULL;
    uint8_t stones[GOMOKU_MAX_POINTS] = {GOMOKU_EMPTY};
    for (; node != root; node = gomoku_record_parent(record, node))
        if (gomoku_record_move(record, node) >= 0)
            stones[gomoku_record_move(record, node)] = (uint8_t)gomoku_record_colour(record, node);
    if (memcmp(stones, drawn->stones, (size_t)gomoku_board_point_count(drawn)) != 0)
        gomoku_record_remove_node(record, gomoku_record_child(record, root));
    return GOMOKU_OK;
}

static gomoku_status add_game(gomoku_reader *reader, const gomoku_grid *grid, const char *place,
                              const captions *said, gomoku_text_line below) {
    if (grid->uneven_row)
        return gomoku_syntax_error(reader, grid->uneven_row,
                                   "this row of the diagram is not as long as the first");
    if (grid->missing_rows > 0)
        gomoku_warn_cut_short(reader);
    gomoku_rules rules = {.rule = GOMOKU_RULE_FREESTYLE, .line_length = said->line_length};
    gomoku_board board;
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status = gomoku_reader_set_size(reader, place, grid->width,
                                                  grid->height + grid->missing_rows, &rules);
    if (status == GOMOKU_OK)
        status = gomoku_record_init_board(reader->record, &rules, &board);
    if (status == GOMOKU_OK)
        status = gomoku_reader_start_game(reader, &rules, NULL, &root);
    if (status != GOMOKU_OK)
        return status;
    const char *marks = stone_marks(reader, grid, said);
    set_up_stones(grid, marks, &board);
    status = add_listed_moves(reader, root, below, &board);
    if (status == GOMOKU_OK)
        status = gomoku_reader_end_game(reader, root, said->rule, GOMOKU_RULE_FREESTYLE,
                                        GOMOKU_OUTCOME_UNKNOWN);
    if (status != GOMOKU_OK || gomoku_record_child(reader->record, root) != GOMOKU_NODE_NONE)
        return status;
    gomoku_board_set_turn(&board, turn_of(reader, grid, marks, said->turn));
    return gomoku_describe_set_up(reader->record, root, &board);
}

/*
 * Reads what follows a grid, up to the next heading or grid, and leaves `line` at its last line.
 * If the grid had its mover named above it, one named here is the next grid's, and is returned.
 */
static int read_below(gomoku_text_line *line, captions *said) {
    int turn_above = said->turn;
    said->turn = GOMOKU_EMPTY;
    gomoku_grid grid;
    for (gomoku_text_line next = *line; gomoku_next_line(&next); *line = next) {
        gomoku_text_line first = next;
        if (read_heading(&first, &(captions){0}) || gomoku_read_grid(&next, &grid))
            break;
        read_caption(&first, said);
    }
    if (turn_above == GOMOKU_EMPTY)
        return GOMOKU_EMPTY;
    int turn_below = said->turn;
    said->turn = turn_above;
    return turn_below;
}

gomoku_status gomoku_read_diagram(gomoku_reader *reader) {
    captions said = {.rule = GOMOKU_NO_RULE, .line_length = GOMOKU_MAX_LINE_LENGTH};
    gomoku_status status = GOMOKU_OK;
    gomoku_grid grid;
    for (gomoku_text_line line = {reader->text, reader->text};
         status == GOMOKU_OK && gomoku_next_line(&line);) {
        gomoku_text_line first = line;
        if (!gomoku_read_grid(&line, &grid)) {
            read_heading(&first, &said);
            read_caption(&first, &said);
            continue;
        }
        const char *grid_end = line.end;
        int next_turn = read_below(&line, &said);
        status =
            add_game(reader, &grid, first.start, &said, (gomoku_text_line){grid_end, line.end});
        said.turn = next_turn;
    }
    return status;
}
