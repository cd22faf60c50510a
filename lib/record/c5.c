/* C5: `{[C5][Black][White][result][date and place][event];B(H,8);W(I,9)}`, on 15x15. */
#include "platform/ascii.h"
#include "record/formats.h"
#include "record/sgf_value.h"

#include <string.h>

#define MARK "[c5]"

enum { BLACK_TEAM, WHITE_TEAM, RESULT, DATE_AND_PLACE, EVENT, FIELD_COUNT };

/* The `{` of the next game, or NULL. */
static const char *find_game(const char *text) {
    for (text = strchr(text, '{'); text && !gomoku_ascii_match(gomoku_skip_space(text + 1), MARK);)
        text = strchr(text + 1, '{');
    return text;
}

gomoku_likeness gomoku_recognise_c5(const char *text, size_t size) {
    (void)size;
    return find_game(text) ? GOMOKU_POSSIBLE : GOMOKU_UNLIKE;
}

/* There are no escapes, and `]` can be half of a character, so a field ends where C5 goes on. */
static const char *field_end(const char *text) {
    for (text = strchr(text, ']'); text && !strchr("[;}", *gomoku_skip_space(text + 1));)
        text = strchr(text + 1, ']');
    return text;
}

static bool has_bytes(const gomoku_text_line *field, const char *bytes) {
    for (const char *at = field->start; at < field->end; at++)
        if (strncmp(at, bytes, strlen(bytes)) == 0)
            return true;
    return false;
}

static int outcome_of(const gomoku_text_line *field) {
    static const struct {
        const char *utf8, *gbk;
        int outcome;
    } results[] = {
        {"\xe5\x85\x88\xe6\x89\x8b\xe8\x83\x9c", "\xcf\xc8\xca\xd6\xca\xa4",
         GOMOKU_OUTCOME_BLACK_WINS}, /* 先手胜 */
        {"\xe5\x90\x8e\xe6\x89\x8b\xe8\x83\x9c", "\xba\xf3\xca\xd6\xca\xa4",
         GOMOKU_OUTCOME_WHITE_WINS},                                           /* 后手胜 */
        {"\xe5\xb9\xb3\xe5\xb1\x80", "\xc6\xbd\xbe\xd6", GOMOKU_OUTCOME_DRAW}, /* 平局 */
        {"\xe5\x92\x8c\xe6\xa3\x8b", "\xba\xcd\xc6\xe5", GOMOKU_OUTCOME_DRAW}, /* 和棋 */
    };
    for (size_t index = 0; index < sizeof results / sizeof *results; index++)
        if (has_bytes(field, results[index].utf8) || has_bytes(field, results[index].gbk))
            return results[index].outcome;
    return GOMOKU_OUTCOME_UNKNOWN;
}

static gomoku_status add_fields(gomoku_reader *reader, int32_t root,
                                const gomoku_text_line *fields) {
    gomoku_text_line date = fields[DATE_AND_PLACE], place = date;
    place.start = date.end = date.start + strspn(date.start, "0123456789 .-/:");
    const struct {
        const char *name;
        gomoku_text_line text;
    } infos[] = {{"PB", fields[BLACK_TEAM]},
                 {"PW", fields[WHITE_TEAM]},
                 {"DT", date},
                 {"PC", place},
                 {"EV", fields[EVENT]}};
    gomoku_status status = GOMOKU_OK;
    for (size_t index = 0; index < sizeof infos / sizeof *infos && status == GOMOKU_OK; index++)
        status = gomoku_reader_add_info(reader, root, infos[index].name, infos[index].text);
    return status;
}

static bool take(const char **cursor, char expected) {
    *cursor = gomoku_skip_space(*cursor);
    if (**cursor != expected)
        return false;
    *cursor = gomoku_skip_space(*cursor + 1);
    return true;
}

static bool take_letter(const char **cursor, int *letter) {
    *letter = gomoku_ascii_lower(**cursor);
    return gomoku_ascii_is_letter(*letter) && take(cursor, **cursor);
}

/* Reads `B(H,8)`, and any rating such as `MARK[1]` after it. */
static gomoku_status read_move(gomoku_reader *reader, const char **cursor, int32_t *node) {
    const char *start = *cursor;
    int mover, column;
    int64_t row;
    if (!take_letter(cursor, &mover) || !strchr("bw", mover) || !take(cursor, '(') ||
        !take_letter(cursor, &column) || !take(cursor, ',') || !gomoku_read_number(cursor, &row) ||
        !take(cursor, ')'))
        return **cursor ? gomoku_syntax_error(reader, start, "expected a move such as B(H,8)")
                        : GOMOKU_OK;
    if (gomoku_ascii_lower(**cursor) == 'm')
        *cursor += strcspn(*cursor, ";}");
    gomoku_status status =
        gomoku_reader_add_point(reader, start, column - 'a', GOMOKU_USUAL_SIZE - row, node);
    if (status == GOMOKU_OK)
        gomoku_node_at(reader->record, *node)->colour = (uint8_t)gomoku_sgf_parse_colour(start);
    return status;
}

static gomoku_status read_game(gomoku_reader *reader, const char **cursor) {
    const char *start = *cursor;
    *cursor = gomoku_skip_space(gomoku_skip_space(start + 1) + strlen(MARK));
    gomoku_text_line fields[FIELD_COUNT];
    for (int index = 0; index < FIELD_COUNT; index++) {
        fields[index] = (gomoku_text_line){start, start};
        if (**cursor != '[')
            continue;
        fields[index] = (gomoku_text_line){*cursor + 1, field_end(*cursor)};
        if (!fields[index].end) {
            *cursor += strlen(*cursor);
            gomoku_warn_cut_short(reader);
            return GOMOKU_OK;
        }
        *cursor = gomoku_skip_space(fields[index].end + 1);
    }
    /* The championship's programs run on Chinese Windows. */
    bool is_utf8 = gomoku_is_utf8(start, (size_t)(*cursor - start));
    int32_t root;
    gomoku_status status = gomoku_reader_start_usual_game(reader, is_utf8 ? NULL : "GBK", &root);
    if (status == GOMOKU_OK)
        status = add_fields(reader, root, fields);
    for (int32_t node = root; status == GOMOKU_OK && **cursor && **cursor != '}';)
        if (!take(cursor, ';'))
            status = read_move(reader, cursor, &node);
    if (status != GOMOKU_OK)
        return status;
    if (!take(cursor, '}'))
        gomoku_warn_cut_short(reader);
    return gomoku_reader_end_game(reader, root, GOMOKU_NO_RULE, GOMOKU_RULE_FREESTYLE,
                                  outcome_of(&fields[RESULT]));
}

gomoku_status gomoku_read_c5(gomoku_reader *reader) {
    gomoku_status status = GOMOKU_OK;
    for (const char *cursor = reader->text; status == GOMOKU_OK && !gomoku_is_at_end(cursor);) {
        const char *game = find_game(cursor);
        if (game != gomoku_skip_space(cursor))
            gomoku_warn_ignored_text(reader);
        if (!game)
            break;
        cursor = game;
        status = read_game(reader, &cursor);
    }
    return status;
}
