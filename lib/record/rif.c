/* RenjuNet's .rif: XML tables of rules, players and tournaments, and games that cite them by id. */
#include "platform/ascii.h"
#include "platform/memory.h"
#include "record/formats.h"
#include "record/xml.h"

#include <limits.h>
#include <string.h>

enum table { RULE, PLAYER, TOURNAMENT, TABLE_COUNT };

static const char *const table_tags[TABLE_COUNT] = {"rule", "player", "tournament"};

typedef struct rif_entry {
    uint64_t key;                  /* 0 for a free place */
    gomoku_text_line name, second; /* the second is a surname, or a tournament's first day */
} rif_entry;

typedef struct rif_file {
    gomoku_reader *reader;
    rif_entry *entries; /* a hash table, less than half full */
    size_t capacity;
    gomoku_list scratch;
    char charset[GOMOKU_MAX_CHARSET_NAME + 1];
    bool is_utf8;
} rif_file;

gomoku_likeness gomoku_recognise_rif(const char *text, size_t size) {
    (void)size;
    gomoku_text_line tag = {text, text};
    if (*gomoku_skip_space(text) != '<')
        return GOMOKU_UNLIKE;
    while (gomoku_xml_next_tag(&tag)) {
        gomoku_text_line result = gomoku_xml_attribute(&tag, "bresult");
        if (gomoku_xml_is_named(&tag, "database") || result.end > result.start)
            return GOMOKU_CERTAIN;
    }
    return GOMOKU_UNLIKE;
}

static int table_of(const gomoku_text_line *tag) {
    int table = 0;
    while (table < TABLE_COUNT && !gomoku_xml_is_named(tag, table_tags[table]))
        table++;
    return table;
}

static uint64_t key_of(int table, gomoku_text_line id) {
    uint64_t key = (uint64_t)table;
    for (; id.start < id.end; id.start++)
        key = gomoku_mix(key * GOMOKU_GOLDEN_RATIO + (uint8_t)*id.start);
    return key | UINT64_C(1) << (sizeof key * CHAR_BIT - 1);
}

static rif_entry *place_of(const rif_file *file, uint64_t key) {
    size_t index = (size_t)(key % file->capacity);
    while (file->entries[index].key && file->entries[index].key != key)
        index = (index + 1) % file->capacity;
    return &file->entries[index];
}

static gomoku_status read_tables(rif_file *file) {
    const char *text = file->reader->text;
    size_t count = 0;
    for (gomoku_text_line tag = {text, text}; gomoku_xml_next_tag(&tag);)
        count += table_of(&tag) < TABLE_COUNT;
    if (count > GOMOKU_RECORD_MAX_NODES)
        return GOMOKU_ERROR_TOO_LARGE;
    file->capacity = 2 * count + 1;
    file->entries = gomoku_allocate_zeroed(&file->reader->record->allocator,
                                           file->capacity * sizeof *file->entries);
    if (!file->entries)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    for (gomoku_text_line tag = {text, text}; gomoku_xml_next_tag(&tag);) {
        int table = table_of(&tag);
        if (table == TABLE_COUNT)
            continue;
        uint64_t key = key_of(table, gomoku_xml_attribute(&tag, "id"));
        *place_of(file, key) =
            (rif_entry){key, gomoku_xml_attribute(&tag, "name"),
                        gomoku_xml_attribute(&tag, table == PLAYER ? "surname" : "start")};
    }
    return GOMOKU_OK;
}

/* An entry with no texts stands in for one that the file lacks. */
static rif_entry look_up(const rif_file *file, int table, const gomoku_text_line *game,
                         const char *attribute) {
    const rif_entry *entry = place_of(file, key_of(table, gomoku_xml_attribute(game, attribute)));
    gomoku_text_line none = {game->end, game->end};
    return entry->key ? *entry : (rif_entry){0, none, none};
}

/* Appends a value made of two texts with a space between them. */
static gomoku_status add_texts(rif_file *file, int32_t root, const char *name,
                               gomoku_text_line first, gomoku_text_line second) {
    size_t size = (size_t)(first.end - first.start) + (size_t)(second.end - second.start) + 1;
    gomoku_status status =
        gomoku_list_reserve(&file->scratch, &file->reader->record->allocator, 1, size);
    if (status != GOMOKU_OK)
        return status;
    gomoku_output text = {file->scratch.items, 0};
    gomoku_xml_put_plain(&text, first, file->is_utf8);
    gomoku_put_char(&text, ' ');
    gomoku_xml_put_plain(&text, second, file->is_utf8);
    return gomoku_reader_add_info(file->reader, root, name,
                                  (gomoku_text_line){text.buffer, text.buffer + text.length});
}

static gomoku_status add_game_info(rif_file *file, int32_t root, const gomoku_text_line *game) {
    rif_entry black = look_up(file, PLAYER, game, "black");
    rif_entry white = look_up(file, PLAYER, game, "white");
    rif_entry tournament = look_up(file, TOURNAMENT, game, "tournament");
    gomoku_text_line none = {game->end, game->end};
    const struct {
        const char *name;
        gomoku_text_line first, second;
    } infos[] = {{"PB", black.name, black.second},
                 {"PW", white.name, white.second},
                 {"EV", tournament.name, none},
                 {"DT", tournament.second, none},
                 {"RO", gomoku_xml_attribute(game, "round"), none},
                 {"GN", gomoku_xml_attribute(game, "id"), none},
                 {"OR", look_up(file, RULE, game, "rule").name, none},
                 {"OF", gomoku_xml_attribute(game, "alt"), none},
                 {"SW", gomoku_xml_attribute(game, "swap"), none}};
    gomoku_status status = GOMOKU_OK;
    for (size_t index = 0; index < sizeof infos / sizeof *infos && status == GOMOKU_OK; index++)
        status = add_texts(file, root, infos[index].name, infos[index].first, infos[index].second);
    return status;
}

/* Whatever its name suggests, a rule is renju unless that starts with Gomoku. */
static int rule_of(const rif_file *file, const gomoku_text_line *game) {
    gomoku_text_line name = look_up(file, RULE, game, "rule").name;
    if (name.start == name.end)
        return GOMOKU_NO_RULE;
    return gomoku_ascii_match(name.start, "gomoku") ? GOMOKU_RULE_STANDARD : GOMOKU_RULE_RENJU;
}

static int outcome_of(const gomoku_text_line *game) {
    gomoku_text_line score = gomoku_xml_attribute(game, "bresult");
    if (gomoku_ascii_match(score.start, "0.5") || gomoku_ascii_match(score.start, "0,5"))
        return GOMOKU_OUTCOME_DRAW;
    if (*score.start == '1')
        return GOMOKU_OUTCOME_BLACK_WINS;
    return *score.start == '0' ? GOMOKU_OUTCOME_WHITE_WINS : GOMOKU_OUTCOME_UNKNOWN;
}

/* Leaves `tag` at the game's last. */
static gomoku_status read_game(rif_file *file, gomoku_text_line *tag) {
    gomoku_reader *reader = file->reader;
    gomoku_text_line game = *tag, none = {game.end, game.end};
    int32_t root;
    gomoku_status status =
        gomoku_reader_start_usual_game(reader, *file->charset ? file->charset : NULL, &root);
    if (status == GOMOKU_OK)
        status = add_game_info(file, root, &game);
    int32_t node = root;
    while (status == GOMOKU_OK && game.end[-1] != '/' && !gomoku_xml_is_named(tag, "/game")) {
        if (!gomoku_xml_next_tag(tag)) {
            gomoku_warn_cut_short(reader);
            break;
        }
        gomoku_text_line content = gomoku_xml_content(tag);
        /* Where the file ends, the last move may be only half there. */
        if (!*content.end)
            while (content.end > content.start && !gomoku_ascii_is_space(content.end[-1]))
                content.end--;
        if (gomoku_xml_is_named(tag, "game"))
            status = gomoku_syntax_error(reader, game.start, "this game has no closing </game>");
        else if (gomoku_xml_is_named(tag, "move"))
            status = gomoku_reader_add_moves(reader, &content, &node, NULL);
        else if (gomoku_xml_is_named(tag, "info"))
            status = add_texts(file, root, "GC", content, none);
    }
    if (status != GOMOKU_OK)
        return status;
    return gomoku_reader_end_game(reader, root, rule_of(file, &game), GOMOKU_RULE_RENJU,
                                  outcome_of(&game));
}

static void read_declaration(rif_file *file, const gomoku_text_line *tag) {
    gomoku_text_line name = gomoku_xml_attribute(tag, "encoding");
    size_t length = (size_t)(name.end - name.start);
    if (file->reader->encoding || !gomoku_is_charset_name(name.start, length))
        return;
    memcpy(file->charset, name.start, length);
    file->charset[length] = '\0';
    file->is_utf8 = gomoku_ascii_match(name.start, "utf") > 0;
}

gomoku_status gomoku_read_rif(gomoku_reader *reader) {
    rif_file file = {.reader = reader,
                     .is_utf8 = !reader->encoding || gomoku_ascii_match(reader->encoding, "utf")};
    gomoku_status status = read_tables(&file);
    bool is_open = false;
    for (gomoku_text_line tag = {reader->text, reader->text};
         status == GOMOKU_OK && gomoku_xml_next_tag(&tag);) {
        if (gomoku_xml_is_named(&tag, "?xml"))
            read_declaration(&file, &tag);
        else if (gomoku_xml_is_named(&tag, "game"))
            status = read_game(&file, &tag);
        else if (gomoku_xml_is_named(&tag, "database") || gomoku_xml_is_named(&tag, "/database"))
            is_open = *tag.start != '/' && tag.end[-1] != '/';
    }
    if (is_open)
        gomoku_warn_cut_short(reader);
    gomoku_release(&reader->record->allocator, file.entries, file.capacity * sizeof *file.entries);
    gomoku_list_release(&file.scratch, &reader->record->allocator);
    return status;
}
