#include "protocol/yixin_openings.h"

#include <string.h>

/* What a request comes with and asks for. The library knows what lies between two of them. */
typedef struct request {
    const char *name;
    int32_t stones, duty;
    const char *question; /* of a choice */
    int32_t yes;
} request;

static const request requests[] = {
    {"yxswap2step1", 0, .duty = GOMOKU_DUTY_PLACE},
    {"yxswap2step2", 3, GOMOKU_DUTY_CHOOSE, "SWAP1", GOMOKU_ACTION_TAKE_BLACK},
    {"yxswap2step3", 5, GOMOKU_DUTY_CHOOSE, "SWAP2", GOMOKU_ACTION_TAKE_BLACK},
    {"yxsoosorvstep1", 0, .duty = GOMOKU_DUTY_PLACE},
    {"yxsoosorvstep2", 3, GOMOKU_DUTY_CHOOSE, "SWAP1", GOMOKU_ACTION_TAKE_BLACK},
    {"yxsoosorvstep3", 3, .duty = GOMOKU_DUTY_PLACE},
    {"yxsoosorvstep4", 4, GOMOKU_DUTY_CHOOSE, "SWAP2", GOMOKU_ACTION_TAKE_WHITE},
    {"yxsoosorvstep5", 4, .duty = GOMOKU_DUTY_OFFER},
    {"yxsoosorvstep6", 4, .duty = GOMOKU_DUTY_KEEP},
};

static bool is_swap2(const request *asked) {
    return strstr(asked->name, "swap2") != NULL;
}

/* A person may offer mirror images, and the interface would wait for ever on a refusal. */
static int32_t list_offers(const gomoku_board *board, const position *stones, int32_t *offers) {
    int32_t count = 0;
    for (int32_t index = gomoku_board_move_count(board); index < stones->count; index++) {
        bool is_new = true;
        for (int32_t earlier = 0; earlier < count; earlier++)
            is_new &=
                !gomoku_board_offers_are_symmetric(board, offers[earlier], stones->points[index]);
        if (is_new)
            offers[count++] = stones->points[index];
    }
    return count;
}

static gomoku_status reach_step(gomoku_game *game, const request *asked, const position *stones,
                                int64_t declared) {
    int32_t offers[GOMOKU_MAX_POINTS], offered = 0;
    int32_t count = list_offers(gomoku_game_board(game), stones, offers);
    if (asked->duty != GOMOKU_DUTY_KEEP)
        count = declared < 0 || declared > GOMOKU_MAX_OFFERS ? 0 : (int32_t)declared;
    gomoku_status status = GOMOKU_OK;
    for (int32_t duty; status == GOMOKU_OK && (duty = gomoku_game_duty(game)) != asked->duty;)
        status = gomoku_game_act(game, duty == GOMOKU_DUTY_DECLARE ? GOMOKU_ACTION_DECLARE - count
                                       : duty == GOMOKU_DUTY_OFFER ? offers[offered++]
                                                                   : GOMOKU_ACTION_TAKE_BLACK);
    return status;
}

static void write_answer(const brain_session *session, const request *asked, const int32_t *actions,
                         size_t count) {
    const char *heading = is_swap2(asked) ? "MESSAGE SWAP2" : "MESSAGE SOOSORV";
    bool offers = asked->duty == GOMOKU_DUTY_OFFER;
    if (asked->question && *actions != GOMOKU_ACTION_ADD_STONES)
        printf("%s %s %s\n", heading, asked->question, *actions == asked->yes ? "YES" : "NO");
    if (offers)
        printf("%s MOVE5 REFRESH\n", heading);
    int stone = asked->stones + 1;
    for (size_t index = 0; index < count; index++) {
        if (actions[index] < 0)
            continue;
        int numbers[2];
        session_numbers(session, actions[index], numbers);
        printf("%s MOVE%d%s %d %d", heading, stone, asked->duty == GOMOKU_DUTY_KEEP ? "C" : "",
               numbers[0], numbers[1]);
        if (index + 1 < count && actions[index + 1] < GOMOKU_ACTION_DECLARE)
            printf(" %d", (int)(GOMOKU_ACTION_DECLARE - actions[index + 1]));
        putchar('\n');
        stone += !offers;
    }
    if (offers)
        printf("%s MOVE5 DONE\n", heading);
}

const char *yixin_answer_opening(brain_session *session, const char *name, const position *stones,
                                 int64_t declared) {
    const request *asked = requests;
    while (strcmp(asked->name, name) != 0)
        asked++;
    if (!session->brain->decide)
        return "this brain does not play opening rules";
    if (asked->duty == GOMOKU_DUTY_KEEP ? stones->count <= asked->stones
                                        : asked->stones > 0 && stones->count != asked->stones)
        return "this step needs another number of stones";
    gomoku_game *game = NULL;
    gomoku_status status = session_make_game(session, is_swap2(asked) ? "swap2" : "soosyrv-8",
                                             stones, asked->stones, &game);
    if (status == GOMOKU_OK)
        status = reach_step(game, asked, stones, declared);
    int32_t actions[2 * GOMOKU_MAX_DECISION];
    size_t count = 0;
    /* A count is declared in the same breath as the stone before it. */
    while (status == GOMOKU_OK && (count == 0 || gomoku_game_duty(game) == GOMOKU_DUTY_DECLARE)) {
        size_t decided = session_decide(session, game, actions + count);
        status = decided > 0 ? GOMOKU_OK : GOMOKU_ERROR_NO_RESULT;
        for (; decided > 0 && status == GOMOKU_OK; decided--)
            status = gomoku_game_act(game, actions[count++]);
    }
    if (status == GOMOKU_OK) {
        write_answer(session, asked, actions, count);
        session_follow_board(session, gomoku_game_board(game));
    }
    gomoku_game_destroy(game);
    return status == GOMOKU_OK ? NULL : gomoku_status_text(status);
}
