/* `gomoku play`: its options, and the choice of a front end. */
#include "commands.h"
#include "game.h"
#include "position.h"
#include "seed.h"
#include "terminal.h"

#include <stdlib.h>
#include <unistd.h>

static const char program[] = "gomoku play";

static gomoku_game *open_start(const char *operand, const struct game_settings *settings,
                               int64_t game_number, struct file_message *message) {
    if (names_file(operand))
        return open_chosen_game(operand, &settings->board, game_number, message);
    gomoku_board *board = open_position(program, operand, &settings->board, game_number, message);
    gomoku_game *handle = NULL;
    gomoku_status status =
        board ? gomoku_game_create(board, settings->opening_rule, &handle) : GOMOKU_OK;
    gomoku_board_destroy(board);
    if (status != GOMOKU_OK)
        usage_error(program, "%s", gomoku_status_text(status));
    return handle;
}

int play_command(int argc, char **argv) {
    struct game_settings settings = default_game_settings();
    bool plain = false, swap2 = false;
    int64_t game_number = 1;
    const struct command_option options[] = {
        GAME_OPTIONS(&settings),
        TEXT_OPTION("--opening", "RULE",
                    "open by pro, long-pro, swap1, swap, swap2, rif,\n"
                    "yamaguchi, soosyrv-8 or taraguchi-10",
                    &settings.opening_rule),
        FLAG_OPTION("--swap2", "the same as --opening swap2", &swap2),
        TEXT_OPTION("--engine", "PATH", "play against this pbrain program", &settings.brain),
        TIME_OPTION("the engine's most time for a move (default 1000)", &settings.time_ms),
        NODES_OPTION("the engine's most nodes for a move", &settings.nodes),
        ENGINE_OPTIONS(&settings.engine),
        SEED_OPTION(&settings.seed),
        GAME_NUMBER_OPTION(&game_number),
        FLAG_OPTION("--plain", "line by line, as when input or output is piped", &plain),
        END_OF_OPTIONS};
    const struct command command = {
        program,
        "[FILE | MOVES]",
        "Play from the start, or go on from a record or a move string such as h8i9.",
        options,
        0,
        1};
    bool resumes = parse_command_line(&command, argc, argv) == 1;
    check_engine_choice(program, &settings.engine);
    if (swap2 && settings.opening_rule)
        usage_error(program, "--opening and --swap2 exclude each other");
    if (swap2)
        settings.opening_rule = "swap2";
    if (resumes && settings.opening_rule)
        usage_error(program, "an opening rule starts from an empty board, not from '%s'", argv[1]);
    if (settings.brain && settings.players == MAX_PLAYERS)
        usage_error(program, "--engine needs a free seat, which --players 2 does not leave");

    struct file_message warning = {""};
    gomoku_game *handle = open_start(resumes ? argv[1] : "", &settings, game_number, &warning);
    if (!handle)
        return report_error(program, "%s", warning.text);
    struct game game = {.given_board = settings.board, .is_attended = isatty(STDIN_FILENO)};
    if (!game_start(&game, &settings, handle)) {
        game_free(&game);
        return report_error(program, "%s", game.message.text);
    }
    game.message = warning;
    if (resumes && names_file(argv[1]))
        game_note_source(&game, argv[1], (int32_t)(game_number - 1));
    if (!plain && terminal_is_available() && terminal_open())
        play_full_screen(&game);
    else
        play_plain(&game);
    game_free(&game);
    terminal_obey_signal();
    return game.failed ? report_error(program, "an engine failed to move") : EXIT_SUCCESS;
}
