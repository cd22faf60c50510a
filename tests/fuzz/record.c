/* The reader of FORMAT, and detection. What opens must replay, and open again once written. */
#include "fuzz.h"
#include "printable.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GAMES_REPLAYED = 4, LONGEST_WARNINGS = 1024 };

static char *write_text(const gomoku_record *record, int32_t game, int32_t format, size_t *size) {
    if (gomoku_record_write(record, game, format, NULL, 0, size, NULL) !=
        GOMOKU_ERROR_BUFFER_TOO_SMALL)
        return NULL;
    char *text = malloc(*size);
    REQUIRE_OK(gomoku_record_write(record, game, format, text, *size, NULL, NULL));
    REQUIRE(text[--*size] == '\0');
    return text;
}

static void check_sgf_is_stable(const gomoku_record *record) {
    size_t size, second_size;
    char *text = write_text(record, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, &size);
    REQUIRE(text);
    gomoku_record *reopened = NULL;
    REQUIRE_OK(gomoku_record_read(text, size, NULL, &reopened, NULL));
    char *second = write_text(reopened, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, &second_size);
    REQUIRE(second && size == second_size && memcmp(text, second, size) == 0);
    gomoku_record_destroy(reopened);
    free(second);
    free(text);
}

static void use_game(const gomoku_record *record, int32_t game) {
    int32_t end = gomoku_record_line_end(record, gomoku_record_root(record, game));
    gomoku_board *board = NULL;
    REQUIRE_OK(gomoku_record_legal_board(record, end, &board, NULL, NULL));
    gomoku_board_destroy(board);
    gomoku_record_outcome(record, game);
    size_t size;
    for (int32_t format = GOMOKU_FORMAT_PSQ; format <= GOMOKU_FORMAT_OFFSETS; format++)
        free(write_text(record, game, format, &size));
}

static void read_as(const uint8_t *data, size_t size, int32_t format) {
    gomoku_record_options options;
    gomoku_record_report report;
    gomoku_record_options_init(&options, sizeof options);
    gomoku_record_report_init(&report, sizeof report);
    options.format = format;
    gomoku_record *record = NULL;
    if (gomoku_record_read(data, size, &options, &record, &report) != GOMOKU_OK) {
        REQUIRE(!record && *report.message);
        return;
    }
    for (int32_t game = 0; game < gomoku_record_game_count(record) && game < MOST_GAMES_REPLAYED;
         game++)
        use_game(record, game);
    char warnings[LONGEST_WARNINGS];
    REQUIRE_OK(gomoku_record_warnings(record, warnings, sizeof warnings, NULL));
    REQUIRE(!*warnings == !report.warnings && !make_printable(warnings, ""));
    check_sgf_is_stable(record);
    gomoku_record_destroy(record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_as(data, size, FORMAT);
    read_as(data, size, GOMOKU_FORMAT_DETECT);
    return 0;
}
