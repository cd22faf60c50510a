/**
 * @file
 * Game records: trees of moves, read from and written to memory.
 *
 * A record holds games, numbered from 0. Each game is a tree of nodes, and a node is a number that
 * stays valid until the node is removed. The root has no move; a node's first child continues its
 * main line, and the other children are variations. Whatever the format, all else is kept as SGF
 * properties: `C` is a node's comment, and `PB` and `PW` on the root name the players.
 *
 * Text is bytes in the charset that the root's `CA` names, or else UTF-8. The library converts
 * none but UTF-16. What an edit removes or replaces makes room for later edits.
 */
#ifndef GOMOKU_RECORD_H
#define GOMOKU_RECORD_H

#include <gomoku/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The file formats. */
enum gomoku_format {
    GOMOKU_FORMAT_DETECT = 0,  /**< For reading: tell the format from the content. */
    GOMOKU_FORMAT_SGF = 1,     /**< SGF, which holds everything. */
    GOMOKU_FORMAT_PSQ = 2,     /**< Piskvork's `.psq`: one game. */
    GOMOKU_FORMAT_REC = 3,     /**< Gomotur's `.rec`: one game. */
    GOMOKU_FORMAT_MOVES = 4,   /**< A move string a line. */
    GOMOKU_FORMAT_OFFSETS = 5, /**< An opening a line, as `dx,dy` pairs from the centre. */
    GOMOKU_FORMAT_RENLIB = 6,  /**< RenLib's `.lib`. This and the rest are for reading only. */
    GOMOKU_FORMAT_PLAYOK = 7,  /**< PlayOK's games, which are shaped like chess PGN. */
    GOMOKU_FORMAT_RIF = 8,     /**< RenjuNet's `.rif` database. */
    GOMOKU_FORMAT_SAV = 9,     /**< Yixin-Board's `.sav`. */
    GOMOKU_FORMAT_POS = 10,    /**< RenLib's `.pos`. */
    GOMOKU_FORMAT_C5 = 11,     /**< The Chinese Computer Games Championship's `{[C5]...}`. */
    GOMOKU_FORMAT_DIAGRAM = 12 /**< A board drawn in text. */
};

/** The result of a game. A win has the number of the winner's ::gomoku_stone. */
enum gomoku_outcome {
    GOMOKU_OUTCOME_UNKNOWN = 0,    /**< The record does not say. */
    GOMOKU_OUTCOME_BLACK_WINS = 1, /**< Black won. */
    GOMOKU_OUTCOME_WHITE_WINS = 2, /**< White won. */
    GOMOKU_OUTCOME_DRAW = 3        /**< Nobody won. */
};

/** What a format had no place for, as bits. */
enum gomoku_omission {
    GOMOKU_OMITTED_VARIATIONS = 1,  /**< Moves off the main line. */
    GOMOKU_OMITTED_COMMENTS = 2,    /**< Comments. */
    GOMOKU_OMITTED_PLAYERS = 4,     /**< The players' names, or part of one. */
    GOMOKU_OMITTED_RESULT = 8,      /**< A result that the moves do not show. */
    GOMOKU_OMITTED_TIMES = 16,      /**< Move times. */
    GOMOKU_OMITTED_RULE = 32,       /**< A rule other than freestyle five in a row. */
    GOMOKU_OMITTED_SIZE = 64,       /**< A size other than 15x15. */
    GOMOKU_OMITTED_COLOURS = 128,   /**< Colours that do not alternate from Black. */
    GOMOKU_OMITTED_PROPERTIES = 256 /**< Labels, dates and all other properties. */
};

/** What a reader had to assume or found amiss, as bits. */
enum gomoku_warning {
    GOMOKU_WARNING_CUT_SHORT = 1,     /**< The file ends early; what came before is read. */
    GOMOKU_WARNING_GO = 2,            /**< A game looks like one of Go. */
    GOMOKU_WARNING_SIZE = 4,          /**< The size is assumed. */
    GOMOKU_WARNING_IGNORED_TEXT = 8,  /**< Text around the games is ignored. */
    GOMOKU_WARNING_ONE_GAME = 16,     /**< A column of moves is taken as one game. */
    GOMOKU_WARNING_UNKNOWN_RULE = 32, /**< `RU` names no known rule. */
    GOMOKU_WARNING_RULE = 64,         /**< The rule is assumed, as none is stated. */
    GOMOKU_WARNING_COLOURS = 128,     /**< Which of a diagram's marks is Black is assumed. */
    GOMOKU_WARNING_TURN = 256,        /**< A diagram's side to move is assumed. */
    GOMOKU_WARNING_ENCODING = 512     /**< The text's charset is unknown, or not the stated one. */
};

/** Special values and limits. Depth and nesting have no limit of their own. */
enum gomoku_record_constant {
    GOMOKU_NODE_NONE = -1,               /**< No node. */
    GOMOKU_ALL_GAMES = -1,               /**< For gomoku_record_write(). */
    GOMOKU_RECORD_MAX_BYTES = 268435456, /**< The most input, and the most text in a record. */
    GOMOKU_RECORD_MAX_NODES = 16777216   /**< The most nodes in a record. */
};

/** A list of games. */
typedef struct gomoku_record gomoku_record;

/** How to read a record. The rule and size supply what a file does not state. */
typedef struct gomoku_record_options {
    size_t struct_size;                /**< Set by gomoku_record_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    int32_t format;                    /**< A ::gomoku_format; detected by default. */
    int32_t rule;                      /**< A ::gomoku_rule; -1, the default, assumes freestyle. */
    int32_t width;  /**< -1, the default, assumes 15 or, if the moves need it, 20 (19 in SGF). */
    int32_t height; /**< -1, the default, makes it equal to the width. */
    /** The text's charset, such as "GBK", in place of the one that the file states. NULL by
     * default. */
    const char *encoding;
} gomoku_record_options;

/** How a read or write went. Fill it with gomoku_record_report_init() before use. */
typedef struct gomoku_record_report {
    size_t struct_size; /**< Set by gomoku_record_report_init(). */
    /** A static phrase: after a failure its cause, after a read the first warning, else empty. */
    const char *message;
    int32_t line;      /**< The line of a fault, from 1; 0 in a binary file, or for no place. */
    int32_t column;    /**< Its byte in that line or in a binary file, from 1; 0 for no place. */
    int32_t format;    /**< The ::gomoku_format that was read or written. */
    int32_t omissions; /**< After a write, the sum of each ::gomoku_omission. */
    int32_t warnings;  /**< After a read, the sum of each ::gomoku_warning. */
} gomoku_record_report;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_record_options_init(gomoku_record_options *options, size_t size);

/** Makes @p report, of @p size bytes, ready to be written. */
GOMOKU_API gomoku_status gomoku_record_report_init(gomoku_record_report *report, size_t size);

/** Makes a record with no games. @p allocator may be NULL. */
GOMOKU_API gomoku_status gomoku_record_create(const gomoku_allocator *allocator,
                                              gomoku_record **record);

/**
 * Makes a record of at least one game from @p size bytes. @p options and @p report may be NULL.
 *
 * Illegal moves are kept: see gomoku_record_board(). Fails with ::GOMOKU_ERROR_FORMAT,
 * ::GOMOKU_ERROR_SYNTAX, ::GOMOKU_ERROR_OUTSIDE, ::GOMOKU_ERROR_BOARD_SIZE or
 * ::GOMOKU_ERROR_TOO_LARGE, and @p report then gives the place and the cause.
 * A bad rule in @p options gives ::GOMOKU_ERROR_RULE, and an encoding that is not a name of 1 to 40
 * characters ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_record_read(const void *data, size_t size,
                                            const gomoku_record_options *options,
                                            gomoku_record **record, gomoku_record_report *report);

/**
 * Gives all the warnings from the reading of @p record, as one line of UTF-8 to show to the user.
 * It is empty if there were none.
 */
GOMOKU_API gomoku_status gomoku_record_warnings(const gomoku_record *record, char *text,
                                                size_t capacity, size_t *count);

/**
 * Writes @p game, or ::GOMOKU_ALL_GAMES, in a ::gomoku_format. @p report may be NULL.
 *
 * Formats other than SGF take the main line, and @p report tells what they left out. Set-up
 * stones, a pass or a second game that the format cannot hold give
 * ::GOMOKU_ERROR_NOT_REPRESENTABLE.
 * Fails also with ::GOMOKU_ERROR_OUT_OF_RANGE for a bad game, or ::GOMOKU_ERROR_FORMAT.
 */
GOMOKU_API gomoku_status gomoku_record_write(const gomoku_record *record, int32_t game,
                                             int32_t format, char *text, size_t capacity,
                                             size_t *count, gomoku_record_report *report);

/** Frees @p record. */
GOMOKU_API void gomoku_record_destroy(gomoku_record *record);

/** Returns the number of games, or 0 for NULL. */
GOMOKU_API int32_t gomoku_record_game_count(const gomoku_record *record);

/** Returns the root node of @p game, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_root(const gomoku_record *record, int32_t game);

/** Returns the number of the game that @p node is in, or -1 if there is no such node. */
GOMOKU_API int32_t gomoku_record_game(const gomoku_record *record, int32_t node);

/** Returns the ::gomoku_rule of @p game, or -1. */
GOMOKU_API int32_t gomoku_record_rule(const gomoku_record *record, int32_t game);

/** Returns the ::gomoku_outcome of @p game, from the `RE` property of its root. */
GOMOKU_API int32_t gomoku_record_outcome(const gomoku_record *record, int32_t game);

/** Returns the node before @p node, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_parent(const gomoku_record *record, int32_t node);

/** Returns the first node after @p node, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_child(const gomoku_record *record, int32_t node);

/** Returns the next variation beside @p node, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_sibling(const gomoku_record *record, int32_t node);

/** Returns the first child of @p node that has this point or pass, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_find_child(const gomoku_record *record, int32_t node,
                                            int32_t move);

/** Returns the end of the main line that goes on from @p node, or ::GOMOKU_NODE_NONE. */
GOMOKU_API int32_t gomoku_record_line_end(const gomoku_record *record, int32_t node);

/** Returns the point or pass of @p node, or ::GOMOKU_MOVE_NONE. */
GOMOKU_API int32_t gomoku_record_move(const gomoku_record *record, int32_t node);

/** Returns the colour that moves in @p node, or ::GOMOKU_EMPTY. */
GOMOKU_API int32_t gomoku_record_colour(const gomoku_record *record, int32_t node);

/** Returns the time that the move of @p node took, or -1. It is the property `MS`. */
GOMOKU_API int64_t gomoku_record_time_ms(const gomoku_record *record, int32_t node);

/**
 * Gives value number @p index, from 0, of the property @p name, without its escapes and in the
 * file's own encoding. Fails with ::GOMOKU_ERROR_NO_RESULT if there is none, and with
 * ::GOMOKU_ERROR_OUT_OF_RANGE for a bad node.
 */
GOMOKU_API gomoku_status gomoku_record_property(const gomoku_record *record, int32_t node,
                                                const char *name, int32_t index, char *text,
                                                size_t capacity, size_t *count);

/** Gives all the values of a property in one pass, each followed by a NUL; none take no bytes. */
GOMOKU_API gomoku_status gomoku_record_values(const gomoku_record *record, int32_t node,
                                              const char *name, char *text, size_t capacity,
                                              size_t *count);

/**
 * Lists the points that such a value names: the point of a label in `LB`, or a point or rectangle,
 * as in the marks `MA`, `CR`, `SQ` and `TR`. It fails as gomoku_record_property() does, and with
 * ::GOMOKU_ERROR_SYNTAX or ::GOMOKU_ERROR_OUTSIDE.
 */
GOMOKU_API gomoku_status gomoku_record_property_points(const gomoku_record *record, int32_t node,
                                                       const char *name, int32_t index,
                                                       int32_t *points, size_t capacity,
                                                       size_t *count);

/**
 * Gives the names of the properties of @p node, each once, with a space between them. Its move is
 * not among them. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE for a bad node.
 */
GOMOKU_API gomoku_status gomoku_record_property_names(const gomoku_record *record, int32_t node,
                                                      char *text, size_t capacity, size_t *count);

/**
 * Makes a new board with the game's rule and size, played up to and including @p node.
 *
 * Its foul policy is to refuse, unless the line has a foul, which then loses. If a move on the way
 * is illegal, the call fails as gomoku_board_play() does or with ::GOMOKU_ERROR_OUT_OF_TURN, and
 * @p illegal_node, unless NULL, receives that move's node. Its parent is the last legal position.
 * A bad node gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_record_board(const gomoku_record *record, int32_t node,
                                             gomoku_board **board, int32_t *illegal_node);

/**
 * Makes a new board with the last legal position on the way to @p node.
 *
 * Unless they are NULL, @p illegal_node receives the node at which play stopped, or
 * ::GOMOKU_NODE_NONE, and @p cause what gomoku_record_board() would return.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE for a bad node.
 */
GOMOKU_API gomoku_status gomoku_record_legal_board(const gomoku_record *record, int32_t node,
                                                   gomoku_board **board, int32_t *illegal_node,
                                                   gomoku_status *cause);

/**
 * Appends the game on @p board: its rule, size, set-up stones, moves and, if it has ended, result.
 * @p root, unless NULL, receives its root node.
 * Fails with ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_add_game(gomoku_record *record, const gomoku_board *board,
                                                int32_t *root);

/**
 * Appends @p game as gomoku_record_add_game() appends its board, and with its opening: unless the
 * opening rule is `none`, the root's `OR` names it, and `OA` has a value for each of its actions.
 */
GOMOKU_API gomoku_status gomoku_record_store_game(gomoku_record *record, const gomoku_game *game,
                                                  int32_t *root);

/**
 * Makes the moves of @p game the main line of game number @p index, and keeps all that is there. A
 * result goes to the end of the line that it belonged to, and where none is left, a game that has
 * ended gives its own. The stored opening is replaced if @p game has taken other actions in it.
 *
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, or with ::GOMOKU_ERROR_POSITION if the two start from
 * different positions. If memory or room runs out, some of the moves may have been added.
 */
GOMOKU_API gomoku_status gomoku_record_merge_game(gomoku_record *record, int32_t index,
                                                  const gomoku_game *game);

/**
 * Makes a new game with the stored opening, played through @p node and up to the next stone.
 *
 * Where the line leaves the stored actions, it goes on as in gomoku_game_create(). Fails as that
 * call and gomoku_record_board() do, and with ::GOMOKU_ERROR_SYNTAX if `OA` holds no action.
 */
GOMOKU_API gomoku_status gomoku_record_restore_game(const gomoku_record *record, int32_t node,
                                                    gomoku_game **game);

/**
 * Appends a copy of a whole game of @p source, which may be @p record itself. @p root, unless NULL,
 * receives its root node. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE or ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_copy_game(gomoku_record *record, const gomoku_record *source,
                                                 int32_t game, int32_t *root);

/**
 * Removes @p game with all its nodes. The games after it move up by one.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_record_remove_game(gomoku_record *record, int32_t game);

/**
 * Changes the ::gomoku_rule of @p game, and its `RU`. Its moves and stated result stay.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, ::GOMOKU_ERROR_RULE, ::GOMOKU_ERROR_LINE_LENGTH or
 * ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_set_rule(gomoku_record *record, int32_t game, int32_t rule);

/**
 * Adds a point or pass, legal or not, for the side to move, as the last child of @p parent.
 * @p node, unless NULL, receives the new node. Fails with ::GOMOKU_ERROR_OUTSIDE.
 * A bad node gives ::GOMOKU_ERROR_OUT_OF_RANGE, and a full record ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_add_move(gomoku_record *record, int32_t parent, int32_t move,
                                                int32_t *node);

/**
 * Adds a node with no move, for set-up stones or a comment, as the last child of @p parent.
 * @p node, unless NULL, receives it.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE or ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_add_node(gomoku_record *record, int32_t parent,
                                                int32_t *node);

/**
 * Removes @p node and all that follows it. Their numbers become bad nodes; one is given out again
 * only after 127 other nodes have had its place.
 * A bad node, or a root, gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_record_remove_node(gomoku_record *record, int32_t node);

/**
 * Makes @p node child number @p index, from 0, of its parent. The others keep their order.
 * A bad node, a root or an index past the last child gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_record_reorder(gomoku_record *record, int32_t node, int32_t index);

/** Makes the way to @p node its game's main line. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE. */
GOMOKU_API gomoku_status gomoku_record_promote(gomoku_record *record, int32_t node);

/**
 * Sets up any ::gomoku_stone on @p point, or empties it, in a node that has no move.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, ::GOMOKU_ERROR_OUTSIDE, ::GOMOKU_ERROR_COLOUR or
 * ::GOMOKU_ERROR_TOO_LARGE, and with ::GOMOKU_ERROR_POSITION if the node has a move.
 */
GOMOKU_API gomoku_status gomoku_record_set_stone(gomoku_record *record, int32_t node, int32_t point,
                                                 int32_t stone);

/**
 * Sets up the side to move after a node that has no move; ::GOMOKU_EMPTY leaves it unstated.
 * It fails as gomoku_record_set_stone() does.
 */
GOMOKU_API gomoku_status gomoku_record_set_turn(gomoku_record *record, int32_t node,
                                                int32_t colour);

/**
 * Sets the time that the move of @p node took; -1 removes it.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE or ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_set_time_ms(gomoku_record *record, int32_t node,
                                                   int64_t time_ms);

/**
 * Makes @p text the one value of the property @p name; NULL removes it. Any text is safe, since it
 * is escaped. A result is `RE`, such as "B+R", "W+T" or "0" for a draw.
 *
 * A name that is not 1 to 32 capitals and digits, or that decides the position (`B`, `W`, `AB`,
 * `AW`, `AD`, `AE`, `PL`, `SZ`, `RU`, `LL`), gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 * So does a bad node. A full record gives ::GOMOKU_ERROR_TOO_LARGE.
 */
GOMOKU_API gomoku_status gomoku_record_set_property(gomoku_record *record, int32_t node,
                                                    const char *name, const char *text);

/**
 * Makes the @p count @p texts the values of the property @p name; none removes it.
 * It fails as gomoku_record_set_property() does.
 */
GOMOKU_API gomoku_status gomoku_record_set_values(gomoku_record *record, int32_t node,
                                                  const char *name, const char *const *texts,
                                                  size_t count);

/** Returns the name of a ::gomoku_format, such as "sgf" or "playok"; NULL for anything else. */
GOMOKU_API const char *gomoku_format_name(int32_t format);

/** Returns 1 if gomoku_record_write() takes @p format, and otherwise 0. */
GOMOKU_API int32_t gomoku_format_is_writable(int32_t format);

/** Reads a format's name, in any letter case. Fails with ::GOMOKU_ERROR_FORMAT. */
GOMOKU_API gomoku_status gomoku_format_parse(const char *text, int32_t *format);

/** Returns a name for one ::gomoku_omission, such as "variations"; NULL for anything else. */
GOMOKU_API const char *gomoku_omission_name(int32_t omission);

#ifdef __cplusplus
}
#endif

#endif
