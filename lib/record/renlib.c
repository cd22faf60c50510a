/* RenLib libraries: a tree in depth-first order, with two bytes a node, on 15x15. */
#include "record/formats.h"
#include "record/sgf_value.h"

#include <string.h>

#define SIGNATURE "\xffRenLib\xff"

enum {
    HEADER_SIZE = 20,
    MAJOR_VERSION = 3,
    CENTRE = 0x78,
    ROW_STEP = 16,
    TITLE_END = 0x08,
    LAST_CHARACTER = 0x80
};

enum node_flag {
    HAS_SIBLING = 0x80,
    IS_LEAF = 0x40,
    HAS_OLD_COMMENT = 0x20,
    IS_MARKED = 0x10,
    HAS_COMMENT = 0x08,
    IS_START = 0x04,
    IS_ONLY_LABEL = 0x02,
    HAS_MORE_FLAGS = 0x01
};

enum { HAS_LABEL = 0x01 }; /* in the second of the two further bytes */

typedef struct lib_file {
    gomoku_reader *reader;
    const char *cursor, *end;
    gomoku_list branches; /* the parents of the siblings still to come */
    gomoku_list scratch;
    bool is_cut_short, has_variations;
} lib_file;

gomoku_likeness gomoku_recognise_renlib(const char *text, size_t size) {
    return size >= strlen(SIGNATURE) && memcmp(text, SIGNATURE, strlen(SIGNATURE)) == 0
               ? GOMOKU_CERTAIN
               : GOMOKU_UNLIKE;
}

static gomoku_status cut_short(lib_file *library) {
    library->is_cut_short = true;
    return gomoku_syntax_error(library->reader, library->end, "the library is cut short");
}

static gomoku_status read_pair(lib_file *library, uint8_t pair[2]) {
    if (library->end - library->cursor < 2)
        return cut_short(library);
    memcpy(pair, library->cursor, 2);
    library->cursor += 2;
    return GOMOKU_OK;
}

/* Copies a string to the scratch list, after `margin` bytes. */
static gomoku_status read_string(lib_file *library, size_t margin) {
    size_t left = (size_t)(library->end - library->cursor);
    const char *nul = memchr(library->cursor, '\0', left);
    size_t size = nul ? (size_t)(nul - library->cursor) + 1 : 0, padded = size + size % 2;
    if (!nul || padded > left)
        return cut_short(library);
    gomoku_status status = gomoku_list_reserve(
        &library->scratch, &library->reader->record->allocator, 1, margin + size);
    if (status == GOMOKU_OK)
        memcpy((char *)library->scratch.items + margin, library->cursor, size);
    library->cursor += padded;
    return status;
}

/* An old comment is 7-bit text, with Swedish letters in place of six signs and no NUL. */
static gomoku_status read_old_string(lib_file *library) {
    static const char signs[] = "{|}[\\]";
    static const int32_t letters[] = {0xe4, 0xf6, 0xe5, 0xc4, 0xd6, 0xc5};
    size_t left = (size_t)(library->end - library->cursor), last = 0;
    while (last < left && !(library->cursor[last] & LAST_CHARACTER))
        last++;
    size_t length = last + 1, padded = length + length % 2;
    if (padded > left)
        return cut_short(library);
    gomoku_status status = gomoku_list_reserve(
        &library->scratch, &library->reader->record->allocator, 1, 2 * length + 1);
    if (status != GOMOKU_OK)
        return status;
    gomoku_output text = {library->scratch.items, 0};
    for (size_t at = 0; at < length; at++) {
        int character = library->cursor[at] & (LAST_CHARACTER - 1);
        const char *sign = character ? strchr(signs, character) : NULL;
        gomoku_put_code_point(&text, sign ? letters[sign - signs] : character);
    }
    gomoku_put_char(&text, '\0');
    library->cursor += padded;
    return GOMOKU_OK;
}

static gomoku_status read_comment(lib_file *library, int32_t node, bool is_old) {
    gomoku_status status = is_old ? read_old_string(library) : read_string(library, 0);
    if (status != GOMOKU_OK)
        return status;
    char *text = library->scratch.items, *title_end = strchr(text, TITLE_END);
    if (title_end)
        *title_end = title_end[1] ? '\n' : '\0';
    text += title_end == text && *text;
    return *text ? gomoku_append_text(library->reader->record, node, "C", text) : GOMOKU_OK;
}

static gomoku_status read_label(lib_file *library, int32_t position, int32_t point) {
    gomoku_record *record = library->reader->record;
    gomoku_status status = read_string(library, strlen("hh:"));
    if (status != GOMOKU_OK || point < 0)
        return status;
    gomoku_output label = {library->scratch.items, 0};
    gomoku_sgf_put_point(&label, gomoku_node_rules(record, position), point);
    gomoku_put_char(&label, ':');
    return gomoku_append_text(record, position, "LB", label.buffer);
}

/* A label stands on its point in the position before the move. */
static gomoku_status read_notes(lib_file *library, int32_t parent, int32_t node, int32_t point,
                                int flags) {
    gomoku_record *record = library->reader->record;
    uint8_t more_flags[2] = {0, 0};
    gomoku_status status = flags & HAS_MORE_FLAGS ? read_pair(library, more_flags) : GOMOKU_OK;
    if (status == GOMOKU_OK && flags & (HAS_COMMENT | HAS_OLD_COMMENT))
        status = read_comment(library, node, flags & HAS_OLD_COMMENT);
    if (status == GOMOKU_OK && more_flags[1] & HAS_LABEL)
        status = read_label(library, parent, point);
    if (status == GOMOKU_OK && flags & IS_MARKED && point >= 0)
        status = gomoku_append_point(record, node, "MA", point);
    if (status == GOMOKU_OK && flags & IS_START)
        status = gomoku_append_text(record, node, "HO", "1");
    return status;
}

static gomoku_status read_tree(lib_file *library, int32_t root) {
    gomoku_reader *reader = library->reader;
    const char *first = library->cursor;
    for (int32_t node = root;;) {
        const char *place = library->cursor;
        uint8_t pair[2] = {0, 0};
        gomoku_status status = read_pair(library, pair);
        int x = pair[0] % ROW_STEP - 1, y = pair[0] / ROW_STEP, flags = pair[1];
        int32_t parent = node, point = pair[0] ? y * GOMOKU_USUAL_SIZE + x : GOMOKU_MOVE_PASS;
        if (pair[0] && (x < 0 || y >= GOMOKU_USUAL_SIZE))
            return gomoku_outside_error(reader, place);
        if (status == GOMOKU_OK && flags & HAS_SIBLING)
            status = gomoku_list_append(&library->branches, &reader->record->allocator, &node,
                                        sizeof node);
        bool is_root = !pair[0] && place == first;
        if (status == GOMOKU_OK && !is_root && !(flags & IS_ONLY_LABEL)) {
            library->has_variations |=
                gomoku_record_child(reader->record, node) != GOMOKU_NODE_NONE;
            status = gomoku_record_append_reply(reader->record, &node, point);
        }
        if (status == GOMOKU_OK)
            status = read_notes(library, parent, node, point, flags);
        if (status != GOMOKU_OK || (flags & IS_LEAF && library->branches.count == 0))
            return status;
        if (flags & IS_LEAF)
            node = ((const int32_t *)library->branches.items)[--library->branches.count];
    }
}

static gomoku_status skip_header(lib_file *library) {
    gomoku_reader *reader = library->reader;
    const uint8_t *data = (const uint8_t *)reader->text;
    if (gomoku_recognise_renlib(reader->text, reader->size) == GOMOKU_UNLIKE)
        return data[0] == CENTRE /* the oldest libraries have no header */
                   ? GOMOKU_OK
                   : gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, reader->text,
                                        "this is not a RenLib library");
    if (reader->size < HEADER_SIZE)
        return cut_short(library);
    if (data[strlen(SIGNATURE)] > MAJOR_VERSION)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, reader->text + strlen(SIGNATURE),
                                  "the library is of a RenLib version after 3");
    library->cursor += HEADER_SIZE;
    return GOMOKU_OK;
}

gomoku_status gomoku_read_renlib(gomoku_reader *reader) {
    lib_file library = {
        .reader = reader, .cursor = reader->text, .end = reader->text + reader->size};
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status = skip_header(&library);
    if (status == GOMOKU_OK)
        status = gomoku_reader_start_usual_game(reader, NULL, &root);
    if (status == GOMOKU_OK && library.cursor < library.end)
        status = read_tree(&library, root);
    if (library.is_cut_short && gomoku_record_child(reader->record, root) != GOMOKU_NODE_NONE) {
        gomoku_warn_cut_short(reader);
        reader->place = NULL;
        status = GOMOKU_OK;
    } else if (status == GOMOKU_OK && library.cursor < library.end) {
        status = gomoku_syntax_error(reader, library.cursor, "there is data after the last move");
    }
    /* A single line is a game, and has a result; a study has none. */
    if (status == GOMOKU_OK)
        status = library.has_variations
                     ? gomoku_reader_set_rule(reader, root, GOMOKU_NO_RULE, GOMOKU_RULE_RENJU)
                     : gomoku_reader_end_game(reader, root, GOMOKU_NO_RULE, GOMOKU_RULE_RENJU,
                                              GOMOKU_OUTCOME_UNKNOWN);
    gomoku_list_release(&library.branches, &reader->record->allocator);
    gomoku_list_release(&library.scratch, &reader->record->allocator);
    return status;
}
