/* Piskvork's two formats, which have a move a line: .psq and the older .rec. */
#include "platform/ascii.h"
#include "record/formats.h"

#include <gomoku/notation.h>

#include <string.h>

#define HEADER_WORD "piskvorky"
#define NO_NAME "?"

enum { MOVE_FIELDS = 3, FIRST_MOVE_LINE = 3, MAX_NAME_BYTES = 1024 };

static const char player_names[][3] = {"PB", "PW"};

static bool is_header(const gomoku_text_line *line) {
    size_t length = gomoku_ascii_match(line->start, HEADER_WORD);
    return length > 0 && line->start + length < line->end &&
           gomoku_ascii_is_digit(*gomoku_skip_space(line->start + length));
}

/* Whether a line is a move, or was meant as one. No name looks like this. */
static bool starts_like_move(const gomoku_text_line *line) {
    const char *text = line->start;
    int64_t number;
    if (!gomoku_read_number(&text, &number) || text >= line->end)
        return false;
    text += strspn(text, " \t");
    return *text == ',' || *text == ';' || text + strspn(text, "0123456789 \t,;.-") >= line->end;
}

static bool is_status(const gomoku_text_line *line) {
    return gomoku_read_fields(line, NULL, 0) == 1 && !starts_like_move(line);
}

static bool is_name(const gomoku_text_line *line) {
    return line->end > line->start && !is_header(line) && !starts_like_move(line) &&
           !is_status(line);
}

gomoku_likeness gomoku_recognise_psq(const char *text, size_t size) {
    (void)size;
    gomoku_text_line line = {text, text};
    /* Text above the header is an error, but it must not pass for the names of a .rec file. */
    for (int index = 0; index < 2 && gomoku_next_line(&line); index++)
        if (is_header(&line))
            return GOMOKU_CERTAIN;
    return GOMOKU_UNLIKE;
}

static int line_number(const char *text, const gomoku_text_line *line) {
    const char *start;
    return gomoku_text_line_number(text, line->start, &start);
}

/* Whether a line could name the columns of a table that has so many. */
static bool is_heading(const gomoku_text_line *line, size_t columns) {
    size_t separators = 0;
    for (const char *at = line->start; at + 1 < line->end; at++)
        separators += *at == ',' || *at == ';' || *at == '\t';
    return separators + 1 == columns;
}

gomoku_likeness gomoku_recognise_rec(const char *text, size_t size) {
    (void)size;
    gomoku_text_line line = {text, text}, last_name = line;
    int names = 0;
    for (; gomoku_next_line(&line) && names < 2 && !starts_like_move(&line); names++)
        last_name = line;
    int64_t first = 0;
    size_t fields = gomoku_read_fields(&line, &first, 1);
    if (names < 2 && (fields != MOVE_FIELDS || line_number(text, &line) != FIRST_MOVE_LINE))
        return GOMOKU_UNLIKE;
    if (fields == 0 || fields > MOVE_FIELDS)
        return GOMOKU_UNLIKE;
    /* Any list can have two words and a number, and any table a heading. */
    if (fields == 1)
        return first == 0 && gomoku_is_at_end(line.end) ? GOMOKU_CERTAIN : GOMOKU_UNLIKE;
    while (starts_like_move(&line))
        gomoku_next_line(&line);
    return is_status(&line) || !is_heading(&last_name, fields) ? GOMOKU_CERTAIN : GOMOKU_UNLIKE;
}

static gomoku_status read_move(gomoku_reader *reader, const gomoku_text_line *line, int origin,
                               int32_t *node) {
    int64_t fields[MOVE_FIELDS] = {0, 0, -1};
    size_t count = gomoku_read_fields(line, fields, MOVE_FIELDS);
    /* A last line with no time, after lines that have one, may have lost a digit of its point. */
    if (!*line->end && count < MOVE_FIELDS &&
        (count == 1 || gomoku_record_time_ms(reader->record, *node) >= 0)) {
        gomoku_warn_cut_short(reader);
        return GOMOKU_OK;
    }
    if (count < 2 || count > MOVE_FIELDS)
        return gomoku_syntax_error(reader, line->start, "expected a move as x,y,milliseconds");
    gomoku_status status =
        gomoku_reader_add_point(reader, line->start, fields[0] - origin, fields[1] - origin, node);
    if (status != GOMOKU_OK || fields[2] < 0)
        return status;
    return gomoku_record_set_time_ms(reader->record, *node, fields[2]);
}

/* Reads from `line` on, and leaves it at the first line that is no move. */
static gomoku_status read_moves(gomoku_reader *reader, gomoku_text_line *line, int origin,
                                int32_t node) {
    gomoku_status status = GOMOKU_OK;
    for (; status == GOMOKU_OK && starts_like_move(line); gomoku_next_line(line))
        status = read_move(reader, line, origin, &node);
    return status;
}

/* A number that the file ends in, with no line break, is more likely the start of a move. */
static bool is_cut_move(const gomoku_text_line *line) {
    return !*line->end && *line->start != '-' && *line->start != '0';
}

/* Refuses what follows a game. If it is a move, the fault is the line that ended the moves. */
static gomoku_status refuse_rest(gomoku_reader *reader, const gomoku_text_line *line,
                                 const char *after_moves) {
    if (starts_like_move(line))
        return gomoku_syntax_error(reader, after_moves, "expected a move as x,y,milliseconds");
    return gomoku_syntax_error(reader, line->start, "unexpected text after the game");
}

typedef struct psq_header {
    gomoku_rules rules;
    int64_t levels[2]; /* 0 is a person, who has no name line */
    int64_t first;     /* which of the two had Black */
} psq_header;

/* Reads `Piskvorky 20x20, 11:11, 0`. Only the size is required. */
static gomoku_status read_header(gomoku_reader *reader, const gomoku_text_line *line,
                                 psq_header *header) {
    int64_t width = 0, height = 0;
    const char *text = line->start;
    if (is_header(line)) {
        text = gomoku_skip_space(text + strlen(HEADER_WORD));
        gomoku_read_number(&text, &width);
        text += strspn(text, " \t");
    }
    bool has_times = width > 0 && gomoku_ascii_lower(*text) == 'x';
    if (has_times)
        text += 1 + strspn(text + 1, " \t");
    if (!has_times || !gomoku_read_number(&text, &height))
        return gomoku_syntax_error(reader, line->start,
                                   "expected a header such as Piskvorky 20x20, 11:11, 0");
    *header = (psq_header){reader->rules, {1, 1}, 0};
    int64_t *optional[] = {&header->levels[0], &header->levels[1], &header->first};
    for (size_t index = 0; index < sizeof optional / sizeof *optional; index++) {
        text += strspn(text, " \t,;:");
        gomoku_read_number(&text, optional[index]);
    }
    return gomoku_reader_set_size(reader, line->start, width, height, &header->rules);
}

static gomoku_status read_psq_names(gomoku_reader *reader, gomoku_text_line *line,
                                    const psq_header *header, int32_t root) {
    gomoku_text_line names[2];
    int count = 0;
    for (; count < 2 && is_name(line); gomoku_next_line(line))
        names[count++] = *line;
    int slot = count == 1 && header->levels[0] == 0;
    gomoku_status status = GOMOKU_OK;
    for (int index = 0; index < count && status == GOMOKU_OK; index++)
        status = gomoku_reader_add_info(
            reader, root, player_names[(slot + index + (header->first == 1)) % 2], names[index]);
    return status;
}

/*
 * Reads `digit,League`, if that is the line. The digit names the winner by who moved first after
 * an opening whose length is not recorded, so only 0, a draw, tells the result.
 */
static gomoku_status read_league(gomoku_reader *reader, gomoku_text_line *line, int32_t root,
                                 bool *drawn, int *rule) {
    const char *league = line->start;
    int64_t digit;
    if (!gomoku_read_field(&league, line, &digit) || !gomoku_ascii_is_letter(*league))
        return GOMOKU_OK;
    size_t length = (size_t)(line->end - league);
    gomoku_next_line(line);
    *drawn = digit == 0;
    *rule = gomoku_rule_in_text(league, length);
    if (*rule != GOMOKU_NO_RULE && length == strlen(gomoku_rule_name(*rule)))
        return GOMOKU_OK;
    return gomoku_append_plain(reader->record, root, "EV", league, length);
}

static gomoku_status read_psq_game(gomoku_reader *reader, gomoku_text_line *line) {
    psq_header header;
    int32_t root = GOMOKU_NODE_NONE;
    gomoku_status status = read_header(reader, line, &header);
    gomoku_next_line(line);
    if (status == GOMOKU_OK)
        status = gomoku_reader_start_game(reader, &header.rules, NULL, &root);
    if (status == GOMOKU_OK)
        status = read_moves(reader, line, 1, root);
    const char *after_moves = line->start;
    if (status == GOMOKU_OK)
        status = read_psq_names(reader, line, &header, root);
    bool drawn = false;
    int rule = GOMOKU_NO_RULE;
    if (!is_status(line) || (line->start == after_moves && is_cut_move(line)))
        gomoku_warn_cut_short(reader);
    if (status == GOMOKU_OK && is_status(line) && gomoku_next_line(line))
        status = read_league(reader, line, root, &drawn, &rule);
    if (status == GOMOKU_OK && *line->start && !is_header(line))
        status = refuse_rest(reader, line, after_moves);
    if (status == GOMOKU_OK)
        status = gomoku_reader_end_game(reader, root, reader->rule_given ? GOMOKU_NO_RULE : rule,
                                        GOMOKU_RULE_FREESTYLE, GOMOKU_OUTCOME_UNKNOWN);
    if (status == GOMOKU_OK && drawn && !gomoku_find_value(reader->record, root, "RE"))
        status = gomoku_describe_outcome(reader->record, root, GOMOKU_OUTCOME_DRAW);
    return status;
}

gomoku_status gomoku_read_psq(gomoku_reader *reader) {
    gomoku_text_line line = {reader->text, reader->text};
    gomoku_status status = GOMOKU_OK;
    for (gomoku_next_line(&line); *line.start && status == GOMOKU_OK;)
        status = read_psq_game(reader, &line);
    return status;
}

gomoku_status gomoku_read_rec(gomoku_reader *reader) {
    gomoku_text_line line = {reader->text, reader->text}, names[2];
    int count = 0;
    while (gomoku_next_line(&line) && count < 2 && !starts_like_move(&line))
        names[count++] = line;
    int first = count == 1 && line_number(reader->text, &names[0]) == 2;
    reader->size_assumed = true;
    int32_t root;
    gomoku_status status = gomoku_reader_start_game(reader, &reader->rules, NULL, &root);
    for (int index = 0; index < count && status == GOMOKU_OK; index++)
        status = gomoku_reader_add_info(reader, root, player_names[first + index], names[index]);
    if (status == GOMOKU_OK)
        status = read_moves(reader, &line, 0, root);
    if (status != GOMOKU_OK)
        return status;
    const char *after_moves = line.start;
    if (is_status(&line) ? is_cut_move(&line) : !strchr("\r\n", reader->text[reader->size - 1]))
        gomoku_warn_cut_short(reader);
    if (is_status(&line))
        gomoku_next_line(&line);
    if (*line.start)
        return refuse_rest(reader, &line, after_moves);
    return gomoku_reader_end_bare_game(reader, root);
}

/* These formats have no escapes, so a name that would be read as something else is altered. */
static void write_name(gomoku_writer *writer, int32_t root, int player) {
    char name[MAX_NAME_BYTES] = "";
    bool altered = gomoku_record_property(writer->record, root, player_names[player], 0, name,
                                          sizeof name, NULL) == GOMOKU_ERROR_BUFFER_TOO_SMALL;
    for (char *at = name; *at; at++) {
        if ((uint8_t)*at < ' ') {
            *at = ' ';
            altered = true;
        }
    }
    gomoku_text_line line = {name, name};
    if (!gomoku_next_line(&line)) {
        gomoku_put_text(&writer->output, NO_NAME);
    } else if (!is_name(&line) || *line.start == '(') {
        gomoku_put_char(&writer->output, '_');
        altered = true;
    }
    gomoku_put_bytes(&writer->output, line.start, (size_t)(line.end - line.start));
    gomoku_put_char(&writer->output, '\n');
    writer->omissions |= altered ? GOMOKU_OMITTED_PLAYERS : 0;
}

static void write_moves(gomoku_writer *writer, int32_t root, int origin) {
    const gomoku_record *record = writer->record;
    int width = gomoku_node_rules(record, root)->width;
    for (int32_t node = gomoku_next_move_node(record, root); node != GOMOKU_NODE_NONE;
         node = gomoku_next_move_node(record, node)) {
        int64_t time_ms = gomoku_record_time_ms(record, node);
        int32_t move = gomoku_record_move(record, node);
        int64_t fields[] = {move % width + origin, move / width + origin,
                            time_ms < 0 ? 0 : time_ms};
        for (int index = 0; index < MOVE_FIELDS; index++) {
            gomoku_put_number(&writer->output, fields[index]);
            gomoku_put_char(&writer->output, index + 1 < MOVE_FIELDS ? ',' : '\n');
        }
    }
}

/* The league line is the one place for the rule and a draw. With no opening, its digit is a colour.
 */
static void write_league(gomoku_writer *writer, int32_t root) {
    const gomoku_record *record = writer->record;
    const gomoku_rules *rules = gomoku_node_rules(record, root);
    int outcome = gomoku_record_outcome(record, gomoku_node_game(record, root));
    int shown = gomoku_shown_outcome(record, root);
    if (outcome != GOMOKU_OUTCOME_UNKNOWN && outcome != shown &&
        (outcome != GOMOKU_OUTCOME_DRAW || shown != GOMOKU_OUTCOME_UNKNOWN))
        writer->omissions |= GOMOKU_OMITTED_RESULT;
    if (rules->line_length != GOMOKU_MAX_LINE_LENGTH)
        writer->omissions |= GOMOKU_OMITTED_RULE;
    if (gomoku_stated_rule(record, root) == GOMOKU_NO_RULE && outcome != GOMOKU_OUTCOME_DRAW)
        return;
    static const char digits[][4] = {"-1,", "1,", "2,", "0,"};
    const char *league = gomoku_rule_name(rules->rule);
    gomoku_put_text(&writer->output, digits[outcome]);
    gomoku_put_char(&writer->output, *league - 'a' + 'A');
    gomoku_put_text(&writer->output, league + 1);
    gomoku_put_char(&writer->output, '\n');
}

void gomoku_write_psq(gomoku_writer *writer, int32_t root) {
    const gomoku_rules *rules = gomoku_node_rules(writer->record, root);
    gomoku_put_text(&writer->output, "Piskvorky ");
    gomoku_put_number(&writer->output, rules->width);
    gomoku_put_char(&writer->output, 'x');
    gomoku_put_number(&writer->output, rules->height);
    gomoku_put_text(&writer->output, ", 11:11, 0\n");
    write_moves(writer, root, 1);
    write_name(writer, root, 0);
    write_name(writer, root, 1);
    gomoku_put_text(&writer->output, "-1\n");
    write_league(writer, root);
}

void gomoku_write_rec(gomoku_writer *writer, int32_t root) {
    write_name(writer, root, 0);
    write_name(writer, root, 1);
    write_moves(writer, root, 0);
    gomoku_put_text(&writer->output, "0\n");
}
