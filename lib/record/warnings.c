/* What a reader had to assume or found amiss. */
#include "platform/bits.h"
#include "record/reader.h"

#include <string.h>

enum { DELETE = 0x7f, LONGEST_CHARACTER = 4, CONTROL_LEAD = 0xc2, PAST_CONTROLS = 0xa0 };

void gomoku_warn(gomoku_reader *reader, int warning, const char *phrase) {
    const char **kept = &reader->record->warnings.phrases[gomoku_lowest_bit((uint32_t)warning)];
    *kept = *kept ? *kept : phrase;
}

void gomoku_warn_cut_short(gomoku_reader *reader) {
    gomoku_warn(reader, GOMOKU_WARNING_CUT_SHORT,
                "the file seems to be cut short: the end of a game may be missing");
}

void gomoku_warn_ignored_text(gomoku_reader *reader) {
    gomoku_warn(reader, GOMOKU_WARNING_IGNORED_TEXT, "text outside the games is ignored");
}

/* The start of a value, as UTF-8 that is safe to print. */
static void quote(gomoku_sgf_scanner value, char *text, size_t capacity) {
    gomoku_utf8_check check = {0};
    size_t length = 0;
    for (int byte; (check.pending > 0 || length + LONGEST_CHARACTER < capacity) &&
                   length + 1 < capacity && (byte = gomoku_sgf_next_byte(&value)) >= 0;) {
        gomoku_utf8_feed(&check, (uint8_t)byte);
        check.broken |=
            length > 0 && (uint8_t)text[length - 1] == CONTROL_LEAD && byte < PAST_CONTROLS;
        text[length++] = (char)byte;
    }
    text[length] = '\0';
    for (; *text; text++)
        if ((uint8_t)*text < ' ' || *text == DELETE ||
            ((uint8_t)*text > DELETE && !gomoku_utf8_is_whole(&check)))
            *text = '?';
}

bool gomoku_warn_of_unknown_rule(gomoku_reader *reader, int32_t root) {
    gomoku_record *record = reader->record;
    const gomoku_property *stated = gomoku_find_property(record, root, "RU", 0);
    if (!stated || *gomoku_skip_space(gomoku_property_value(record, stated)) == ']')
        return false;
    if (!*record->warnings.unknown_rule)
        quote(gomoku_property_scanner(record, stated), record->warnings.unknown_rule,
              sizeof record->warnings.unknown_rule);
    gomoku_warn(reader, GOMOKU_WARNING_UNKNOWN_RULE,
                "RU names an unknown rule: assuming freestyle");
    return true;
}

int32_t gomoku_noted_warnings(const gomoku_record *record, const char **first) {
    int32_t warnings = 0;
    for (int bit = 0; bit < GOMOKU_WARNING_KINDS; bit++)
        warnings |= record->warnings.phrases[bit] ? 1 << bit : 0;
    if (first && warnings)
        *first = record->warnings.phrases[gomoku_lowest_bit((uint32_t)warnings)];
    return warnings;
}

static void put_warnings(gomoku_output *output, const void *context) {
    const gomoku_warnings *warnings = context;
    for (int bit = 0; bit < GOMOKU_WARNING_KINDS; bit++) {
        const char *phrase = warnings->phrases[bit];
        if (!phrase)
            continue;
        gomoku_put_text(output, output->length > 0 ? "; " : "");
        if (1 << bit == GOMOKU_WARNING_UNKNOWN_RULE) {
            gomoku_put_text(output, "RU[");
            gomoku_put_text(output, warnings->unknown_rule);
            gomoku_put_char(output, ']');
            phrase += strlen("RU");
        }
        gomoku_put_text(output, phrase);
    }
}

gomoku_status gomoku_record_warnings(const gomoku_record *record, char *text, size_t capacity,
                                     size_t *count) {
    if (!record)
        return GOMOKU_ERROR_NULL;
    return gomoku_give_text(put_warnings, &record->warnings, text, capacity, count);
}
