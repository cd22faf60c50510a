/* The table of formats, and what the code of each gives to it. */
#ifndef GOMOKU_RECORD_FORMATS_H
#define GOMOKU_RECORD_FORMATS_H

#include "platform/exchange.h"
#include "record/reader.h"

#define GOMOKU_LEAST_REPORT GOMOKU_SIZE_THROUGH(gomoku_record_report, omissions)

typedef struct gomoku_writer {
    const gomoku_record *record;
    gomoku_output output;
    int32_t omissions;
} gomoku_writer;

typedef enum gomoku_likeness { GOMOKU_UNLIKE, GOMOKU_POSSIBLE, GOMOKU_CERTAIN } gomoku_likeness;

/* Text has a NUL after its `size` bytes, and a binary file has none. */
typedef gomoku_likeness gomoku_recogniser(const char *text, size_t size);
typedef gomoku_status gomoku_format_reader(gomoku_reader *reader);

/* Writes one game, which write.c has checked that the format can hold. */
typedef void gomoku_format_writer(gomoku_writer *writer, int32_t root);

typedef struct gomoku_format_traits {
    const char *name;
    gomoku_recogniser *recognise;
    gomoku_format_reader *read;
    gomoku_format_writer *write; /* NULL for a format that is only read */
    int32_t format;
    int32_t holds; /* of the things that can be omitted */
    bool is_binary, has_no_usual_size, holds_passes, holds_many_games;
} gomoku_format_traits;

/* NULL if there is no such format. */
const gomoku_format_traits *gomoku_format_traits_of(int32_t format);

/* The binary or text format that a file is most like, or NULL. `likeness` receives how like. */
const gomoku_format_traits *gomoku_recognise(const char *text, size_t size, bool binary,
                                             gomoku_likeness *likeness);

gomoku_recogniser gomoku_recognise_sgf, gomoku_recognise_psq, gomoku_recognise_rec,
    gomoku_recognise_moves, gomoku_recognise_offsets, gomoku_recognise_renlib,
    gomoku_recognise_playok, gomoku_recognise_rif, gomoku_recognise_sav, gomoku_recognise_pos,
    gomoku_recognise_c5, gomoku_recognise_diagram;

gomoku_format_reader gomoku_read_sgf, gomoku_read_psq, gomoku_read_rec, gomoku_read_moves,
    gomoku_read_offsets, gomoku_read_renlib, gomoku_read_playok, gomoku_read_rif, gomoku_read_sav,
    gomoku_read_pos, gomoku_read_c5, gomoku_read_diagram;

gomoku_format_writer gomoku_write_sgf, gomoku_write_psq, gomoku_write_rec, gomoku_write_moves,
    gomoku_write_offsets;

bool gomoku_looks_like_go(const gomoku_record *record, int32_t root);

/* The next node with a move on the main line after `node`, or GOMOKU_NODE_NONE. */
int32_t gomoku_next_move_node(const gomoku_record *record, int32_t node);

#endif
