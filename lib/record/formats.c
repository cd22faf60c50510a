/* The table of formats. */
#include "record/formats.h"

#include "board/names.h"

enum { PISKVORK_HOLDS = GOMOKU_OMITTED_PLAYERS | GOMOKU_OMITTED_TIMES };

#define READER(constant, word)                                                                     \
    .format = GOMOKU_FORMAT_##constant, .name = #word, .recognise = gomoku_recognise_##word,       \
    .read = gomoku_read_##word

/* Of two that a file is equally like, the earlier is taken. */
static const gomoku_format_traits formats[] = {
    {READER(SGF, sgf), .write = gomoku_write_sgf, .holds = ~0, .holds_passes = true,
     .holds_many_games = true},
    {READER(PSQ, psq), .write = gomoku_write_psq,
     .holds = PISKVORK_HOLDS | GOMOKU_OMITTED_SIZE | GOMOKU_OMITTED_RULE | GOMOKU_OMITTED_RESULT},
    {READER(SAV, sav)},
    {READER(REC, rec), .write = gomoku_write_rec, .holds = PISKVORK_HOLDS,
     .has_no_usual_size = true},
    {READER(RIF, rif)},
    {READER(PLAYOK, playok)},
    {READER(C5, c5)},
    {READER(DIAGRAM, diagram)},
    {READER(MOVES, moves), .write = gomoku_write_moves, .holds_passes = true,
     .holds_many_games = true},
    {READER(OFFSETS, offsets), .write = gomoku_write_offsets, .holds_many_games = true,
     .has_no_usual_size = true},
    {READER(RENLIB, renlib), .is_binary = true},
    {READER(POS, pos), .is_binary = true},
};

enum { FORMAT_COUNT = sizeof formats / sizeof *formats };

const gomoku_format_traits *gomoku_format_traits_of(int32_t format) {
    for (int index = 0; index < FORMAT_COUNT; index++)
        if (formats[index].format == format)
            return &formats[index];
    return NULL;
}

const gomoku_format_traits *gomoku_recognise(const char *text, size_t size, bool binary,
                                             gomoku_likeness *likeness) {
    const gomoku_format_traits *best = NULL;
    *likeness = GOMOKU_UNLIKE;
    for (int index = 0; index < FORMAT_COUNT && *likeness != GOMOKU_CERTAIN; index++) {
        gomoku_likeness found = formats[index].is_binary == binary
                                    ? formats[index].recognise(text, size)
                                    : GOMOKU_UNLIKE;
        if (found > *likeness) {
            *likeness = found;
            best = &formats[index];
        }
    }
    return best;
}

const char *gomoku_format_name(int32_t format) {
    const gomoku_format_traits *traits = gomoku_format_traits_of(format);
    return traits ? traits->name : NULL;
}

int32_t gomoku_format_is_writable(int32_t format) {
    const gomoku_format_traits *traits = gomoku_format_traits_of(format);
    return traits && traits->write;
}

gomoku_status gomoku_format_parse(const char *text, int32_t *format) {
    return gomoku_parse_name(text, gomoku_format_name, FORMAT_COUNT, GOMOKU_ERROR_FORMAT, format);
}
