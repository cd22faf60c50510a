/* Reading: options, encodings, telling the format, and choosing a size where none is given. */
#include "platform/ascii.h"
#include "record/formats.h"

#include <gomoku/notation.h>

#include <string.h>

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_record_options, height)
#define NO_SIZE "the file does not state the board size: assuming "
#define EMPTY_FILE "the file is empty"

enum { NOT_GIVEN = -1, GO_SIZE = 19, GOMOCUP_SIZE = 20 };

static const gomoku_record_options default_options = {
    .struct_size = sizeof default_options,
    .format = GOMOKU_FORMAT_DETECT,
    .rule = NOT_GIVEN,
    .width = NOT_GIVEN,
    .height = NOT_GIVEN,
};

gomoku_status gomoku_record_options_init(gomoku_record_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

gomoku_status gomoku_record_report_init(gomoku_record_report *report, size_t size) {
    gomoku_record_report blank = {.struct_size = sizeof blank, .message = ""};
    return gomoku_struct_init(report, size, &blank, GOMOKU_LEAST_REPORT);
}

/* Tries 15x15, and then the larger board that is usual for the format. */
static gomoku_status read_with_assumed_size(gomoku_reader *reader,
                                            const gomoku_format_traits *format) {
    gomoku_status status = format->read(reader);
    if (format->has_no_usual_size)
        gomoku_warn(reader, GOMOKU_WARNING_SIZE, NO_SIZE "15x15");
    if (status != GOMOKU_ERROR_OUTSIDE || !reader->size_assumed)
        return status;

    gomoku_reader_start_again(reader);
    bool sgf = format->format == GOMOKU_FORMAT_SGF;
    reader->rules.width = reader->rules.height = sgf ? GO_SIZE : GOMOCUP_SIZE;
    status = format->read(reader);
    gomoku_warn(reader, GOMOKU_WARNING_SIZE, sgf ? NO_SIZE "19x19" : NO_SIZE "20x20");
    return status;
}

static gomoku_status set_charset(gomoku_record *record, int32_t root, const char *charset) {
    const char *stated = gomoku_find_value(record, root, "CA");
    size_t length = strlen(charset);
    if (stated && strncmp(stated, charset, length) == 0 && stated[length] == ']')
        return GOMOKU_OK;
    return gomoku_set_text(record, root, "CA", *charset ? charset : NULL);
}

/* Makes a game's CA the charset that was named, and one that its bytes do not belie. */
static gomoku_status settle_charset(gomoku_reader *reader, int32_t root) {
    gomoku_record *record = reader->record;
    /* UTF-8 goes without saying until the game is written. */
    bool relabels = reader->encoding && (strcmp(reader->encoding, GOMOKU_UTF8) != 0 ||
                                         gomoku_find_value(record, root, "CA"));
    gomoku_status status = relabels ? set_charset(record, root, reader->encoding) : GOMOKU_OK;
    if (status != GOMOKU_OK)
        return status;
    bool is_unknown = false;
    const char *corrected = gomoku_corrected_charset(record, root, &is_unknown);
    if (is_unknown)
        gomoku_warn(reader, GOMOKU_WARNING_ENCODING,
                    "the text is not UTF-8: its bytes are kept, but to show it name its encoding");
    if (!corrected || !gomoku_find_value(record, root, "CA"))
        return GOMOKU_OK;
    if (strcmp(corrected, GOMOKU_UTF8) == 0)
        gomoku_warn(reader, GOMOKU_WARNING_ENCODING,
                    "the text is UTF-8, and not in the encoding that is stated");
    return set_charset(record, root, corrected);
}

static gomoku_status read_games(gomoku_reader *reader, const gomoku_record_options *options,
                                const gomoku_format_traits *format) {
    gomoku_status status = options->width == NOT_GIVEN && options->height == NOT_GIVEN
                               ? read_with_assumed_size(reader, format)
                               : format->read(reader);
    int32_t count = gomoku_record_game_count(reader->record);
    bool is_cut = gomoku_noted_warnings(reader->record, NULL) & GOMOKU_WARNING_CUT_SHORT;
    if (status == GOMOKU_OK && count == 0)
        return gomoku_syntax_error(reader, NULL,
                                   is_cut ? "the file is cut short before its first game"
                                          : "the file holds no game");
    for (int32_t game = 0; game < count && status == GOMOKU_OK; game++)
        status = settle_charset(reader, gomoku_record_root(reader->record, game));
    return status;
}

static gomoku_status read_binary(gomoku_reader *reader, const gomoku_record_options *options,
                                 const gomoku_format_traits *format, gomoku_record_report *report) {
    gomoku_status status = reader->size == 0
                               ? gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, NULL, EMPTY_FILE)
                               : read_games(reader, options, format);
    report->format = format->format;
    report->line = 0;
    report->column = reader->place ? (int32_t)(reader->place - reader->text) + 1 : 0;
    return status;
}

static gomoku_status check_is_text(gomoku_reader *reader) {
    if (strncmp(reader->text, "\x1f\x8b", 2) == 0 || gomoku_ascii_match(reader->text, "pk\3\4"))
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, NULL,
                                  "the file is compressed: unpack it first");
    if (strlen(reader->text) < reader->size)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, reader->text + strlen(reader->text),
                                  "the file is binary, and neither a RenLib library nor .pos");
    if (gomoku_is_at_end(reader->text))
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, NULL, EMPTY_FILE);
    return GOMOKU_OK;
}

/* `format` may be NULL. */
static gomoku_status read_decoded(gomoku_reader *reader, const gomoku_record_options *options,
                                  const gomoku_format_traits *format,
                                  gomoku_record_report *report) {
    gomoku_status status = check_is_text(reader);
    if (status != GOMOKU_OK)
        return status;
    gomoku_likeness likeness;
    if (!format)
        format = gomoku_recognise(reader->text, reader->size, false, &likeness);
    if (!format)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT, gomoku_skip_space(reader->text),
                                  "this is not SGF, .psq, .rec, RenLib, PlayOK, .rif, .sav, .pos, "
                                  "C5, a diagram, moves such as h8i9 or offsets such as 0,0, 1,0");
    report->format = format->format;
    return read_games(reader, options, format);
}

static gomoku_status read_text(gomoku_reader *reader, const gomoku_record_options *options,
                               const gomoku_format_traits *format, gomoku_record_report *report) {
    gomoku_list text = {0};
    bool is_unicode = false;
    gomoku_status status = gomoku_decode_text((const uint8_t *)reader->text, reader->size,
                                              &reader->record->allocator, &text, &is_unicode);
    if (status != GOMOKU_OK)
        return status;
    reader->text = text.items;
    reader->size = text.count;
    reader->encoding = is_unicode ? GOMOKU_UTF8 : reader->encoding;
    status = read_decoded(reader, options, format, report);
    if (reader->place) {
        const char *start;
        report->line = gomoku_text_line_number(reader->text, reader->place, &start);
        report->column = (int32_t)(reader->place - start) + 1;
    }
    gomoku_list_release(&text, &reader->record->allocator);
    return status;
}

static gomoku_status read_file(gomoku_reader *reader, const gomoku_record_options *options,
                               gomoku_record_report *report) {
    const gomoku_format_traits *format = gomoku_format_traits_of(options->format);
    if (format)
        return (format->is_binary ? read_binary : read_text)(reader, options, format, report);
    gomoku_likeness likeness;
    format = gomoku_recognise(reader->text, reader->size, true, &likeness);
    if (likeness != GOMOKU_CERTAIN) {
        /* A binary format with no signature gets only what is no record as text. */
        gomoku_reader untried = *reader;
        gomoku_status status = read_text(reader, options, NULL, report);
        if (!format || status == GOMOKU_OK || status == GOMOKU_ERROR_OUT_OF_MEMORY)
            return status;
        *reader = untried;
        gomoku_reader_start_again(reader);
    }
    return read_binary(reader, options, format, report);
}

static gomoku_status apply_options(gomoku_reader *reader, const gomoku_record_options *options) {
    if (options->format != GOMOKU_FORMAT_DETECT && !gomoku_format_name(options->format))
        return GOMOKU_ERROR_FORMAT;
    reader->format_given = options->format != GOMOKU_FORMAT_DETECT;
    reader->rule_given = options->rule != NOT_GIVEN;
    reader->rules.rule = reader->rule_given ? options->rule : GOMOKU_RULE_FREESTYLE;
    reader->rules.line_length = GOMOKU_MAX_LINE_LENGTH;
    if (!gomoku_rule_name(reader->rules.rule))
        return GOMOKU_ERROR_RULE;
    reader->encoding = options->encoding;
    if (options->encoding && !gomoku_is_charset_name(options->encoding, strlen(options->encoding)))
        return gomoku_reader_fail(reader, GOMOKU_ERROR_OUT_OF_RANGE, NULL,
                                  "the encoding must be a name such as GBK or windows-1251");
    int32_t width = options->width == NOT_GIVEN ? GOMOKU_USUAL_SIZE : options->width;
    int32_t height = options->height == NOT_GIVEN ? width : options->height;
    return gomoku_reader_set_size(reader, NULL, width, height, &reader->rules);
}

static const char *cause_of(const gomoku_reader *reader, gomoku_status status) {
    if (status == GOMOKU_ERROR_TOO_LARGE)
        return "the record is past the limit of 256 MiB or 16,777,216 nodes";
    return reader->message && status != GOMOKU_ERROR_OUT_OF_MEMORY ? reader->message
                                                                   : gomoku_status_text(status);
}

gomoku_status gomoku_record_read(const void *data, size_t size,
                                 const gomoku_record_options *options, gomoku_record **record,
                                 gomoku_record_report *report) {
    gomoku_record_options chosen = default_options;
    gomoku_record_report outcome = {.struct_size = sizeof outcome, .message = ""};
    gomoku_reader reader = {.text = data, .size = size};
    gomoku_status status = report ? gomoku_struct_check(report, GOMOKU_LEAST_REPORT) : GOMOKU_OK;
    if (status != GOMOKU_OK)
        return status;
    if (!record || (!data && size > 0))
        status = GOMOKU_ERROR_NULL;
    else if (size > GOMOKU_RECORD_MAX_BYTES)
        status = GOMOKU_ERROR_TOO_LARGE;
    else
        status = gomoku_struct_read(&chosen, options, LEAST_OPTIONS);
    if (status == GOMOKU_OK)
        status = apply_options(&reader, &chosen);
    if (status == GOMOKU_OK)
        status = gomoku_record_create(chosen.allocator, &reader.record);
    if (status == GOMOKU_OK)
        status = read_file(&reader, &chosen, &outcome);

    if (status == GOMOKU_OK) {
        *record = reader.record;
        outcome.warnings = gomoku_noted_warnings(reader.record, &outcome.message);
    } else {
        gomoku_record_destroy(reader.record);
        outcome.message = cause_of(&reader, status);
    }
    if (report)
        gomoku_struct_write(report, &outcome, GOMOKU_LEAST_REPORT);
    return status;
}
