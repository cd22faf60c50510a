/* Set-up stones, and the side to move after them. */
#include "record/record.h"
#include "record/sgf_value.h"

#include <string.h>

static const char *const names[] = {
    [GOMOKU_EMPTY] = "AE", [GOMOKU_BLACK] = "AB", [GOMOKU_WHITE] = "AW", [GOMOKU_DEAD] = "AD"};

int gomoku_set_up_stone(const char *name) {
    for (int stone = GOMOKU_EMPTY; stone <= GOMOKU_DEAD && name[0] == 'A'; stone++)
        if (strcmp(name, names[stone]) == 0)
            return stone;
    return GOMOKU_NOT_SET_UP;
}

static void set_up_nothing(int16_t *stones) {
    for (int point = 0; point < GOMOKU_MAX_POINTS; point++)
        stones[point] = GOMOKU_NOT_SET_UP;
}

bool gomoku_find_set_up(const gomoku_record *record, int32_t node, int16_t *stones) {
    const gomoku_rules *rules = gomoku_node_rules(record, node);
    bool found = false;
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property)) {
        int stone = gomoku_set_up_stone(gomoku_property_name(record, property));
        if (stone == GOMOKU_NOT_SET_UP)
            continue;
        if (!found)
            set_up_nothing(stones);
        found = true;
        gomoku_rectangle area;
        gomoku_sgf_parse_area(gomoku_property_value(record, property), rules, &area);
        for (int y = area.top; y <= area.bottom; y++)
            for (int x = area.left; x <= area.right; x++)
                stones[y * rules->width + x] = (int16_t)stone;
    }
    return found;
}

/* All are written anew, since SGF lets a node name a point only once, even within a rectangle. */
static gomoku_status replace_set_up(gomoku_record *record, int32_t node, const int16_t *stones) {
    const gomoku_rules *rules = gomoku_node_rules(record, node);
    size_t count_before = record->properties.count;
    int first = gomoku_node_root(record, node) == node ? GOMOKU_BLACK : GOMOKU_EMPTY;
    gomoku_status status = GOMOKU_OK;
    for (int stone = first; stone <= GOMOKU_DEAD; stone++)
        for (int point = 0; point < rules->width * rules->height && status == GOMOKU_OK; point++)
            if (stones[point] == stone)
                status = gomoku_append_point(record, node, names[stone], point);
    return gomoku_replace_values(record, node, "AE AB AW AD", count_before, status);
}

gomoku_status gomoku_describe_set_up(gomoku_record *record, int32_t root,
                                     const gomoku_board *start) {
    if (start->empty_count == gomoku_board_point_count(start) && start->turn == GOMOKU_BLACK)
        return GOMOKU_OK;
    int16_t stones[GOMOKU_MAX_POINTS];
    for (int point = 0; point < GOMOKU_MAX_POINTS; point++)
        stones[point] = (int16_t)gomoku_board_stone(start, point);
    gomoku_status status = replace_set_up(record, root, stones);
    return status == GOMOKU_OK ? gomoku_record_set_turn(record, root, start->turn) : status;
}

static gomoku_status check_set_up(const gomoku_record *record, int32_t node, int32_t stone,
                                  int32_t last_stone) {
    gomoku_status status = gomoku_record_check_node(record, node);
    if (status != GOMOKU_OK)
        return status;
    if (gomoku_record_move(record, node) != GOMOKU_MOVE_NONE)
        return GOMOKU_ERROR_POSITION;
    return stone >= GOMOKU_EMPTY && stone <= last_stone ? GOMOKU_OK : GOMOKU_ERROR_COLOUR;
}

gomoku_status gomoku_record_set_stone(gomoku_record *record, int32_t node, int32_t point,
                                      int32_t stone) {
    gomoku_status status = check_set_up(record, node, stone, GOMOKU_DEAD);
    if (status != GOMOKU_OK)
        return status;
    const gomoku_rules *rules = gomoku_node_rules(record, node);
    if (point < 0 || point >= rules->width * rules->height)
        return GOMOKU_ERROR_OUTSIDE;
    int16_t stones[GOMOKU_MAX_POINTS];
    if (!gomoku_find_set_up(record, node, stones))
        set_up_nothing(stones);
    stones[point] = (int16_t)stone;
    return replace_set_up(record, node, stones);
}

gomoku_status gomoku_record_set_turn(gomoku_record *record, int32_t node, int32_t colour) {
    static const char *const letters[] = {[GOMOKU_BLACK] = "B", [GOMOKU_WHITE] = "W"};
    gomoku_status status = check_set_up(record, node, colour, GOMOKU_WHITE);
    return status == GOMOKU_OK ? gomoku_set_text(record, node, "PL", letters[colour]) : status;
}
