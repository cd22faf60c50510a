/* gomoku-match openings: prints balanced openings, no two of them mirror images. */
#include "board_options.h"
#include "openings.h"
#include "program.h"
#include "seed.h"

#include <stdlib.h>

enum { MAX_OPENINGS = MAX_GAMES / 2, MAX_REPEATS = 1000 };

/* Enters a hash in a table that has a free slot, unless it is there. */
static bool insert_new(uint64_t *table, size_t size, uint64_t hash) {
    hash += !hash; /* 0 marks a free slot */
    size_t slot = (size_t)(hash % size);
    for (; table[slot]; slot = (slot + 1) % size)
        if (table[slot] == hash)
            return false;
    table[slot] = hash;
    return true;
}

int openings_command(int argc, char **argv) {
    struct board_choice choice = NO_BOARD_CHOICE;
    struct opening_source source = DEFAULT_OPENING_SOURCE;
    int64_t count = 100, seed = fresh_seed();
    const struct command_option options[] = {
        INTEGER_OPTION("--count", "N", "how many (default 100)", &count, 1, MAX_OPENINGS),
        BOARD_OPTIONS(&choice), GENERATOR_OPTIONS(&source), SEED_OPTION(&seed), END_OF_OPTIONS};
    const struct command command = {.name = PROGRAM " openings",
                                    .summary = "Print balanced openings, one move string a line.",
                                    .options = options};
    parse_command_line(&command, argc, argv);

    gomoku_board *board = create_chosen_board(command.name, &choice);
    gomoku_engine *engine = create_opening_engine();
    size_t table_size = 2 * (size_t)count;
    uint64_t *seen = allocated(calloc(table_size, sizeof *seen));
    for (int index = 0, printed = 0, repeats = 0; printed < count && !ferror(stdout); index++) {
        gomoku_board_clear(board);
        play_opening(&source, engine, seed, index, board);
        if (insert_new(seen, table_size, gomoku_board_canonical_hash(board, NULL))) {
            char *text = move_string(board);
            puts(text);
            free(text);
            printed++;
            repeats = 0;
        } else if (++repeats == MAX_REPEATS) {
            give_up("found only %d different openings; see --opening-moves", printed);
        }
    }
    free(seen);
    gomoku_engine_destroy(engine);
    gomoku_board_destroy(board);
    return EXIT_SUCCESS;
}
