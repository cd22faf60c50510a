/* The heat map comes from the patterns alone; the ranked moves come from a search. */
#include "analyse.h"

#include "board_text.h"
#include "phrases.h"

#include <inttypes.h>

enum { MAX_HEAT = 9, SHOWN_LINE_LENGTH = 12 };

struct heat_map {
    int count;
    int heat[GOMOKU_MAX_POINTS]; /* 0 to MAX_HEAT, or -1 where the mover may not play */
};

/* What both colours would gain on each point, as a share of the most. */
static gomoku_status measure_heat(const gomoku_board *board, struct heat_map *map) {
    gomoku_patterns *patterns = NULL;
    gomoku_status status = gomoku_patterns_create(board, NULL, &patterns);
    if (status != GOMOKU_OK)
        return status;
    map->count = gomoku_board_width(board) * gomoku_board_height(board);
    int least = INT32_MAX;
    int most = 0;
    for (int32_t point = 0; point < map->count; point++) {
        int32_t black = 0;
        int32_t white = 0;
        map->heat[point] = -1;
        if (gomoku_patterns_score(patterns, point, GOMOKU_BLACK, &black) != GOMOKU_OK ||
            is_forbidden_now(board, point))
            continue;
        gomoku_patterns_score(patterns, point, GOMOKU_WHITE, &white);
        map->heat[point] = black + white;
        least = black + white < least ? black + white : least;
        most = black + white > most ? black + white : most;
    }
    gomoku_patterns_destroy(patterns);
    /* Squaring lets the few points that matter stand out from the many that merely have room. */
    int range = most > least ? most - least : 1;
    for (int32_t point = 0; point < map->count; point++) {
        int gain = map->heat[point] - least;
        if (map->heat[point] >= 0)
            map->heat[point] = MAX_HEAT * gain * gain / (range * range);
    }
    return GOMOKU_OK;
}

static gomoku_search_result ranked_result(const gomoku_engine *engine, int rank) {
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    gomoku_engine_result(engine, rank, &result);
    return result;
}

static void print_heat_map(const struct analysis *analysis, const struct heat_map *map, int ranks) {
    static const uint8_t shades[MAX_HEAT + 1] = {254, 230, 229, 228, 221, 220, 214, 208, 202, 196};
    point_label labels[GOMOKU_MAX_POINTS] = {""};
    uint8_t backgrounds[GOMOKU_MAX_POINTS];
    for (int point = 0; point < map->count; point++) {
        int heat = map->heat[point];
        backgrounds[point] = heat < 0 ? 231 : shades[heat];
        if (heat > 0 && !analysis->colour)
            labels[point][0] = (char)('0' + heat);
    }
    for (int rank = 0; rank < ranks; rank++) {
        int32_t move = ranked_result(analysis->engine, rank).move;
        if (move >= 0)
            labels[move][0] = (char)('a' + rank);
    }
    putchar('\n');
    print_labelled_board(stdout, analysis->board, labels, analysis->colour ? backgrounds : NULL);
    printf("\n%s: worth of a point to both sides. Small letters: best moves.\n\n",
           analysis->colour ? "Yellow to red" : "1 to 9");
}

static void print_ranked_move(const struct analysis *analysis, int rank) {
    gomoku_search_result result = ranked_result(analysis->engine, rank);
    int32_t line[GOMOKU_MAX_MOVES];
    size_t length = 0;
    gomoku_engine_line(analysis->engine, rank, line, GOMOKU_MAX_MOVES, &length);
    struct move_name move = name_move(analysis->board, result.move);
    if (analysis->json) {
        printf("%s\n      {\"move\": \"%s\", \"score\": %d, \"win_chance\": %.3f, "
               "\"verdict\": \"%s\", \"distance\": %d, \"line\": ",
               rank ? "," : "", move.text, result.score, gomoku_score_to_win_chance(result.score),
               gomoku_verdict_name(result.verdict), result.distance);
        print_json_moves(analysis->board, line, length);
        putchar('}');
        return;
    }
    printf("%c  %-4s %-11s", 'a' + rank, move.text, describe_chances(&result).text);
    bool is_cut = length > SHOWN_LINE_LENGTH && result.verdict == GOMOKU_VERDICT_UNKNOWN;
    print_moves(stdout, analysis->board, line, is_cut ? SHOWN_LINE_LENGTH : length);
    putchar('\n');
}

static void print_json_heat(const struct heat_map *map, int width) {
    for (int point = 0; point < map->count; point++) {
        if (point % width == 0)
            fputs(point ? "],\n      [" : "\n      [", stdout);
        else
            fputs(", ", stdout);
        if (map->heat[point] < 0)
            fputs("null", stdout);
        else
            printf("%d", map->heat[point]);
    }
    putchar(']');
}

gomoku_status report_position(const struct analysis *analysis) {
    const gomoku_board *board = analysis->board;
    struct heat_map map;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    gomoku_status status = measure_heat(board, &map);
    if (status == GOMOKU_OK)
        status = gomoku_engine_search(analysis->engine, board, &analysis->limits, &result);
    if (status != GOMOKU_OK)
        return status;
    if (analysis->json)
        printf(",\n  \"position\": {\n    \"turn\": \"%s\", \"depth\": %d, \"nodes\": %" PRId64
               ", \"time_ms\": %" PRId64 ",\n    \"best\": [",
               gomoku_colour_name(gomoku_board_turn(board)), result.depth, result.nodes,
               result.time_ms);
    else
        print_heat_map(analysis, &map, result.best_count);
    for (int rank = 0; rank < result.best_count; rank++)
        print_ranked_move(analysis, rank);
    if (analysis->json) {
        fputs("\n    ],\n    \"heat\": [", stdout);
        print_json_heat(&map, gomoku_board_width(board));
        fputs("\n    ]\n  }", stdout);
    } else {
        printf("\nChances are %s's. Depth %d, %" PRId64 " nodes, %" PRId64 " ms.\n",
               colour_title(gomoku_board_turn(board)), result.depth, result.nodes, result.time_ms);
    }
    return GOMOKU_OK;
}
