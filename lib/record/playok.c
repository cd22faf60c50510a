/*
 * PlayOK's games: tags as in chess PGN, and numbered turns. The tags and the result name seats, the
 * first of which places the opening. In Swap2 `white` or `black` is a seat's choice of colour.
 */
#include "board/notation.h"
#include "platform/ascii.h"
#include "record/formats.h"

#include <string.h>

enum {
    PLAIN_GAME = 60,
    SWAP2_GAME = 61,
    FIRST_CHOICE = 3,
    SECOND_CHOICE = 5,
    MOST_TITLE_LINES = 5
};

enum tag {
    BLACK,
    WHITE,
    BLACK_ELO,
    WHITE_ELO,
    EVENT,
    SITE,
    ROUND,
    TIME_CONTROL,
    TIME,
    DATE,
    RESULT,
    GAME_TYPE,
    TAG_COUNT
};

static const struct {
    const char *name, *property;
} tags[TAG_COUNT] = {
    [BLACK] = {"black", "PB"},        [WHITE] = {"white", "PW"},
    [BLACK_ELO] = {"blackelo", "BR"}, [WHITE_ELO] = {"whiteelo", "WR"},
    [EVENT] = {"event", "EV"},        [SITE] = {"site", "PC"},
    [ROUND] = {"round", "RO"},        [TIME_CONTROL] = {"timecontrol", "TM"},
    [TIME] = {"time", "TI"},          [DATE] = {"date", NULL},
    [RESULT] = {"result", NULL},      [GAME_TYPE] = {"gametype", NULL},
};

typedef struct playok_game {
    gomoku_text_line values[TAG_COUNT]; /* NULL for a missing tag */
    int32_t root;
    int64_t type;
    int outcome; /* as if the first seat were Black */
    bool first_seat_is_white, has_chosen, is_closed;
} playok_game;

static bool is_tag(const char *text) {
    const char *name_end = gomoku_sgf_skip_name(text + (*text == '['));
    return *text == '[' && name_end > text + 1 && *gomoku_skip_space(name_end) == '"';
}

static int chosen_colour(const char *text) {
    if (gomoku_ascii_match(text, "black"))
        return GOMOKU_BLACK;
    return gomoku_ascii_match(text, "white") ? GOMOKU_WHITE : GOMOKU_EMPTY;
}

/* Where the first game's tags start, or NULL if that is not within a title's reach. */
static const char *find_tags(const char *text) {
    gomoku_text_line line = {text, text};
    for (int count = 0; count <= MOST_TITLE_LINES && gomoku_next_line(&line); count++)
        if (is_tag(line.start))
            return line.start;
    return NULL;
}

gomoku_likeness gomoku_recognise_playok(const char *text, size_t size) {
    (void)size;
    if (find_tags(text))
        return GOMOKU_POSSIBLE;
    /* A list that was cut from its tags still shows a choice of colour. */
    gomoku_text_line line = {text, text};
    gomoku_next_line(&line);
    bool chooses = gomoku_find_word(line.start, line.end, " black") ||
                   gomoku_find_word(line.start, line.end, " white");
    return chooses && gomoku_ascii_match(line.start, "1.") &&
                   gomoku_recognise_moves(text, size) != GOMOKU_UNLIKE
               ? GOMOKU_POSSIBLE
               : GOMOKU_UNLIKE;
}

static gomoku_status read_tags(gomoku_reader *reader, const char **cursor, playok_game *game) {
    for (; **cursor == '['; *cursor = gomoku_skip_space(*cursor + 1)) {
        const char *name = *cursor + 1, *name_end = gomoku_sgf_skip_name(name);
        gomoku_text_line value = {gomoku_skip_space(name_end), NULL};
        bool is_open = *value.start == '"';
        value.start += is_open;
        for (value.end = value.start; !strchr("\r\n", *value.end); value.end++)
            if (*value.end == '"' && value.end[1 + strspn(value.end + 1, " \t")] == ']')
                break;
        if (!*value.end) {
            *cursor = value.end;
            break;
        }
        if (!is_open || *value.end != '"')
            return gomoku_syntax_error(reader, *cursor, "expected a tag such as [Black \"name\"]");
        for (int tag = 0; tag < TAG_COUNT; tag++)
            if (name_end > name && name + gomoku_ascii_match(name, tags[tag].name) == name_end)
                game->values[tag] = value;
        *cursor = strchr(value.end, ']');
    }
    return GOMOKU_OK;
}

/* Reads `61,15`. Without it, only the order of the players' tags tells these games from chess. */
static gomoku_status start_game(gomoku_reader *reader, playok_game *game) {
    const gomoku_text_line *values = game->values, *type = &values[GAME_TYPE];
    int64_t numbers[2] = {0, 0};
    size_t count = type->start ? gomoku_read_fields(type, numbers, 2) : 0;
    game->type = numbers[0];
    bool is_other = type->start ? game->type != PLAIN_GAME && game->type != SWAP2_GAME
                                : values[WHITE].start && values[BLACK].start &&
                                      values[WHITE].start < values[BLACK].start;
    if (is_other && !reader->format_given)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_FORMAT,
                                  type->start ? type->start : values[WHITE].start,
                                  "this is chess or another game: PlayOK's gomoku has the "
                                  "GameType 60 or 61");
    gomoku_rules rules = reader->rules;
    reader->size_assumed = count < 2;
    gomoku_status status =
        count < 2 ? GOMOKU_OK
                  : gomoku_reader_set_size(reader, type->start, numbers[1], numbers[1], &rules);
    return status == GOMOKU_OK ? gomoku_reader_start_game(reader, &rules, NULL, &game->root)
                               : status;
}

static gomoku_status read_turns(gomoku_reader *reader, const char **cursor, playok_game *game) {
    const char *end = reader->text + reader->size;
    int32_t node = game->root;
    bool may_fill = false; /* whether a `--` here only fills a turn */
    gomoku_status status = GOMOKU_OK;
    for (int stones = 0; status == GOMOKU_OK;) {
        const char *turn = *cursor = gomoku_skip_to_move(*cursor, end);
        size_t result = gomoku_match_result(turn, &game->outcome);
        game->is_closed = result > 0;
        *cursor += result;
        if (game->is_closed || !*turn || *gomoku_skip_space(turn) == '[')
            break;
        bool may_choose = !game->has_chosen && (stones == FIRST_CHOICE || stones == SECOND_CHOICE);
        int colour = may_choose ? chosen_colour(turn) : GOMOKU_EMPTY;
        may_fill |= may_choose && stones == SECOND_CHOICE && game->type != PLAIN_GAME;
        if (colour != GOMOKU_EMPTY) {
            game->has_chosen = true;
            game->first_seat_is_white = (colour == GOMOKU_BLACK) == (stones == FIRST_CHOICE);
            *cursor += strlen("black");
        } else if (may_fill && gomoku_ascii_match(turn, "--")) {
            *cursor += strlen("--");
        } else {
            status = gomoku_reader_add_move(reader, cursor, &node);
            stones++;
        }
        may_fill = colour == GOMOKU_WHITE;
    }
    /* The file may end in the middle of a word. */
    if (status == GOMOKU_ERROR_SYNTAX && !(*cursor)[strcspn(*cursor, " \t\r\n")]) {
        gomoku_warn_cut_short(reader);
        reader->place = NULL;
        *cursor = end;
        return GOMOKU_OK;
    }
    return status;
}

static gomoku_status add_date(gomoku_reader *reader, int32_t root, gomoku_text_line value) {
    char date[sizeof "2000-01-01" - 1];
    if (value.end - value.start != sizeof date)
        return gomoku_reader_add_info(reader, root, "DT", value);
    for (size_t at = 0; at < sizeof date; at++)
        date[at] = (char)(value.start[at] == '.' ? '-' : value.start[at]);
    return gomoku_append_plain(reader->record, root, "DT", date, sizeof date);
}

static gomoku_status end_game(gomoku_reader *reader, playok_game *game) {
    gomoku_status status = GOMOKU_OK;
    for (int tag = 0; tags[tag].property && status == GOMOKU_OK; tag++) {
        gomoku_text_line value =
            game->values[tag <= WHITE_ELO ? tag ^ game->first_seat_is_white : tag];
        if (value.start && !gomoku_ascii_match(value.start, "-\""))
            status = gomoku_reader_add_info(reader, game->root, tags[tag].property, value);
    }
    if (status == GOMOKU_OK && game->values[DATE].start)
        status = add_date(reader, game->root, game->values[DATE]);
    if (status != GOMOKU_OK)
        return status;
    if (!game->is_closed && game->values[RESULT].start) {
        gomoku_warn_cut_short(reader);
        gomoku_match_result(game->values[RESULT].start, &game->outcome);
    }
    if (game->first_seat_is_white && gomoku_is_colour(game->outcome))
        game->outcome = gomoku_opponent(game->outcome);
    bool is_swap2 = game->type == SWAP2_GAME || game->has_chosen;
    return gomoku_reader_end_game(reader, game->root,
                                  is_swap2 ? GOMOKU_RULE_STANDARD : GOMOKU_NO_RULE,
                                  GOMOKU_RULE_STANDARD, game->outcome);
}

static gomoku_status read_game(gomoku_reader *reader, const char **cursor) {
    playok_game game = {0};
    gomoku_status status = read_tags(reader, cursor, &game);
    if (status == GOMOKU_OK && !**cursor) {
        gomoku_warn_cut_short(reader);
        return GOMOKU_OK;
    }
    if (status == GOMOKU_OK)
        status = start_game(reader, &game);
    if (status == GOMOKU_OK)
        status = read_turns(reader, cursor, &game);
    return status == GOMOKU_OK ? end_game(reader, &game) : status;
}

/* Moves on to the next line that starts with a tag or a first move. */
static const char *find_game(gomoku_reader *reader, const char *text) {
    gomoku_text_line line = {gomoku_skip_space(text), text};
    /* Lines are measured only when they are skipped, as a whole archive can be on one. */
    while (*line.start && *line.start != '[' && !gomoku_ascii_match(line.start, "1.")) {
        gomoku_warn_ignored_text(reader);
        gomoku_next_line(&line);
        line.start = gomoku_skip_space(line.end);
    }
    return line.start;
}

gomoku_status gomoku_read_playok(gomoku_reader *reader) {
    gomoku_status status = GOMOKU_OK;
    const char *cursor = reader->text;
    while (status == GOMOKU_OK && *(cursor = find_game(reader, cursor)))
        status = read_game(reader, &cursor);
    return status;
}
