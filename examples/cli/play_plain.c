/* The line-by-line front end, for pipes, screen readers and simple terminals. */
#include "game.h"

#include "board_text.h"

enum { LONGEST_LINE = 8192 };

static void print_message(struct game *game) {
    if (*game->message.text)
        puts(game->message.text);
    game->message.text[0] = '\0';
    fflush(stdout);
}

static void print_status(const struct game *game) {
    fputs(game_status(game).text, stdout);
    if (game->paused)
        fputs(" Type go or undo.", stdout);
    else if (game_duty(game) == GOMOKU_DUTY_CHOOSE)
        fputs(game_allows(game, GOMOKU_ACTION_ADD_STONES)    ? " Type black, white or add."
              : game_allows(game, GOMOKU_ACTION_MAKE_OFFERS) ? " Type black, white or offer."
                                                             : " Type black or white.",
              stdout);
    for (int seat = 0; seat < 2 && game_clock_ms(game, seat) != GOMOKU_NO_LIMIT; seat++)
        printf("  %s %s", colour_title(game_colour_of(game, seat)),
               describe_time(game_clock_ms(game, seat)).text);
    putchar('\n');
}

static void print_heading(const struct game *game) {
    printf("%s.", describe_board(game->board).text);
    for (int seat = 0; seat < 2; seat++) {
        int32_t colour = game_colour_of(game, seat);
        printf(" %s (%c): %s.", colour_title(colour), colour == GOMOKU_BLACK ? 'X' : 'O',
               game_player_name(game, seat).text);
    }
    puts(" Type a move such as h8, or help.");
}

static void let_engines_play(struct game *game) {
    while (game->task != TASK_NONE || (game_awaits_computer(game) && !game->paused)) {
        game_update(game, true);
        print_message(game);
    }
}

/* Returns false at the end of the input, or once the output has failed. */
static bool prompt(const struct game *game, char *line) {
    if (game->is_attended)
        fputs("> ", stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        return false;
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n')
        if (length <= LONGEST_LINE)
            line[length++] = letter ? (char)letter : '?';
    if (length > LONGEST_LINE)
        printf("A line may have at most %d bytes.\n", LONGEST_LINE);
    line[length > LONGEST_LINE ? 0 : length] = '\0';
    return letter != EOF || length > 0;
}

void play_plain(struct game *game) {
    char line[LONGEST_LINE + 1];
    int64_t headed_game = 0;
    uint64_t shown_position = 0;
    for (enum request request = REQUEST_NONE; request != REQUEST_QUIT;) {
        for (int i = 0; request == REQUEST_HELP && game_command_help[i]; i++)
            puts(game_command_help[i]);
        print_message(game);
        if (headed_game != game->games_started) {
            headed_game = game->games_started;
            shown_position = 0;
            print_heading(game);
        }
        let_engines_play(game);
        int32_t offers[GOMOKU_MAX_OFFERS];
        size_t offer_count = game_open_offers(game, offers);
        if (shown_position != gomoku_board_hash(game->board) + offer_count) {
            shown_position = gomoku_board_hash(game->board) + offer_count;
            print_board(stdout, game->board, offers, offer_count);
        }
        print_status(game);
        if (!prompt(game, line))
            break;
        /* The flag may have fallen while the line was typed. */
        game_update(game, true);
        print_message(game);
        request = game_command(game, line);
    }
}
