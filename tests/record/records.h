/* Short ways to read and write records. Each fails the test on an error. */
#ifndef TESTS_RECORD_RECORDS_H
#define TESTS_RECORD_RECORDS_H

#include "support/boards.h"
#include "support/check.h"

#define FIXTURE(name) TEST_FOLDER "/record/files/" name

/* How our SGF starts for a game that came from another format. */
#define SGF_START "(;FF[4]GM[4]CA[UTF-8]"

/* The report of the last call below. */
extern gomoku_record_report report;

/* The options of every read below, which a test may change. */
gomoku_record_options *read_options(void);

gomoku_status try_read(const void *data, size_t size, gomoku_record **record);
gomoku_record *read_text(const char *text);

/* These return text that is valid until the next call of the same function. */
const char *file_text(const char *path);
const char *written(const gomoku_record *record, int32_t format);
const char *converted(const char *text, int32_t format);
const char *property(const gomoku_record *record, int32_t node, const char *name);
const char *warnings_of(const char *text);

/* Reads text that must give just these warnings, and returns it as SGF without SGF_START. */
const char *read_as_sgf(const char *text, int32_t format, int32_t warnings);

/* Checks that reading fails with this status, place and part of the cause. */
void check_refused(const char *text, gomoku_status status, int line, int column, const char *cause);

#endif
