/*
 * A small point is one character and the line to its right. A large point is four columns by two
 * rows, with the crossing in the middle, so that block characters can draw a round stone on it.
 */
#include "board_view.h"

#include "board_text.h"
#include "screen.h"
#include "terminal.h"

enum { LABEL_WIDTH = 4, RIGHT_MARGIN = 1, LARGE_WIDTH = 4, LARGE_HEIGHT = 2, SMALL_WIDTH = 2 };

enum palette {
    WOOD = 179,
    GRID = 136,
    LABEL = 94,
    LIGHT_WOOD = 223,
    LAST_MOVE = 167,
    WINNING = 71,
    FORBIDDEN = 160,
    HINT = 28,
    CURSOR = 19
};

static const uint8_t stone_colours[] = {
    [GOMOKU_BLACK] = 16, [GOMOKU_WHITE] = 231, [GOMOKU_DEAD] = 243};

static const char *glyph(const char *unicode, const char *ascii) {
    return terminal_has_unicode() ? unicode : ascii;
}

/* Without colours a filled and a hollow circle are easily confused, so letters are used. */
static bool is_pictorial(void) {
    return terminal_has_colour() && terminal_has_unicode();
}

static int point_width(const struct board_view *view) {
    return view->large ? LARGE_WIDTH : SMALL_WIDTH;
}

static int point_height(const struct board_view *view) {
    return view->large ? LARGE_HEIGHT : 1;
}

static int clamp(int value, int least, int most) {
    if (value > most)
        value = most;
    return value < least ? least : value;
}

int board_view_least_width(const gomoku_board *board) {
    return LABEL_WIDTH + gomoku_board_width(board) * SMALL_WIDTH + RIGHT_MARGIN;
}

static int scroll(int first, int shown, int total, int focus) {
    int margin = shown / 4;
    return clamp(clamp(first, focus - shown + 1 + margin, focus - margin), 0, total - shown);
}

void board_view_fit(struct board_view *view, const gomoku_board *board, int width, int height,
                    int32_t focus) {
    int columns = gomoku_board_width(board);
    int rows = gomoku_board_height(board);
    int inner_width = width - LABEL_WIDTH - RIGHT_MARGIN;
    int inner_height = height - 1;
    view->large = is_pictorial() && columns * LARGE_WIDTH <= inner_width &&
                  rows * LARGE_HEIGHT <= inner_height;
    view->columns = clamp(inner_width / point_width(view), 1, columns);
    view->rows = clamp(inner_height / point_height(view), 1, rows);
    view->first_column = scroll(view->first_column, view->columns, columns, focus % columns);
    view->first_row = scroll(view->first_row, view->rows, rows, focus / columns);
    view->width = LABEL_WIDTH + view->columns * point_width(view) + RIGHT_MARGIN;
    view->height = 1 + view->rows * point_height(view);
}

int32_t board_view_point(const struct board_view *view, const gomoku_board *board, int x, int y) {
    x -= view->left + LABEL_WIDTH;
    y -= view->top + 1;
    int column = x / point_width(view);
    int row = y / point_height(view);
    if (x < 0 || y < 0 || column >= view->columns || row >= view->rows)
        return GOMOKU_MOVE_NONE;
    return gomoku_board_point(board, view->first_column + column, view->first_row + row);
}

static const char *stone_glyph(int32_t stone) {
    static const char *const letters[] = {"", "X", "O", "#"};
    return is_pictorial() && stone != GOMOKU_DEAD ? "●" : letters[stone];
}

void draw_stone_sample(int x, int y, int32_t colour) {
    screen_print(x, y, (struct style){stone_colours[colour], WOOD, STYLE_BOLD}, " %s ",
                 stone_glyph(colour));
}

/* A point with its place on the screen, and which of its four lines are there. */
struct spot {
    int32_t point;
    int x, y;
    bool left, right, up, down;
};

static void draw_brackets(const struct spot *spot, const char *pair, uint8_t colour) {
    struct style style = {colour, WOOD, STYLE_BOLD};
    screen_print(spot->x - 1, spot->y, style, "%c", pair[0]);
    screen_print(spot->x + 1, spot->y, style, "%c", pair[1]);
}

static const char *crossing_glyph(const struct spot *spot) {
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    return is_pictorial() ? crossings[1 + spot->up - spot->down][1 + spot->left - spot->right]
                          : glyph("·", ".");
}

static bool is_suggested(const struct board_marks *marks, int32_t point) {
    for (size_t index = 0; index < marks->offer_count; index++)
        if (marks->offers[index] == point)
            return true;
    return point == marks->hint;
}

static void draw_small_point(const struct spot *spot, const gomoku_board *board,
                             const struct board_marks *marks) {
    int32_t stone = gomoku_board_stone(board, spot->point);
    struct style style = {GRID, WOOD, 0};
    screen_text(spot->x + 1, spot->y, style, spot->right && is_pictorial() ? "─" : " ");
    const char *text = crossing_glyph(spot);
    if (stone != GOMOKU_EMPTY) {
        text = stone_glyph(stone);
        style = (struct style){stone_colours[stone], WOOD, STYLE_BOLD};
    } else if (is_forbidden_now(board, spot->point)) {
        text = is_pictorial() ? "×" : "!";
        style = (struct style){FORBIDDEN, WOOD, STYLE_BOLD};
    } else if (is_suggested(marks, spot->point) || spot->point == marks->candidate) {
        text = is_suggested(marks, spot->point) ? glyph("◆", "*") : glyph("◇", "?");
        style = (struct style){HINT, WOOD, STYLE_BOLD};
    }
    if (is_in_winning_line(board, spot->point)) {
        style.background = WINNING;
        style.attributes |= terminal_has_colour() ? 0 : STYLE_REVERSE;
    }
    screen_text(spot->x, spot->y, style, text);
}

static uint8_t large_background(int32_t point, const gomoku_board *board,
                                const struct board_marks *marks) {
    if (is_in_winning_line(board, point))
        return WINNING;
    if (point == marks->cursor)
        return LIGHT_WOOD;
    return WOOD;
}

/* The middle is background with the rim drawn on it, since some fonts leave gaps between blocks. */
static void draw_large_stone(const struct spot *spot, uint8_t colour, uint8_t background) {
    struct style side = {colour, background, 0};
    struct style middle = {background, colour, 0};
    screen_text(spot->x, spot->y, side, "▗  ▖");
    screen_text(spot->x, spot->y + 1, side, "▝  ▘");
    screen_text(spot->x + 1, spot->y, middle, "▔▔");
    screen_text(spot->x + 1, spot->y + 1, middle, "▁▁");
}

/* The rows are underlining, and the columns the thinnest block. */
static void draw_large_crossing(const struct spot *spot, uint8_t background) {
    struct style plain = {GRID, background, 0};
    struct style line = {GRID, background, STYLE_UNDERLINE};
    screen_text(spot->x, spot->y, spot->left ? line : plain, spot->up ? " ▕" : "  ");
    screen_text(spot->x + 2, spot->y, spot->right ? line : plain, "  ");
    screen_text(spot->x, spot->y + 1, plain, spot->down ? " ▕  " : "    ");
}

static void draw_large_point(const struct spot *spot, const gomoku_board *board,
                             const struct board_marks *marks) {
    int32_t stone = gomoku_board_stone(board, spot->point);
    uint8_t background = large_background(spot->point, board, marks);
    if (stone != GOMOKU_EMPTY) {
        bool is_last = spot->point == gomoku_board_last_move(board) && background != WINNING;
        draw_large_stone(spot, stone_colours[stone], is_last ? LAST_MOVE : background);
        return;
    }
    draw_large_crossing(spot, background);
    if (is_forbidden_now(board, spot->point)) {
        screen_text(spot->x + 1, spot->y, (struct style){FORBIDDEN, background, STYLE_BOLD}, "╲╱");
        screen_text(spot->x + 1, spot->y + 1, (struct style){FORBIDDEN, background, STYLE_BOLD},
                    "╱╲");
    } else if (is_suggested(marks, spot->point) || spot->point == marks->candidate) {
        draw_large_stone(spot, is_suggested(marks, spot->point) ? HINT : GRID, background);
    }
}

static bool find_spot(const struct board_view *view, const gomoku_board *board, int32_t point,
                      struct spot *spot) {
    int x = gomoku_board_point_x(board, point);
    int y = gomoku_board_point_y(board, point);
    int column = x - view->first_column;
    int row = y - view->first_row;
    *spot = (struct spot){.point = point,
                          .x = view->left + LABEL_WIDTH + column * point_width(view),
                          .y = view->top + 1 + row * point_height(view),
                          .left = x > 0,
                          .right = x + 1 < gomoku_board_width(board),
                          .up = y > 0,
                          .down = y + 1 < gomoku_board_height(board)};
    return point >= 0 && column >= 0 && column < view->columns && row >= 0 && row < view->rows;
}

bool board_view_shows(const struct board_view *view, const gomoku_board *board, int32_t point) {
    struct spot spot;
    return find_spot(view, board, point, &spot);
}

static struct style label_style(bool at_cursor) {
    return at_cursor ? (struct style){CURSOR, WOOD, STYLE_BOLD} : (struct style){LABEL, WOOD, 0};
}

static void draw_labels(const struct board_view *view, const gomoku_board *board, int32_t cursor) {
    int width = gomoku_board_width(board);
    int height = gomoku_board_height(board);
    int cursor_column = cursor % width;
    for (int column = 0; column < view->columns; column++) {
        int x = view->first_column + column;
        struct move_name name = name_column(board, x);
        /* Names of two letters would run together, so every other one is left out. */
        if (view->large || !name.text[1] || (x - cursor_column) % 2 == 0)
            screen_text(view->left + LABEL_WIDTH + column * point_width(view) + view->large,
                        view->top, label_style(x == cursor_column), name.text);
    }
    for (int row = 0; row < view->rows; row++) {
        int y = view->first_row + row;
        screen_print(view->left + 1, view->top + 1 + row * point_height(view),
                     label_style(cursor >= 0 && cursor / width == y), "%2d", height - y);
    }
    struct style arrow = label_style(true);
    if (view->first_row > 0)
        screen_text(view->left, view->top + 1, arrow, glyph("↑", "^"));
    if (view->first_row + view->rows < height)
        screen_text(view->left, view->top + view->rows, arrow, glyph("↓", "v"));
    if (view->first_column > 0)
        screen_text(view->left + 2, view->top, arrow, glyph("←", "<"));
    if (view->first_column + view->columns < width)
        screen_text(view->left + view->width - 1, view->top, arrow, glyph("→", ">"));
}

void board_view_draw(const struct board_view *view, const gomoku_board *board,
                     const struct board_marks *marks) {
    screen_fill(view->left, view->top, view->width, view->height, (struct style){GRID, WOOD, 0});
    draw_labels(view, board, marks->cursor);
    struct spot spot;
    for (int point = 0; point < gomoku_board_width(board) * gomoku_board_height(board); point++)
        if (find_spot(view, board, point, &spot))
            (view->large ? draw_large_point : draw_small_point)(&spot, board, marks);
    if (view->large)
        return;
    if (find_spot(view, board, gomoku_board_last_move(board), &spot))
        draw_brackets(&spot, "()", FORBIDDEN);
    if (marks->cursor != gomoku_board_last_move(board) &&
        find_spot(view, board, marks->cursor, &spot))
        draw_brackets(&spot, "[]", CURSOR);
}
