#include "interface.h"

#include <inttypes.h>

#include <string.h>

enum row { PLAYERS, COLOUR, LEVEL, RULE, SIZE, OPENING, CLOCK, ROW_COUNT };

/* The arrows on each row are buttons: row * 2 from here for the left one, and one more. */
enum { FIRST_ARROW_KEY = 1000 };

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void open_menu(struct interface *ui) {
    ui->draft = ui->game->settings;
    ui->game->message.text[0] = '\0';
    ui->mode = MODE_NEW_GAME;
}

static int cycle(int64_t value, int step, int least, int most) {
    int count = most - least + 1;
    return (int)(value - least + step + count) % count + least;
}

static void change_rule(struct board_choice *board, int step) {
    do
        board->rule = cycle(board->rule, step, GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_CARO);
    while (!gomoku_rule_name(board->rule));
    if (board->rule > GOMOKU_RULE_STANDARD)
        board->line_length = 5;
}

static void change_clock(struct time_control *clock, int step) {
    static const struct time_control choices[] = {{GOMOKU_NO_LIMIT, 0}, {60000, 1000},
                                                  {180000, 2000},       {300000, 3000},
                                                  {600000, 5000},       {1800000, 10000}};
    int index = 0;
    while (index + 1 < COUNT(choices) && choices[index + 1].start_ms <= clock->start_ms)
        index++;
    *clock = choices[cycle(index, step, 0, COUNT(choices) - 1)];
}

static const char *next_opening_rule(const char *rule, int step) {
    int count = 0, index = 0;
    for (; gomoku_opening_rule_name(count); count++)
        if (strcmp(rule, gomoku_opening_rule_name(count)) == 0)
            index = count;
    return gomoku_opening_rule_name((index + step + count) % count);
}

static void change(struct game_settings *draft, int row, int step) {
    switch (row) {
    case PLAYERS:
        draft->players = cycle(draft->players, step, 0, MAX_PLAYERS);
        break;
    case COLOUR:
        draft->colour = cycle(draft->colour, step, GOMOKU_BLACK, GOMOKU_WHITE);
        break;
    case LEVEL:
        draft->fine_level =
            (int64_t)FINE_LEVELS_IN_LEVEL * cycle((int64_t)level_of(draft), step, 1, MAX_LEVEL);
        break;
    case RULE:
        change_rule(&draft->board, step);
        break;
    case SIZE:
        draft->board.width = cycle(draft->board.width, step, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE);
        draft->board.height = draft->board.width;
        break;
    case OPENING:
        draft->opening_rule = next_opening_rule(draft->opening_rule, step);
        break;
    default:
        change_clock(&draft->clock, step);
    }
}

static void draw_value(const struct game_settings *draft, int row, int x, int y,
                       struct style style) {
    static const char *const players[] = {"engine against engine", "you against the engine",
                                          "two people"};
    switch (row) {
    case PLAYERS:
        screen_text(x, y, style, players[draft->players]);
        break;
    case COLOUR:
        screen_text(x, y, style, gomoku_colour_name(draft->colour));
        break;
    case LEVEL:
        screen_print(x, y, style, "%g of %d", level_of(draft), MAX_LEVEL);
        break;
    case RULE:
        screen_text(x, y, style, gomoku_rule_name(draft->board.rule));
        break;
    case SIZE:
        screen_print(x, y, style, "%dx%d", draft->board.width, draft->board.height);
        break;
    case OPENING:
        screen_text(x, y, style, draft->opening_rule);
        break;
    default:
        if (draft->clock.start_ms == GOMOKU_NO_LIMIT)
            screen_text(x, y, style, "none");
        else
            screen_print(x, y, style, "%s + %" PRId64 " s a move",
                         describe_time(draft->clock.start_ms).text,
                         draft->clock.increment_ms / 1000);
    }
}

void draw_menu(struct interface *ui) {
    static const char *const titles[] = {"Players", "Colour",  "Level", "Rule",
                                         "Size",    "Opening", "Clocks"};
    enum { LEFT_ARROW = 8, VALUE = 11, RIGHT_ARROW = 33, WIDTH = 36, HEIGHT = ROW_COUNT + 4 };
    int x = screen_width() > WIDTH ? (screen_width() - WIDTH) / 2 : 0;
    int y = screen_height() > HEIGHT ? (screen_height() - HEIGHT) / 3 : 0;
    screen_text(x, y, ACCENT_STYLE, "New game");
    y += 2;
    for (int row = 0; row < ROW_COUNT; row++, y++) {
        bool chosen = row == ui->draft_row;
        screen_text(x, y, chosen ? BOLD_STYLE : PLAIN_STYLE, titles[row]);
        draw_button(ui, x + LEFT_ARROW, y, FIRST_ARROW_KEY + 2 * row, " < ", "");
        draw_value(&ui->draft, row, x + VALUE, y, (struct style){0, 0, chosen ? STYLE_REVERSE : 0});
        draw_button(ui, x + RIGHT_ARROW, y, FIRST_ARROW_KEY + 2 * row + 1, " > ", "");
    }
    int next = draw_button(ui, x, y + 1, KEY_ENTER, "Enter", "Start");
    draw_button(ui, next, y + 1, KEY_ESCAPE, "Esc", "Back");
}

void press_menu_key(struct interface *ui, int key) {
    if (key >= FIRST_ARROW_KEY) {
        ui->draft_row = (key - FIRST_ARROW_KEY) / 2;
        key = (key - FIRST_ARROW_KEY) % 2 ? KEY_RIGHT : KEY_LEFT;
    }
    if (key == KEY_UP || key == KEY_DOWN || key == KEY_TAB)
        ui->draft_row = cycle(ui->draft_row, key == KEY_UP ? -1 : 1, 0, ROW_COUNT - 1);
    else if (key == KEY_LEFT || key == KEY_RIGHT || key == ' ')
        change(&ui->draft, ui->draft_row, key == KEY_LEFT ? -1 : 1);
    else if (key == KEY_ENTER)
        game_start(ui->game, &ui->draft, NULL);
    if (key == KEY_ENTER || key == KEY_ESCAPE || key == 'q')
        ui->mode = MODE_BOARD;
}
