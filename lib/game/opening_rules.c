#include "game/opening_rules.h"

#include "platform/ascii.h"

enum { BLACK = GOMOKU_BLACK, WHITE = GOMOKU_WHITE, DECIMAL = 10 };

/* A row for each kind of step. A zone is the side of a square around the centre. */
#define STEP(kind, colour) .duty = GOMOKU_DUTY_##kind, .actor = (colour)
#define ANYWHERE(colour) STEP(PLACE, colour), .most = GOMOKU_NO_LIMIT
#define INSIDE(colour, zone) STEP(PLACE, colour), .most = (zone) / 2
#define OUTSIDE(colour, zone) ANYWHERE(colour), .least = (zone) / 2 + 1
#define PLAY_ON .duty = GOMOKU_DUTY_PLAY

/* clang-format off */
#define PATTERN {INSIDE(BLACK, 1)}, {INSIDE(BLACK, 3)}, {INSIDE(BLACK, 5)}
#define THREE_STONES {ANYWHERE(BLACK)}, {ANYWHERE(BLACK)}, {ANYWHERE(BLACK)}
/* The sixth stone has a row so that it cannot be a pass. */
#define FIFTH_BY_OFFERS {STEP(OFFER, BLACK)}, {STEP(KEEP, WHITE)}, {ANYWHERE(WHITE)}, {PLAY_ON}

static const gomoku_row none[] = {{PLAY_ON}};
static const gomoku_row pro[] = {
    {INSIDE(BLACK, 1)}, {ANYWHERE(WHITE)}, {OUTSIDE(BLACK, 5)}, {PLAY_ON}};
static const gomoku_row long_pro[] = {
    {INSIDE(BLACK, 1)}, {ANYWHERE(WHITE)}, {OUTSIDE(BLACK, 7)}, {PLAY_ON}};
static const gomoku_row swap1[] = {{ANYWHERE(BLACK)}, {STEP(CHOOSE, WHITE)}, {PLAY_ON}};
static const gomoku_row swap[] = {THREE_STONES, {STEP(CHOOSE, WHITE)}, {PLAY_ON}};
static const gomoku_row two_more[] = {
    {ANYWHERE(WHITE)}, {ANYWHERE(WHITE)}, {STEP(CHOOSE, BLACK)}, {PLAY_ON}};
static const gomoku_row swap2[] = {
    THREE_STONES,
    {STEP(CHOOSE, WHITE), .third_way = GOMOKU_ACTION_ADD_STONES, .branch = two_more},
    {PLAY_ON}};
static const gomoku_row rif[] = {
    PATTERN, {STEP(CHOOSE, WHITE)}, {ANYWHERE(WHITE)}, FIFTH_BY_OFFERS};
static const gomoku_row yamaguchi[] = {
    PATTERN, {STEP(DECLARE, BLACK)}, {STEP(CHOOSE, WHITE)}, {ANYWHERE(WHITE)}, FIFTH_BY_OFFERS};
static const gomoku_row soosyrv[] = {
    PATTERN, {STEP(CHOOSE, WHITE)},
    {ANYWHERE(WHITE)}, {STEP(DECLARE, WHITE)}, {STEP(CHOOSE, BLACK)},
    FIFTH_BY_OFFERS};
static const gomoku_row offers[] = {FIFTH_BY_OFFERS};
static const gomoku_row taraguchi[] = {
    {INSIDE(BLACK, 1)}, {STEP(CHOOSE, WHITE)},
    {INSIDE(WHITE, 3)}, {STEP(CHOOSE, BLACK)},
    {INSIDE(BLACK, 5)}, {STEP(CHOOSE, WHITE)},
    {INSIDE(WHITE, 7)},
    {STEP(CHOOSE, BLACK), .third_way = GOMOKU_ACTION_MAKE_OFFERS, .branch = offers},
    {INSIDE(BLACK, 9)}, {STEP(CHOOSE, WHITE)},
    {ANYWHERE(WHITE)}, {PLAY_ON}};
/* clang-format on */

static const struct {
    gomoku_opening_rule plain;
    const char *today; /* for a rule whose name takes a number */
} rules[] = {
    {.plain = {.name = "none", .rows = none}},
    {.plain = {.name = "pro", .rows = pro, .needs_centre = true}},
    {.plain = {.name = "long-pro", .rows = long_pro, .needs_centre = true}},
    {.plain = {.name = "swap1", .rows = swap1}},
    {.plain = {.name = "swap", .rows = swap}},
    {.plain = {.name = "swap2", .rows = swap2}},
    {.plain = {.name = "rif", .rows = rif, .needs_centre = true, .most_offers = 2}},
    {.plain = {.name = "yamaguchi", .rows = yamaguchi, .needs_centre = true, .most_offers = 12},
     .today = "yamaguchi-12"},
    {.plain = {.name = "soosyrv", .rows = soosyrv, .needs_centre = true, .most_offers = 4},
     .today = "soosyrv-8"},
    {.plain = {.name = "taraguchi", .rows = taraguchi, .needs_centre = true, .most_offers = 5},
     .today = "taraguchi-10"},
};

enum { RULE_COUNT = sizeof rules / sizeof *rules };

const char *gomoku_opening_rule_name(int32_t index) {
    if (index < 0 || index >= RULE_COUNT)
        return NULL;
    return rules[index].today ? rules[index].today : rules[index].plain.name;
}

int gomoku_count_parse(const char *text) {
    int count = 0, length = 0;
    for (; length < 2 && gomoku_ascii_is_digit(text[length]); length++)
        count = count * DECIMAL + text[length] - '0';
    return length > 0 && !text[length] ? count : -1;
}

void gomoku_count_format(int count, char *text) {
    if (count >= DECIMAL)
        *text++ = (char)('0' + count / DECIMAL);
    *text++ = (char)('0' + count % DECIMAL);
    *text = '\0';
}

gomoku_status gomoku_opening_rule_find(const char *name, gomoku_opening_rule *rule) {
    for (int index = 0; index < RULE_COUNT; index++) {
        *rule = rules[index].plain;
        size_t length = gomoku_ascii_match(name, rule->name);
        if (length == 0 || (name[length] && !(rules[index].today && name[length] == '-')))
            continue;
        if (!rules[index].today)
            return GOMOKU_OK;
        if (name[length])
            rule->most_offers = gomoku_count_parse(name + length + 1);
        if (rule->most_offers < 1 || rule->most_offers > GOMOKU_MAX_OFFERS)
            break;
        rule->name[length] = '-';
        gomoku_count_format(rule->most_offers, rule->name + length + 1);
        return GOMOKU_OK;
    }
    return GOMOKU_ERROR_OPENING_RULE;
}
