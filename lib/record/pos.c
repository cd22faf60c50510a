/* RenLib's .pos: a byte for the count, and a byte for each move, on 15x15. */
#include "record/formats.h"

enum { POINTS = GOMOKU_USUAL_SIZE * GOMOKU_USUAL_SIZE };

/* There is no signature, but other files of just the right length repeat some byte. */
gomoku_likeness gomoku_recognise_pos(const char *text, size_t size) {
    if (size < 2 || size != (size_t)(uint8_t)*text + 1)
        return GOMOKU_UNLIKE;
    bool is_taken[POINTS] = {false};
    for (size_t at = 1; at < size; at++) {
        uint8_t point = (uint8_t)text[at];
        if (point >= POINTS || is_taken[point])
            return GOMOKU_UNLIKE;
        is_taken[point] = true;
    }
    return GOMOKU_POSSIBLE;
}

gomoku_status gomoku_read_pos(gomoku_reader *reader) {
    const uint8_t *data = (const uint8_t *)reader->text;
    if (data[0] == 0 || data[0] > POINTS)
        return gomoku_syntax_error(reader, reader->text, "expected a count of 1 to 225 moves");
    if (reader->size - 1 > data[0])
        return gomoku_syntax_error(reader, reader->text + data[0] + 1,
                                   "there is data after the last move");
    if (reader->size - 1 < data[0])
        gomoku_warn_cut_short(reader);
    int32_t root;
    gomoku_status status = gomoku_reader_start_usual_game(reader, NULL, &root);
    int32_t node = root;
    for (size_t at = 1; at < reader->size && status == GOMOKU_OK; at++)
        status = gomoku_reader_add_point(reader, reader->text + at, data[at] % GOMOKU_USUAL_SIZE,
                                         data[at] / GOMOKU_USUAL_SIZE, &node);
    return status == GOMOKU_OK ? gomoku_reader_end_bare_game(reader, root) : status;
}
