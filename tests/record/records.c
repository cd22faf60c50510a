#include "records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

gomoku_record_report report = {.struct_size = sizeof report};

gomoku_record_options *read_options(void) {
    static gomoku_record_options options;
    if (options.struct_size == 0)
        gomoku_record_options_init(&options, sizeof options);
    return &options;
}

gomoku_status try_read(const void *data, size_t size, gomoku_record **record) {
    /* An exact copy, so that a sanitizer sees any read past the end. */
    char *copy = malloc(size + (size == 0));
    memcpy(copy, data, size);
    gomoku_status status = gomoku_record_read(copy, size, read_options(), record, &report);
    free(copy);
    return status;
}

gomoku_record *read_text(const char *text) {
    gomoku_record *record = NULL;
    gomoku_status status = try_read(text, strlen(text), &record);
    CHECK(status == GOMOKU_OK, "%d:%d: %s in %.200s", report.line, report.column, report.message,
          text);
    return record;
}

const char *file_text(const char *path) {
    static char text[4096];
    FILE *file = fopen(path, "rb");
    CHECK(file, "cannot open %s", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

const char *written(const gomoku_record *record, int32_t format) {
    static char *text;
    size_t size = 0;
    CHECK_EQUAL(gomoku_record_write(record, GOMOKU_ALL_GAMES, format, NULL, 0, &size, &report),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    free(text);
    text = malloc(size);
    CHECK_OK(gomoku_record_write(record, GOMOKU_ALL_GAMES, format, text, size, NULL, &report));
    CHECK_EQUAL(strlen(text) + 1, size);
    return text;
}

const char *converted(const char *text, int32_t format) {
    gomoku_record *record = read_text(text);
    const char *result = written(record, format);
    gomoku_record_destroy(record);
    return result;
}

const char *property(const gomoku_record *record, int32_t node, const char *name) {
    static char text[256];
    CHECK_OK(gomoku_record_property(record, node, name, 0, text, sizeof text, NULL));
    return text;
}

void check_refused(const char *text, gomoku_status status, int line, int column,
                   const char *cause) {
    gomoku_record *record = NULL;
    gomoku_status actual = try_read(text, strlen(text), &record);
    CHECK(actual == status && !record && report.line == line && report.column == column &&
              strstr(report.message, cause),
          "status %d at %d:%d (%s) for %s", actual, report.line, report.column, report.message,
          text);
}

const char *warnings_of(const char *text) {
    static char warnings[1024];
    gomoku_record *record = read_text(text);
    CHECK_OK(gomoku_record_warnings(record, warnings, sizeof warnings, NULL));
    gomoku_record_destroy(record);
    return warnings;
}

const char *read_as_sgf(const char *text, int32_t format, int32_t warnings) {
    const char *said = warnings_of(text);
    CHECK(report.format == format && report.warnings == warnings, "%s, warnings %d (%s) for %s",
          gomoku_format_name(report.format), report.warnings, said, text);
    const char *sgf = converted(text, GOMOKU_FORMAT_SGF);
    return strncmp(sgf, SGF_START, strlen(SGF_START)) == 0 ? sgf + strlen(SGF_START) : sgf;
}
