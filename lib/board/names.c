/* Rules, colours, fouls and verdicts as text. */
#include "board/names.h"

#include "platform/ascii.h"

#include <gomoku/engine.h>
#include <gomoku/notation.h>

const char *gomoku_rule_name(int32_t rule) {
    switch (rule) {
    case GOMOKU_RULE_FREESTYLE:
        return "freestyle";
    case GOMOKU_RULE_STANDARD:
        return "standard";
    case GOMOKU_RULE_RENJU:
        return "renju";
    case GOMOKU_RULE_CARO_OVERLINE:
        return "caro-overline";
    case GOMOKU_RULE_CARO:
        return "caro";
    default:
        return NULL;
    }
}

const char *gomoku_colour_name(int32_t colour) {
    switch (colour) {
    case GOMOKU_BLACK:
        return "black";
    case GOMOKU_WHITE:
        return "white";
    default:
        return NULL;
    }
}

const char *gomoku_foul_name(int32_t foul) {
    switch (foul) {
    case GOMOKU_FOUL_OVERLINE:
        return "overline";
    case GOMOKU_FOUL_DOUBLE_FOUR:
        return "double four";
    case GOMOKU_FOUL_DOUBLE_THREE:
        return "double three";
    default:
        return NULL;
    }
}

const char *gomoku_verdict_name(int32_t verdict) {
    static const char *const names[] = {[GOMOKU_VERDICT_UNKNOWN] = "unknown",
                                        [GOMOKU_VERDICT_WIN] = "win",
                                        [GOMOKU_VERDICT_LOSS] = "loss",
                                        [GOMOKU_VERDICT_DRAW] = "draw"};
    return verdict >= 0 && verdict <= GOMOKU_VERDICT_DRAW ? names[verdict] : NULL;
}

gomoku_status gomoku_parse_name(const char *text, const char *(*name_of)(int32_t), int32_t last,
                                gomoku_status failure, int32_t *value) {
    if (!text || !value)
        return GOMOKU_ERROR_NULL;
    for (int32_t candidate = 0; candidate <= last; candidate++) {
        size_t length = name_of(candidate) ? gomoku_ascii_match(text, name_of(candidate)) : 0;
        if (length > 0 && !text[length]) {
            *value = candidate;
            return GOMOKU_OK;
        }
    }
    return failure;
}

gomoku_status gomoku_rule_parse(const char *text, int32_t *rule) {
    return gomoku_parse_name(text, gomoku_rule_name, GOMOKU_RULE_CARO, GOMOKU_ERROR_RULE, rule);
}

gomoku_status gomoku_colour_parse(const char *text, int32_t *colour) {
    return gomoku_parse_name(text, gomoku_colour_name, GOMOKU_WHITE, GOMOKU_ERROR_COLOUR, colour);
}
