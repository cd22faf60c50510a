/* The layout: a title, the board with the panel beside it, then status, buttons and message. */
#include "interface.h"

#include <string.h>

enum { ROWS_BELOW_BOARD = 3, GAP = 2, BUTTONS_WIDTH = 72 };

int draw_button(struct interface *ui, int x, int y, int key, const char *name, const char *label) {
    int end = screen_text(x, y, ACCENT_STYLE, name);
    if (*label)
        end = screen_print(end, y, PLAIN_STYLE, " %s", label);
    if (ui->button_count < MAX_BUTTONS)
        ui->buttons[ui->button_count++] = (struct button){x, y, end - x, key};
    return end + GAP;
}

static void draw_buttons(struct interface *ui, int x, int y) {
    static const char *const buttons[][2] = {{"?", "Help"}, {"q", "Quit"}, {"u", "Undo"},
                                             {"r", "Redo"}, {"h", "Hint"}, {"n", "New"},
                                             {"s", "Save"}, {"l", "Load"}};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        if (x + 2 + (int)strlen(buttons[i][1]) <= screen_width())
            x = draw_button(ui, x, y, buttons[i][0][0], buttons[i][0], buttons[i][1]);
}

/* The buttons of the moment follow the status, and cover its end if the window is narrow. */
static int make_room(int x, int y, int width) {
    x = x + width > screen_width() ? screen_width() - width : x;
    screen_fill(x - 1, y, width + 1, 1, PLAIN_STYLE);
    return x;
}

static void draw_status(struct interface *ui, int x, int y) {
    const struct game *game = ui->game;
    int32_t duty = game_duty(game);
    x = screen_text(x, y, duty == GOMOKU_DUTY_OVER ? ACCENT_STYLE : BOLD_STYLE,
                    game_status(game).text);
    x += GAP;
    if (game->paused) {
        draw_button(ui, x, y, 'm', "m", "Resume");
    } else if (game_awaits_computer(game) || game->task == TASK_HINT) {
        x = make_room(x, y, sizeof "m Move now  Esc Cancel");
        x = draw_button(ui, x, y, 'm', "m", game->task == TASK_HINT ? "Hint now" : "Move now");
        draw_button(ui, x, y, KEY_ESCAPE, "Esc", "Cancel");
    } else if (duty == GOMOKU_DUTY_CHOOSE) {
        x = make_room(x, y, sizeof "b Black  w White  o Offer");
        x = draw_button(ui, x, y, 'b', "b", "Black");
        x = draw_button(ui, x, y, 'w', "w", "White");
        if (game_allows(game, GOMOKU_ACTION_ADD_STONES))
            draw_button(ui, x, y, 'a', "a", "Add");
        if (game_allows(game, GOMOKU_ACTION_MAKE_OFFERS))
            draw_button(ui, x, y, 'o', "o", "Offer");
    }
}

/* The length of the first line of `text`, broken at a space if there is one. */
static int line_length(const char *text, int width) {
    int length = (int)strlen(text);
    if (length <= width)
        return length;
    for (length = width; length > 0; length--)
        if (text[length] == ' ')
            return length + 1;
    for (length = width; length > 1 && (text[length] & 0xc0) == 0x80;)
        length--;
    return length;
}

/* A long message grows downwards, and then up over what is there. */
static void draw_message(const char *text, int x, int y) {
    int width = screen_width() - x > 1 ? screen_width() - x : 1;
    int lines = 0;
    for (const char *rest = text; *rest; rest += line_length(rest, width))
        lines++;
    if (y + lines > screen_height())
        y = screen_height() - lines;
    for (; *text; text += line_length(text, width), y++) {
        screen_fill(0, y, screen_width(), 1, PLAIN_STYLE);
        screen_print(x, y, PLAIN_STYLE, "%.*s", line_length(text, width), text);
    }
}

static int at_least(int least, int value) {
    return value > least ? value : least;
}

static void draw_game(struct interface *ui) {
    const struct game *game = ui->game;
    struct board_view *view = &ui->view;
    bool has_panel = board_view_least_width(game->board) + GAP + PANEL_WIDTH <= screen_width();
    int beside = has_panel ? GAP + PANEL_WIDTH : 0;
    board_view_fit(view, game->board, screen_width() - beside,
                   screen_height() - 1 - ROWS_BELOW_BOARD, ui->focus);
    int spare_rows = screen_height() - 1 - ROWS_BELOW_BOARD - view->height;
    int spacing = spare_rows >= 2;
    view->left = at_least(0, (screen_width() - at_least(BUTTONS_WIDTH, view->width + beside)) / 2);
    view->top = 1 + spacing + at_least(0, (spare_rows - 2) / 3);

    gomoku_search_result progress;
    bool hides_cursor = game->settings.players == 0 || game_duty(game) == GOMOKU_DUTY_OVER;
    struct board_marks marks = {.cursor = hides_cursor ? GOMOKU_MOVE_NONE : ui->cursor,
                                .hint = game->hint,
                                .candidate = read_progress(game, &progress) ? progress.move
                                                                            : GOMOKU_MOVE_NONE};
    marks.offer_count = game_open_offers(game, marks.offers);
    board_view_draw(view, game->board, &marks);
    int title_row = view->top - 1 - spacing;
    int x = screen_text(view->left, title_row, ACCENT_STYLE, describe_board(game->board).text);
    if (has_panel)
        draw_panel(game, view->left + view->width + GAP, view->top, view->height);
    else
        draw_panel_line(game, x + GAP, title_row);

    int y = view->top + view->height + spacing;
    draw_status(ui, view->left, y);
    if (ui->mode == MODE_BOARD) {
        draw_buttons(ui, view->left, y + 1);
        draw_message(game->message.text, view->left, y + 2);
    } else {
        ui->button_count = 0;
        draw_prompt(ui, view->left, y + 1);
    }
}

static void draw_help(int scroll) {
    static const char *const keys[][2] = {
        {"Click, or arrows and Enter", "place a stone"},     {"u r h", "undo, redo, hint"},
        {"m Esc", "make the engine move now, or cancel it"}, {"+ -", "a higher or a lower level"},
        {"n s l q", "new game, save, load, quit"},           {":", "type one of these commands"}};
    enum { KEY_WIDTH = 28 };
    int y = -scroll;
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++, y++) {
        screen_text(1, y, ACCENT_STYLE, keys[i][0]);
        screen_text(1 + KEY_WIDTH, y, PLAIN_STYLE, keys[i][1]);
    }
    for (int i = 0; game_command_help[i]; i++)
        screen_text(1, ++y, PLAIN_STYLE, game_command_help[i]);
    y = y + 2 < screen_height() ? y + 2 : screen_height() - 1;
    screen_fill(0, y, screen_width(), 1, PLAIN_STYLE);
    screen_text(1, y, DIM_STYLE, "Arrows scroll; any other key returns.");
}

void draw_frame(struct interface *ui) {
    screen_begin();
    ui->button_count = 0;
    if (ui->mode == MODE_HELP)
        draw_help(ui->help_scroll);
    else if (ui->mode == MODE_NEW_GAME)
        draw_menu(ui);
    else
        draw_game(ui);
    screen_show();
}
