/* All values of a property in one pass. Asking for each by its index takes quadratic time. */
#include "platform/exchange.h"
#include "record/record.h"

#include <string.h>

static void put_each_value(const gomoku_record *record, int32_t node, const char *name,
                           gomoku_output *output) {
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property)) {
        if (strcmp(gomoku_property_name(record, property), name) != 0)
            continue;
        gomoku_sgf_scanner scanner = gomoku_property_scanner(record, property);
        for (int byte; (byte = gomoku_sgf_next_byte(&scanner)) >= 0;)
            gomoku_put_char(output, byte);
        gomoku_put_char(output, '\0');
    }
}

gomoku_status gomoku_record_values(const gomoku_record *record, int32_t node, const char *name,
                                   char *text, size_t capacity, size_t *count) {
    gomoku_status status = name ? gomoku_record_check_node(record, node) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    gomoku_output measured = {0};
    put_each_value(record, node, name, &measured);
    status = gomoku_buffer_check(text, capacity, measured.length, count);
    if (status == GOMOKU_OK)
        put_each_value(record, node, name, &(gomoku_output){text, 0});
    return status;
}
