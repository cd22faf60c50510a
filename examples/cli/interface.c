/* The event loop of the full-screen board. */
#include "interface.h"

#include "board_text.h"

#include <ctype.h>

enum { FRAME_MS = 40, CLOCK_FRAME_MS = 200, REPLY_PACE_MS = 200, WATCH_PACE_MS = 400 };
enum { MAX_HELP_SCROLL = 18 };

static void move_cursor(struct interface *ui, int key) {
    const gomoku_board *board = ui->game->board;
    int x = gomoku_board_point_x(board, ui->cursor) + (key == KEY_RIGHT) - (key == KEY_LEFT);
    int y = gomoku_board_point_y(board, ui->cursor) + (key == KEY_DOWN) - (key == KEY_UP);
    if (key == KEY_HOME || key == KEY_END)
        x = key == KEY_HOME ? 0 : gomoku_board_width(board) - 1;
    if (gomoku_board_point(board, x, y) != GOMOKU_MOVE_NONE)
        ui->focus = ui->cursor = gomoku_board_point(board, x, y);
}

static void change_level(struct interface *ui, int step) {
    double level = level_of(&ui->game->settings) + step;
    level = level < 1 ? 1 : level > MAX_LEVEL ? MAX_LEVEL : level;
    if (level != level_of(&ui->game->settings))
        run_command(ui, phrase_of("level %g", level).text);
}

static void press_board_key(struct interface *ui, int key) {
    static const struct {
        int key;
        const char *command;
    } shortcuts[] = {{'u', "undo"},  {'r', "redo"},  {'h', "hint"},
                     {'m', "go"},    {'?', "help"},  {KEY_ESCAPE, "cancel"},
                     {'q', "quit"},  {'b', "black"}, {'a', "add"},
                     {'w', "white"}, {'o', "offer"}, {KEY_BACKSPACE, "undo"}};
    for (size_t i = 0; i < sizeof shortcuts / sizeof *shortcuts; i++)
        if (key == shortcuts[i].key)
            run_command(ui, shortcuts[i].command);
    if (key >= KEY_UP)
        move_cursor(ui, key);
    else if (key == KEY_ENTER || key == ' ')
        game_play(ui->game, ui->cursor);
    else if (key == '+' || key == '=' || key == '-')
        change_level(ui, key == '-' ? -1 : 1);
    else if (key >= '1' && key <= '9' && game_duty(ui->game) == GOMOKU_DUTY_DECLARE)
        game_play(ui->game, GOMOKU_ACTION_DECLARE - (key - '0'));
    else if (key == 'n')
        open_menu(ui);
    else if (key == 's' || key == 'l')
        open_prompt(ui, key == 's' ? MODE_SAVE : MODE_LOAD);
    else if (key == ':')
        open_prompt(ui, MODE_COMMAND);
}

static void press_help_key(struct interface *ui, int key) {
    if (key == KEY_DOWN)
        ui->help_scroll += ui->help_scroll < MAX_HELP_SCROLL;
    else if (key == KEY_UP)
        ui->help_scroll -= ui->help_scroll > 0;
    else {
        ui->help_scroll = 0;
        ui->mode = MODE_BOARD;
    }
}

static void press_key(struct interface *ui, int key) {
    if (ui->mode == MODE_BOARD)
        press_board_key(ui, key < KEY_BACKSPACE ? tolower(key) : key);
    else if (ui->mode == MODE_HELP)
        press_help_key(ui, key);
    else if (ui->mode == MODE_NEW_GAME)
        press_menu_key(ui, key);
    else
        press_prompt_key(ui, key);
}

/* The key that a click stands for, or 0. */
static int clicked_key(const struct interface *ui, const struct event *event) {
    for (int i = 0; i < ui->button_count; i++) {
        const struct button *button = &ui->buttons[i];
        if (event->y == button->y && event->x >= button->x && event->x < button->x + button->width)
            return button->key;
    }
    return ui->mode == MODE_HELP ? KEY_ESCAPE : 0;
}

static void use_mouse(struct interface *ui, const struct event *event) {
    int32_t point = board_view_point(&ui->view, ui->game->board, event->x, event->y);
    if (ui->mode == MODE_BOARD && point != GOMOKU_MOVE_NONE) {
        ui->cursor = point;
        if (event->kind == EVENT_PRESS)
            game_play(ui->game, point);
    } else if (event->kind == EVENT_PRESS && clicked_key(ui, event)) {
        press_key(ui, clicked_key(ui, event));
    }
}

static void handle(struct interface *ui, const struct event *event) {
    if (event->kind == EVENT_KEY)
        press_key(ui, event->key);
    else if (event->kind == EVENT_PRESS || event->kind == EVENT_HOVER || event->kind == EVENT_DRAG)
        use_mouse(ui, event);
    else if (event->kind == EVENT_QUIT)
        ui->leaving = true;
}

static int frame_wait_ms(const struct game *game) {
    if (game->task != TASK_NONE || (game_awaits_computer(game) && !game->paused))
        return FRAME_MS;
    return game->settings.clock.start_ms == GOMOKU_NO_LIMIT ? -1 : CLOCK_FRAME_MS;
}

/* Takes the cursor to a hint, so that Enter plays it, and to a move that is scrolled out of view.
 */
static void update(struct interface *ui) {
    struct game *game = ui->game;
    game->pace_ms = game->settings.players == 0 ? WATCH_PACE_MS : REPLY_PACE_MS;
    if (!game_update(game, false))
        return;
    int32_t last = gomoku_board_last_move(game->board);
    if (game->hint >= 0)
        ui->focus = ui->cursor = game->hint;
    else if (last >= 0 && !board_view_shows(&ui->view, game->board, last))
        ui->focus = ui->cursor = last;
}

static int32_t first_cursor(const gomoku_board *board) {
    int32_t last = gomoku_board_last_move(board);
    return last >= 0 ? last
                     : gomoku_board_point(board, gomoku_board_width(board) / 2,
                                          gomoku_board_height(board) / 2);
}

/* The full screen vanishes, so what was played is left behind as text. */
static void print_farewell(const struct game *game) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(game->board, moves, GOMOKU_MAX_MOVES, &count);
    if (count == 0)
        return;
    print_board(stdout, game->board, NULL, 0);
    printf("%s. %s\nMoves:", describe_board(game->board).text,
           game_duty(game) == GOMOKU_DUTY_OVER ? game_status(game).text : "Unfinished.");
    print_moves(stdout, game->board, moves, count);
    putchar('\n');
    fflush(stdout);
}

void play_full_screen(struct game *game) {
    struct interface ui = {.game = game};
    for (int64_t shown_game = 0; !ui.leaving;) {
        if (shown_game != game->games_started) {
            shown_game = game->games_started;
            ui.focus = ui.cursor = first_cursor(game->board);
        }
        draw_frame(&ui);
        struct event event = terminal_next_event(frame_wait_ms(game));
        /* The clocks stand still while the program is suspended. */
        if (event.kind == EVENT_REDRAW)
            game_skip_time(game);
        update(&ui);
        handle(&ui, &event);
    }
    terminal_close();
    print_farewell(game);
}
