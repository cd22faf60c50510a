#include "interface.h"

#include <string.h>
#include <unistd.h>

enum { CONTROL_U = 21 };

/* Turns a question of the game's into a prompt. */
static void ask_if_needed(struct interface *ui) {
    if (!*ui->game->asked_path.text)
        return;
    ui->mode = MODE_REPLACE;
    ui->typed_is_suggestion = false;
    snprintf(ui->typed, sizeof ui->typed, "%.*s", MAX_TYPED - 1, ui->game->asked_path.text);
    ui->game->message.text[0] = '\0';
}

void run_command(struct interface *ui, const char *command) {
    char line[MAX_TYPED];
    snprintf(line, sizeof line, "%s", command);
    enum request request = game_command(ui->game, line);
    ui->mode = request == REQUEST_HELP ? MODE_HELP : MODE_BOARD;
    ui->leaving = request == REQUEST_QUIT;
    ask_if_needed(ui);
}

static bool exists(const char *path) {
    return access(expand_home(path).text, F_OK) == 0;
}

static void suggest_new_file(char *path) {
    int number = 1;
    do
        snprintf(path, MAX_TYPED, "game-%d.sgf", number++);
    while (exists(path));
}

void open_prompt(struct interface *ui, enum mode mode) {
    ui->mode = mode;
    snprintf(ui->typed, sizeof ui->typed, "%.*s", MAX_TYPED - 1,
             mode == MODE_COMMAND ? "" : ui->game->saved.path.text);
    if (mode == MODE_SAVE && !game_has_own_file(ui->game))
        suggest_new_file(ui->typed);
    ui->typed_is_suggestion = true;
}

static bool continues_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

void draw_prompt(struct interface *ui, int x, int y) {
    static const char *const questions[] = {[MODE_COMMAND] = ":",
                                            [MODE_SAVE] = "Save as: ",
                                            [MODE_LOAD] = "Load: ",
                                            [MODE_REPLACE] = "Replace "};
    int column = screen_text(x, y, ACCENT_STYLE, questions[ui->mode]);
    const char *shown = ui->typed;
    while (*shown && ((int)strlen(shown) >= screen_width() - column || continues_character(*shown)))
        shown++;
    column = screen_text(column, y, ui->typed_is_suggestion ? DIM_STYLE : PLAIN_STYLE, shown);
    if (ui->mode == MODE_REPLACE) {
        screen_text(column, y, ACCENT_STYLE, "?");
        x = draw_button(ui, x, y + 1, 'y', "y", "Yes");
    } else {
        screen_text(column, y, (struct style){0, 0, STYLE_REVERSE}, " ");
        x = draw_button(ui, x, y + 1, KEY_ENTER, "Enter", "OK");
    }
    draw_button(ui, x, y + 1, KEY_ESCAPE, "Esc", "Back");
}

static void accept(struct interface *ui) {
    enum mode mode = ui->mode;
    ui->mode = MODE_BOARD;
    if (mode == MODE_COMMAND)
        run_command(ui, ui->typed);
    else if (mode == MODE_LOAD)
        game_load(ui->game, ui->typed);
    else
        game_save(ui->game, ui->typed, false);
    ask_if_needed(ui);
}

static void edit(struct interface *ui, int key) {
    bool is_text = key >= ' ' && key <= UINT8_MAX && key != KEY_BACKSPACE;
    size_t length = strlen(ui->typed);
    if (key == CONTROL_U || (is_text && ui->typed_is_suggestion))
        length = 0;
    if (is_text && length + 1 < sizeof ui->typed)
        ui->typed[length++] = (char)key;
    while (key == KEY_BACKSPACE && length > 0 && continues_character(ui->typed[--length]))
        continue;
    ui->typed[length] = '\0';
    ui->typed_is_suggestion = false;
}

void press_prompt_key(struct interface *ui, int key) {
    if (ui->mode == MODE_REPLACE) {
        run_command(ui, key == 'y' || key == 'Y' ? "yes" : "no");
    } else if (key == KEY_ESCAPE) {
        ui->mode = MODE_BOARD;
    } else if (key == KEY_ENTER) {
        accept(ui);
    } else {
        edit(ui, key);
    }
}
