/**
 * @file
 * A game between two seats under an opening rule: who must do what next.
 *
 * Seat 0 begins as Black and seat 1 as White; a swap exchanges their colours. All that a seat does
 * is an **action**, which is one number: a point, ::GOMOKU_MOVE_PASS, or a ::gomoku_action. The
 * ::gomoku_duty says whether a point is placed, offered or kept.
 *
 * An opening rule is given by name, in any letter case: `none`, `pro`, `long-pro`, `swap1`,
 * `swap`, `swap2`, `rif`, `yamaguchi-N`, `soosyrv-N` or `taraguchi-N`. N, from 1 to
 * ::GOMOKU_MAX_OFFERS, bounds the fifth moves that are offered; if left out it is 12, 4 and 5.
 */
#ifndef GOMOKU_GAME_H
#define GOMOKU_GAME_H

#include <gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bounds for sizing buffers. */
enum gomoku_game_bound {
    GOMOKU_MAX_OFFERS = 16,     /**< No rule has more fifth moves offered. */
    GOMOKU_MAX_DECISION = 16,   /**< No decision of the engine has more actions. */
    GOMOKU_MAX_ACTIONS = 2082,  /**< No game has more actions, and none has more legal ones. */
    GOMOKU_ACTION_TEXT_SIZE = 8 /**< Room for any action as text. */
};

/** The actions that are not moves. */
enum gomoku_action {
    GOMOKU_ACTION_TAKE_BLACK = -3, /**< `black`: keep or take that colour. */
    GOMOKU_ACTION_TAKE_WHITE = -4, /**< `white`. */
    GOMOKU_ACTION_ADD_STONES = -5, /**< `add`: in Swap2, place two more and hand the choice back. */
    GOMOKU_ACTION_MAKE_OFFERS = -6, /**< `offer`: in Taraguchi, offer fifth moves with no swap. */
    GOMOKU_ACTION_DECLARE = -100    /**< This number less n, written `n`, declares n offers. */
};

/** What the seat to act must do. */
enum gomoku_duty {
    GOMOKU_DUTY_OVER = 0,    /**< Nothing: the game has ended. */
    GOMOKU_DUTY_PLAY = 1,    /**< Move or pass: the opening is over. */
    GOMOKU_DUTY_PLACE = 2,   /**< Place a stone of the opening, of the colour that is to move. */
    GOMOKU_DUTY_CHOOSE = 3,  /**< Take a colour, or the third way if the rule has one. */
    GOMOKU_DUTY_DECLARE = 4, /**< Declare how many fifth moves are to be offered. */
    GOMOKU_DUTY_OFFER = 5,   /**< Offer a fifth move. It does not go on the board. */
    GOMOKU_DUTY_KEEP = 6     /**< Keep one of the offers, which is then played. */
};

/** A board, two seats and an opening rule. It takes under 4 KiB. */
typedef struct gomoku_game gomoku_game;

/** Returns opening rule number @p index, from 0, as it is played today; NULL past the last. */
GOMOKU_API const char *gomoku_opening_rule_name(int32_t index);

/**
 * Makes a game on a copy of @p board, with its allocator. A NULL @p opening_rule is `none`.
 *
 * Moves on the board are taken as played with no swap: Swap2's two stones were added, and the
 * fifth move was the only offer. Fails with ::GOMOKU_ERROR_OPENING_RULE,
 * ::GOMOKU_ERROR_OPENING_BOARD or ::GOMOKU_ERROR_OUT_OF_MEMORY; as gomoku_game_act() does if the
 * moves break the rule; and with ::GOMOKU_ERROR_POSITION if an opening rule meets set-up stones.
 */
GOMOKU_API gomoku_status gomoku_game_create(const gomoku_board *board, const char *opening_rule,
                                            gomoku_game **game);

/** Makes a new game equal to @p game, with the same allocator. */
GOMOKU_API gomoku_status gomoku_game_clone(const gomoku_game *game, gomoku_game **clone);

/** Frees @p game. */
GOMOKU_API void gomoku_game_destroy(gomoku_game *game);

/** Returns the board, which follows the game and lives as long as it does; NULL for NULL. */
GOMOKU_API const gomoku_board *gomoku_game_board(const gomoku_game *game);

/** Returns the opening rule's full name, which lives as long as the game does; NULL for NULL. */
GOMOKU_API const char *gomoku_game_opening_rule(const gomoku_game *game);

/** Returns the ::gomoku_duty, which is zero once the game has ended and for NULL. */
GOMOKU_API int32_t gomoku_game_duty(const gomoku_game *game);

/** Returns the seat, 0 or 1, that acts next or would if the game went on; -1 for NULL. */
GOMOKU_API int32_t gomoku_game_seat_to_act(const gomoku_game *game);

/** Returns the colour that @p seat holds now, or ::GOMOKU_EMPTY if there is no such seat. */
GOMOKU_API int32_t gomoku_game_colour_of(const gomoku_game *game, int32_t seat);

/** Returns how many stones the seat to act has yet to place in a row, or to offer; else 0. */
GOMOKU_API int32_t gomoku_game_stones_due(const gomoku_game *game);

/**
 * Gives the zone of the stone that is to be placed, as its least and greatest distance from the
 * centre in king's moves: 0 and 2 are the central 5x5. Where there is no bound they are 0 and
 * ::GOMOKU_NO_LIMIT. Either pointer may be NULL.
 */
GOMOKU_API gomoku_status gomoku_game_zone(const gomoku_game *game, int32_t *least, int32_t *most);

/** Lists the fifth moves offered so far, the kept one included. */
GOMOKU_API gomoku_status gomoku_game_offers(const gomoku_game *game, int32_t *points,
                                            size_t capacity, size_t *count);

/** Lists every action that gomoku_game_act() accepts, but for a pass. */
GOMOKU_API gomoku_status gomoku_game_legal_actions(const gomoku_game *game, int32_t *actions,
                                                   size_t capacity, size_t *count);

/** Returns what gomoku_game_act() would return, without acting. */
GOMOKU_API gomoku_status gomoku_game_check_action(const gomoku_game *game, int32_t action);

/**
 * Takes an action for the seat to act. Fails as gomoku_board_play() does, or with
 * ::GOMOKU_ERROR_WRONG_ACTION, ::GOMOKU_ERROR_EARLY_PASS, ::GOMOKU_ERROR_ZONE,
 * ::GOMOKU_ERROR_OFFER_COUNT, ::GOMOKU_ERROR_SYMMETRIC_OFFER or ::GOMOKU_ERROR_NOT_OFFERED.
 */
GOMOKU_API gomoku_status gomoku_game_act(gomoku_game *game, int32_t action);

/** Takes back the last action. Fails with ::GOMOKU_ERROR_NOTHING_TO_UNDO. */
GOMOKU_API gomoku_status gomoku_game_undo(gomoku_game *game);

/** Lists the actions taken, oldest first. */
GOMOKU_API gomoku_status gomoku_game_history(const gomoku_game *game, int32_t *actions,
                                             size_t capacity, size_t *count);

/**
 * Lists the actions of a whole turn that is given by its moves alone, as in the Gomocup protocol
 * and gomoku_engine_decide_swap2(). At a choice, no move takes the colour that is not to move, one
 * takes the other, and more are added stones. The game is not changed.
 * Fails with ::GOMOKU_ERROR_WRONG_ACTION if the moves are too few or too many, and as
 * gomoku_game_act() does.
 */
GOMOKU_API gomoku_status gomoku_game_infer_turn(const gomoku_game *game, const int32_t *moves,
                                                size_t move_count, int32_t *actions,
                                                size_t capacity, size_t *count);

/** Reads an action, legal or not. It fails as gomoku_board_parse_move() does. */
GOMOKU_API gomoku_status gomoku_game_parse_action(const gomoku_game *game, const char *text,
                                                  int32_t *action);

/** Writes an action, legal or not. It fails as gomoku_board_format_move() does. */
GOMOKU_API gomoku_status gomoku_game_format_action(const gomoku_game *game, int32_t action,
                                                   char *text, size_t capacity, size_t *count);

/**
 * Returns 1 if two points would be the same offer, else 0: if a rotation or reflection, about any
 * centre or axis, takes one to the other and the stones onto stones of their colour. The edges of
 * the board do not count, except that on an empty board they are all that there is.
 */
GOMOKU_API int32_t gomoku_board_offers_are_symmetric(const gomoku_board *board, int32_t first,
                                                     int32_t second);

/**
 * Returns the renju pattern that the first three moves make, in any orientation: 1 to 13 for the
 * direct ones, 14 to 26 for the indirect ones, or 0 for none.
 */
GOMOKU_API int32_t gomoku_board_renju_pattern(const gomoku_board *board);

/** Returns the code and name of a renju pattern, such as "D4 Kagetsu"; NULL for anything else. */
GOMOKU_API const char *gomoku_renju_pattern_name(int32_t pattern);

#ifdef __cplusplus
}
#endif

#endif
