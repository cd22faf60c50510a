/* Writing: what each format can hold, and the two passes that first measure and then fill. */
#include "record/formats.h"

#include <string.h>

const char *gomoku_omission_name(int32_t omission) {
    static const char *const names[] = {
        "variations", "comments",   "players' names",       "result",          "move times",
        "rule",       "board size", "colours of the moves", "other properties"};
    for (size_t bit = 0; bit < sizeof names / sizeof *names; bit++)
        if (omission == 1 << bit)
            return names[bit];
    return NULL;
}

int32_t gomoku_next_move_node(const gomoku_record *record, int32_t node) {
    do
        node = gomoku_record_child(record, node);
    while (node != GOMOKU_NODE_NONE && gomoku_record_move(record, node) == GOMOKU_MOVE_NONE);
    return node;
}

/* The omission that dropping a property would be, or 0 if it says nothing of its own. */
static int32_t content_of(const char *name) {
    if (strcmp(name, "MS") == 0)
        return GOMOKU_OMITTED_TIMES;
    if (gomoku_name_is_among(name, "FF GM CA AP ST SZ RU LL RE"))
        return 0;
    if (gomoku_name_is_among(name, "C GC"))
        return GOMOKU_OMITTED_COMMENTS;
    return gomoku_name_is_among(name, "PB PW") ? GOMOKU_OMITTED_PLAYERS : GOMOKU_OMITTED_PROPERTIES;
}

/* Adds to `content` what a node holds. Returns false if it sets up stones. */
static bool survey_node(const gomoku_record *record, int32_t node, int32_t *content) {
    if (gomoku_record_sibling(record, node) != GOMOKU_NODE_NONE)
        *content |= GOMOKU_OMITTED_VARIATIONS;
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property)) {
        if (*gomoku_skip_space(gomoku_property_value(record, property)) == ']')
            continue;
        if (gomoku_set_up_stone(gomoku_property_name(record, property)) != GOMOKU_NOT_SET_UP)
            return false;
        *content |= content_of(gomoku_property_name(record, property));
    }
    return true;
}

static int32_t survey_game_info(const gomoku_record *record, int32_t game) {
    const gomoku_stored_game *info = gomoku_game_at(record, game);
    int32_t content = 0, outcome = gomoku_record_outcome(record, game);
    if (info->rules.width != GOMOKU_USUAL_SIZE || info->rules.height != GOMOKU_USUAL_SIZE)
        content |= GOMOKU_OMITTED_SIZE;
    if (info->rules.rule != GOMOKU_RULE_FREESTYLE ||
        info->rules.line_length != GOMOKU_MAX_LINE_LENGTH)
        content |= GOMOKU_OMITTED_RULE;
    if (outcome != GOMOKU_OUTCOME_UNKNOWN && outcome != gomoku_shown_outcome(record, info->root))
        content |= GOMOKU_OMITTED_RESULT;
    return content;
}

/* Notes what a list of moves leaves out of a game. Returns why it cannot hold it, or NULL. */
static const char *survey_game(gomoku_writer *writer, int32_t game,
                               const gomoku_format_traits *traits) {
    const gomoku_record *record = writer->record;
    int32_t content = survey_game_info(record, game);
    int turn = GOMOKU_BLACK;
    for (int32_t node = gomoku_record_root(record, game); node != GOMOKU_NODE_NONE;
         node = gomoku_record_child(record, node)) {
        if (!survey_node(record, node, &content))
            return "the game has set-up stones, which only SGF can hold";
        if (gomoku_record_move(record, node) == GOMOKU_MOVE_PASS && !traits->holds_passes)
            return "the game has a pass, which only SGF and move strings can hold";
        if (gomoku_record_move(record, node) == GOMOKU_MOVE_NONE)
            continue;
        if (gomoku_record_colour(record, node) != turn)
            content |= GOMOKU_OMITTED_COLOURS;
        turn = gomoku_opponent(turn);
    }
    writer->omissions |= content & ~traits->holds;
    return NULL;
}

static void write_games(gomoku_writer *writer, int32_t first, int32_t end,
                        const gomoku_format_traits *traits) {
    for (int32_t game = first; game < end; game++)
        traits->write(writer, gomoku_record_root(writer->record, game));
    gomoku_put_char(&writer->output, '\0');
}

static gomoku_status write_record(gomoku_writer *writer, int32_t game, char *text, size_t capacity,
                                  size_t *count, gomoku_record_report *report) {
    const gomoku_format_traits *traits = gomoku_format_traits_of(report->format);
    int32_t first = game == GOMOKU_ALL_GAMES ? 0 : game;
    int32_t game_count = gomoku_record_game_count(writer->record);
    if (!writer->record)
        return GOMOKU_ERROR_NULL;
    if (first < 0 || first >= game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!traits || !traits->write) {
        report->message = "the formats that can be written are sgf, psq, rec, moves and offsets";
        return GOMOKU_ERROR_FORMAT;
    }
    int32_t end = game == GOMOKU_ALL_GAMES ? game_count : game + 1;
    if (end - first > 1 && !traits->holds_many_games)
        report->message = "the record has several games, and the format holds only one";
    for (game = first; game < end && !report->message && report->format != GOMOKU_FORMAT_SGF;
         game++)
        report->message = survey_game(writer, game, traits);
    if (report->message)
        return GOMOKU_ERROR_NOT_REPRESENTABLE;

    write_games(writer, first, end, traits);
    report->omissions = writer->omissions;
    gomoku_status status = gomoku_buffer_check(text, capacity, writer->output.length, count);
    if (status == GOMOKU_OK) {
        writer->output = (gomoku_output){text, 0};
        write_games(writer, first, end, traits);
    }
    return status;
}

gomoku_status gomoku_record_write(const gomoku_record *record, int32_t game, int32_t format,
                                  char *text, size_t capacity, size_t *count,
                                  gomoku_record_report *report) {
    gomoku_status status = report ? gomoku_struct_check(report, GOMOKU_LEAST_REPORT) : GOMOKU_OK;
    if (status != GOMOKU_OK)
        return status;
    gomoku_record_report outcome = {.struct_size = sizeof outcome, .format = format};
    status =
        write_record(&(gomoku_writer){.record = record}, game, text, capacity, count, &outcome);
    if (!outcome.message)
        outcome.message = status == GOMOKU_OK ? "" : gomoku_status_text(status);
    if (report)
        gomoku_struct_write(report, &outcome, GOMOKU_LEAST_REPORT);
    return status;
}
