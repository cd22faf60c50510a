/**
 * @file
 * Status codes, version and memory hooks, and the conventions of every other header.
 *
 * - **Errors.** A call that can fail returns a ::gomoku_status, and changes nothing when it fails,
 *   except that a search which fails once under way drops the result of the one before.
 *   A required pointer that is NULL gives ::GOMOKU_ERROR_NULL. A query that returns its answer
 *   directly gives the value that it documents for a NULL handle. A call that creates or grows an
 *   object can give ::GOMOKU_ERROR_OUT_OF_MEMORY. Each declaration names its other errors.
 * - **Ownership.** A handle comes from `_create` and goes to `_destroy`, which accepts NULL. No
 *   call keeps a pointer that it is given unless it says so. Returned strings are static.
 * - **Buffers** are passed as pointer, capacity and count. The count always receives the number
 *   of items needed. If they do not fit, the call gives ::GOMOKU_ERROR_BUFFER_TOO_SMALL and leaves
 *   the buffer alone; pass NULL and 0 to ask for the count. Text is terminated by a NUL, which the
 *   count includes. The count pointer may be NULL.
 * - **Structs that start with `struct_size`** may gain fields in later versions. Fill them with
 *   their `_init` call, passing `sizeof`, or the call that takes them gives
 *   ::GOMOKU_ERROR_STRUCT_SIZE.
 * - **Threads.** One thread at a time may use a handle, except that any number may call functions
 *   that take it as const. Different handles share nothing, and a call that takes no handle is safe
 *   from any thread. A callback runs on the thread that made the call, and its arguments are valid
 *   until it returns.
 */
#ifndef GOMOKU_BASE_H
#define GOMOKU_BASE_H

#include <stddef.h>
#include <stdint.h>

/** The major version of these headers. gomoku_version_number() gives that of the library. */
#define GOMOKU_VERSION_MAJOR 1
/** The minor version of these headers, which rises when the API gains something. */
#define GOMOKU_VERSION_MINOR 1
/** The patch version of these headers, which rises when a release only mends faults. */
#define GOMOKU_VERSION_PATCH 0

/** Marks a function that the shared library exports. */
#if defined(GOMOKU_BUILDING_DLL)
#define GOMOKU_API __declspec(dllexport)
#elif defined(GOMOKU_BUILDING) && defined(__GNUC__) && !defined(_WIN32)
#define GOMOKU_API __attribute__((visibility("default")))
#else
#define GOMOKU_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** ::GOMOKU_OK, or one of the errors in ::gomoku_status_code. */
typedef int32_t gomoku_status;

/** The values of a ::gomoku_status. Their numbers never change. */
enum gomoku_status_code {
    GOMOKU_OK = 0,                       /**< Success. */
    GOMOKU_ERROR_NULL = 1,               /**< A required pointer is NULL. */
    GOMOKU_ERROR_OUT_OF_RANGE = 2,       /**< A number is outside its documented range. */
    GOMOKU_ERROR_STRUCT_SIZE = 3,        /**< A struct was not filled by its init call. */
    GOMOKU_ERROR_BUFFER_TOO_SMALL = 4,   /**< The answer does not fit the buffer. */
    GOMOKU_ERROR_OUT_OF_MEMORY = 5,      /**< The allocator failed. */
    GOMOKU_ERROR_MEMORY_CAP = 6,         /**< The memory cap is below the least that works. */
    GOMOKU_ERROR_RULE = 7,               /**< There is no such rule. */
    GOMOKU_ERROR_BOARD_SIZE = 8,         /**< A width or height is not from 3 to 32. */
    GOMOKU_ERROR_LINE_LENGTH = 9,        /**< The rule does not allow this line length. */
    GOMOKU_ERROR_COLOUR = 10,            /**< There is no such colour. */
    GOMOKU_ERROR_OUTSIDE = 11,           /**< The point is outside the board. */
    GOMOKU_ERROR_OCCUPIED = 12,          /**< The point is occupied. */
    GOMOKU_ERROR_FORBIDDEN = 13,         /**< Renju forbids Black this point. */
    GOMOKU_ERROR_GAME_OVER = 14,         /**< The game has ended. */
    GOMOKU_ERROR_NOTHING_TO_UNDO = 15,   /**< No move has been played. */
    GOMOKU_ERROR_NOTATION = 16,          /**< The text is not a move. */
    GOMOKU_ERROR_NO_MOVES = 17,          /**< No move is left to search. */
    GOMOKU_ERROR_BUSY = 18,              /**< A search is running on this handle. */
    GOMOKU_ERROR_NO_RESULT = 19,         /**< No search has given this result. */
    GOMOKU_ERROR_THREAD = 20,            /**< A thread could not be started. */
    GOMOKU_ERROR_UNSUPPORTED = 21,       /**< This build has no threads. */
    GOMOKU_ERROR_CALLBACK = 22,          /**< A callback reported failure. */
    GOMOKU_ERROR_WEIGHTS = 23,           /**< The weights are damaged or of another format. */
    GOMOKU_ERROR_SYNTAX = 24,            /**< A record is malformed. */
    GOMOKU_ERROR_FORMAT = 25,            /**< The data is in no known record format. */
    GOMOKU_ERROR_TOO_LARGE = 26,         /**< The input is past a stated limit. */
    GOMOKU_ERROR_NOT_REPRESENTABLE = 27, /**< The format cannot express this position. */
    GOMOKU_ERROR_POSITION = 28,          /**< The call does not apply to this position. */
    GOMOKU_ERROR_OUT_OF_TURN = 29,       /**< A record has a move by the wrong colour. */
    GOMOKU_ERROR_OPENING_RULE = 30,      /**< There is no such opening rule. */
    GOMOKU_ERROR_OPENING_BOARD = 31,     /**< The board does not suit the opening rule. */
    GOMOKU_ERROR_WRONG_ACTION = 32,      /**< This step calls for another kind of action. */
    GOMOKU_ERROR_EARLY_PASS = 33,        /**< A pass in the opening. */
    GOMOKU_ERROR_ZONE = 34,              /**< The opening rule bars the stone from this point. */
    GOMOKU_ERROR_OFFER_COUNT = 35,       /**< The rule does not allow so many offers. */
    GOMOKU_ERROR_SYMMETRIC_OFFER = 36,   /**< The offer repeats or mirrors an earlier one. */
    GOMOKU_ERROR_NOT_OFFERED = 37        /**< The point is not among the offers. */
};

/** Limits that are not amounts. */
enum gomoku_special_limit {
    GOMOKU_NO_LIMIT = -1 /**< Stands for "no limit" in every limit, since zero is a real value. */
};

/** Memory hooks for one object. The object keeps a copy of this struct. */
typedef struct gomoku_allocator {
    /** Returns @p size bytes aligned as `malloc` does, or NULL. */
    void *(*allocate)(void *context, size_t size);
    /** Takes back a block, with the size that was asked for. */
    void (*release)(void *context, void *block, size_t size);
    /** Passed to both hooks. */
    void *context;
} gomoku_allocator;

/** Returns a short English phrase for @p status, such as "the point is occupied". */
GOMOKU_API const char *gomoku_status_text(gomoku_status status);

/** Returns the version of the library that is running, as "major.minor.patch". */
GOMOKU_API const char *gomoku_version_string(void);

/** Returns the same version as a number to compare: major * 10000 + minor * 100 + patch. */
GOMOKU_API int32_t gomoku_version_number(void);

#ifdef __cplusplus
}
#endif

#endif
