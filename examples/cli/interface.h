/*
 * The full-screen front end. Each frame is drawn afresh from this state and the game, and lists
 * the buttons that it drew. A button stands for a key, so mouse and keyboard do the same things.
 */
#ifndef EXAMPLES_CLI_INTERFACE_H
#define EXAMPLES_CLI_INTERFACE_H

#include "board_view.h"
#include "game.h"
#include "screen.h"
#include "terminal.h"

enum mode {
    MODE_BOARD,
    MODE_HELP,
    MODE_NEW_GAME,
    /* The rest ask a question under the board. */
    MODE_COMMAND,
    MODE_SAVE,
    MODE_LOAD,
    MODE_REPLACE
};

struct button {
    int x, y, width;
    int key;
};

enum { MAX_BUTTONS = 32, MAX_TYPED = 512 };

struct interface {
    struct game *game;
    enum mode mode;
    bool leaving;
    struct board_view view;
    int32_t cursor;
    int32_t focus; /* kept in view; it follows the keys, but not the mouse */
    struct button buttons[MAX_BUTTONS];
    int button_count;

    char typed[MAX_TYPED];
    bool typed_is_suggestion; /* the first key replaces it */

    struct game_settings draft; /* of the new game */
    int draft_row;
    int help_scroll;
};

enum { ACCENT = 172 };
#define PLAIN_STYLE ((struct style){0, 0, 0})
#define DIM_STYLE ((struct style){0, 0, STYLE_DIM})
#define BOLD_STYLE ((struct style){0, 0, STYLE_BOLD})
#define ACCENT_STYLE ((struct style){ACCENT, 0, STYLE_BOLD})

/* interface_draw.c */

void draw_frame(struct interface *ui);

/* Draws the name of a key and what it does, and returns the column for the next button. */
int draw_button(struct interface *ui, int x, int y, int key, const char *name, const char *label);

/* interface_panel.c */

enum { PANEL_WIDTH = 27 };

/* Draws the players, their clocks, the engine's progress and the moves. */
void draw_panel(const struct game *game, int x, int top, int height);

/* The same in one line, for a narrow window. */
void draw_panel_line(const struct game *game, int x, int y);

/* The best move so far of the built-in engine, if it is searching and has one. */
bool read_progress(const struct game *game, gomoku_search_result *result);

/* interface_menu.c: the settings of a new game. */

void open_menu(struct interface *ui);
void draw_menu(struct interface *ui);
void press_menu_key(struct interface *ui, int key);

/* interface_prompt.c: commands and file names. */

void open_prompt(struct interface *ui, enum mode mode);
void draw_prompt(struct interface *ui, int x, int y);
void press_prompt_key(struct interface *ui, int key);
void run_command(struct interface *ui, const char *command);

#endif
