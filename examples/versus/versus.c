/* You against the engine. Name an opening rule, such as swap2, to start by one. */
#include <gomoku/gomoku.h>

#include <stdio.h>

enum { YOUR_SEAT = 0, LEVEL = 3 };

static void show(const gomoku_board *board) {
    char diagram[GOMOKU_DIAGRAM_TEXT_SIZE];
    gomoku_board_format_diagram(board, diagram, sizeof diagram, NULL);
    puts(diagram);
}

/* Returns 0 at the end of the input. */
static int let_person_act(gomoku_game *game) {
    static const char *const prompts[] = {[GOMOKU_DUTY_PLAY] = "Your move, such as h8",
                                          [GOMOKU_DUTY_PLACE] = "Place a stone of the opening",
                                          [GOMOKU_DUTY_CHOOSE] = "Take black or white",
                                          [GOMOKU_DUTY_DECLARE] = "Declare a number of offers",
                                          [GOMOKU_DUTY_OFFER] = "Offer a fifth move",
                                          [GOMOKU_DUTY_KEEP] = "Keep one of the offers"};
    show(gomoku_game_board(game));
    printf("%s: ", prompts[gomoku_game_duty(game)]);
    fflush(stdout);
    char word[32];
    if (scanf("%31s", word) != 1)
        return 0;
    int32_t action;
    gomoku_status status = gomoku_game_parse_action(game, word, &action);
    if (status == GOMOKU_OK)
        status = gomoku_game_act(game, action);
    if (status != GOMOKU_OK)
        printf("Refused: %s.\n", gomoku_status_text(status));
    return 1;
}

static gomoku_status let_engine_act(gomoku_engine *engine, gomoku_game *game) {
    int32_t actions[GOMOKU_MAX_DECISION];
    size_t count = 0;
    gomoku_status status =
        gomoku_engine_decide(engine, game, NULL, actions, GOMOKU_MAX_DECISION, &count);
    for (size_t index = 0; status == GOMOKU_OK && index < count; index++) {
        char text[GOMOKU_ACTION_TEXT_SIZE];
        gomoku_game_format_action(game, actions[index], text, sizeof text, NULL);
        printf("Engine: %s\n", text);
        status = gomoku_game_act(game, actions[index]);
    }
    return status;
}

int main(int argc, char **argv) {
    gomoku_board *empty = NULL;
    gomoku_game *game = NULL;
    gomoku_engine *engine = NULL;
    gomoku_status status = gomoku_board_create(NULL, &empty);
    if (status == GOMOKU_OK)
        status = gomoku_game_create(empty, argc > 1 ? argv[1] : "none", &game);
    if (status == GOMOKU_OK)
        status = gomoku_engine_create(NULL, &engine);
    gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, LEVEL);

    while (status == GOMOKU_OK && gomoku_game_duty(game) != GOMOKU_DUTY_OVER) {
        if (gomoku_game_seat_to_act(game) != YOUR_SEAT)
            status = let_engine_act(engine, game);
        else if (!let_person_act(game))
            break;
    }

    if (status != GOMOKU_OK) {
        fprintf(stderr, "versus: %s\n", gomoku_status_text(status));
    } else if (gomoku_game_duty(game) == GOMOKU_DUTY_OVER) {
        int32_t winner = gomoku_board_winner(gomoku_game_board(game));
        show(gomoku_game_board(game));
        puts(winner == GOMOKU_EMPTY                             ? "A draw."
             : winner == gomoku_game_colour_of(game, YOUR_SEAT) ? "You win."
                                                                : "The engine wins.");
    }
    gomoku_engine_destroy(engine);
    gomoku_game_destroy(game);
    gomoku_board_destroy(empty);
    return status != GOMOKU_OK;
}
