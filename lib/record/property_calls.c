/* The public calls that get and set properties. */
#include "platform/exchange.h"
#include "record/record.h"
#include "record/sgf_value.h"

#include <string.h>

static void put_plain_value(gomoku_output *output, const void *context) {
    gomoku_sgf_scanner scanner = *(const gomoku_sgf_scanner *)context;
    for (int byte; (byte = gomoku_sgf_next_byte(&scanner)) >= 0;)
        gomoku_put_char(output, byte);
}

static gomoku_status look_up(const gomoku_record *record, int32_t node, const char *name,
                             int32_t index, const gomoku_property **property) {
    gomoku_status status = name ? gomoku_record_check_node(record, node) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    *property = index >= 0 ? gomoku_find_property(record, node, name, index) : NULL;
    return *property ? GOMOKU_OK : GOMOKU_ERROR_NO_RESULT;
}

gomoku_status gomoku_record_property(const gomoku_record *record, int32_t node, const char *name,
                                     int32_t index, char *text, size_t capacity, size_t *count) {
    const gomoku_property *property;
    gomoku_status status = look_up(record, node, name, index, &property);
    if (status != GOMOKU_OK)
        return status;
    gomoku_sgf_scanner scanner = gomoku_property_scanner(record, property);
    return gomoku_give_text(put_plain_value, &scanner, text, capacity, count);
}

gomoku_status gomoku_record_property_points(const gomoku_record *record, int32_t node,
                                            const char *name, int32_t index, int32_t *points,
                                            size_t capacity, size_t *count) {
    const gomoku_property *property;
    gomoku_status status = look_up(record, node, name, index, &property);
    if (status != GOMOKU_OK)
        return status;
    const gomoku_rules *rules = gomoku_node_rules(record, node);
    gomoku_rectangle area;
    status = (strcmp(name, "LB") == 0 ? gomoku_sgf_parse_label : gomoku_sgf_parse_area)(
        gomoku_property_value(record, property), rules, &area);
    if (status != GOMOKU_OK)
        return status;
    int width = area.right - area.left + 1, size = width * (area.bottom - area.top + 1);
    status = gomoku_buffer_check(points, capacity, (size_t)size, count);
    for (int at = 0; status == GOMOKU_OK && at < size; at++)
        points[at] = (area.top + at / width) * rules->width + area.left + at % width;
    return status;
}

typedef struct place {
    const gomoku_record *record;
    int32_t node;
} place;

static void put_names(gomoku_output *output, const void *context) {
    const place *at = context;
    const char *last_name = "";
    for (const gomoku_property *property = gomoku_first_property(at->record, at->node); property;
         property = gomoku_next_property(at->record, property)) {
        const char *name = gomoku_property_name(at->record, property);
        if (strcmp(name, last_name) != 0 &&
            gomoku_find_property(at->record, at->node, name, 0) == property) {
            gomoku_put_text(output, output->length > 0 ? " " : "");
            gomoku_put_text(output, name);
        }
        last_name = name;
    }
}

gomoku_status gomoku_record_property_names(const gomoku_record *record, int32_t node, char *text,
                                           size_t capacity, size_t *count) {
    gomoku_status status = gomoku_record_check_node(record, node);
    if (status != GOMOKU_OK)
        return status;
    return gomoku_give_text(put_names, &(place){record, node}, text, capacity, count);
}

static bool may_be_set(const char *name) {
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    return length > 0 && length <= GOMOKU_MAX_PROPERTY_NAME && !name[length] &&
           gomoku_set_up_stone(name) == GOMOKU_NOT_SET_UP &&
           !gomoku_name_is_among(name, "B W PL SZ RU LL");
}

gomoku_status gomoku_record_set_values(gomoku_record *record, int32_t node, const char *name,
                                       const char *const *texts, size_t count) {
    if (!name || (!texts && count > 0))
        return GOMOKU_ERROR_NULL;
    gomoku_status status = gomoku_record_check_node(record, node);
    if (status != GOMOKU_OK)
        return status;
    if (!may_be_set(name))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    size_t count_before = record->properties.count;
    for (size_t index = 0; index < count && status == GOMOKU_OK; index++)
        status =
            texts[index] ? gomoku_append_text(record, node, name, texts[index]) : GOMOKU_ERROR_NULL;
    return gomoku_replace_values(record, node, name, count_before, status);
}

gomoku_status gomoku_record_set_property(gomoku_record *record, int32_t node, const char *name,
                                         const char *text) {
    return gomoku_record_set_values(record, node, name, &text, text != NULL);
}

int64_t gomoku_record_time_ms(const gomoku_record *record, int32_t node) {
    if (gomoku_record_check_node(record, node) != GOMOKU_OK)
        return -1;
    const char *value = gomoku_find_value(record, node, "MS");
    int64_t time_ms;
    return value && gomoku_read_number(&value, &time_ms) && *value == ']' && time_ms >= 0 ? time_ms
                                                                                          : -1;
}

gomoku_status gomoku_record_set_time_ms(gomoku_record *record, int32_t node, int64_t time_ms) {
    if (time_ms < -1)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    char digits[sizeof "9223372036854775807"] = "";
    gomoku_put_number(&(gomoku_output){digits, 0}, time_ms);
    return gomoku_record_set_property(record, node, "MS", time_ms < 0 ? NULL : digits);
}
