/* How the properties of nodes are stored. */
#include "record/record.h"
#include "record/sgf_value.h"

#include <string.h>

static gomoku_property *property_at(const gomoku_record *record, int32_t index) {
    return index < 0 ? NULL : (gomoku_property *)record->properties.items + index;
}

const gomoku_property *gomoku_first_property(const gomoku_record *record, int32_t node) {
    return property_at(record, gomoku_node_at(record, node)->first_property);
}

const gomoku_property *gomoku_next_property(const gomoku_record *record,
                                            const gomoku_property *property) {
    return property_at(record, property->next);
}

const gomoku_property *gomoku_find_property(const gomoku_record *record, int32_t node,
                                            const char *name, int32_t index) {
    const gomoku_property *property = gomoku_first_property(record, node);
    while (property && (strcmp(gomoku_property_name(record, property), name) != 0 || index-- > 0))
        property = gomoku_next_property(record, property);
    return property;
}

const char *gomoku_find_value(const gomoku_record *record, int32_t node, const char *name) {
    const gomoku_property *property = gomoku_find_property(record, node, name, 0);
    return property ? gomoku_property_value(record, property) : NULL;
}

bool gomoku_name_is_among(const char *name, const char *names) {
    for (size_t length = strlen(name); *names; names += *names == ' ') {
        size_t word = strcspn(names, " ");
        if (word == length && memcmp(names, name, length) == 0)
            return true;
        names += word;
    }
    return false;
}

static size_t text_size(const gomoku_record *record, const gomoku_property *property) {
    return property->name_size + strlen(gomoku_property_value(record, property)) + 1;
}

static void link_last(gomoku_record *record, int32_t index) {
    gomoku_record_node *owner = gomoku_node_at(record, property_at(record, index)->node);
    if (owner->first_property < 0)
        owner->first_property = index;
    else
        property_at(record, owner->last_property)->next = index;
    owner->last_property = index;
    property_at(record, index)->next = -1;
}

/* Adds a property whose text, of `size` bytes, the caller then writes to `output`. */
static gomoku_status append_property(gomoku_record *record, gomoku_property added, size_t size,
                                     gomoku_output *output) {
    if (size > GOMOKU_RECORD_MAX_BYTES - record->text.count)
        return GOMOKU_ERROR_TOO_LARGE;
    added.name = (int32_t)record->text.count;
    gomoku_status status = gomoku_list_reserve(&record->text, &record->allocator, 1, size);
    if (status == GOMOKU_OK)
        status = gomoku_list_append(&record->properties, &record->allocator, &added, sizeof added);
    if (status != GOMOKU_OK)
        return status;
    *output = (gomoku_output){record->text.items, record->text.count};
    record->text.count += size;
    link_last(record, (int32_t)record->properties.count - 1);
    return GOMOKU_OK;
}

typedef void value_writer(gomoku_output *output, const char *text, size_t length);

static gomoku_status append_value(gomoku_record *record, int32_t node, const char *name,
                                  const char *text, size_t length, value_writer *put_value,
                                  gomoku_escapes escapes) {
    /* Escapes can double the length, which must not wrap a 32-bit size. */
    if (length > GOMOKU_RECORD_MAX_BYTES)
        return GOMOKU_ERROR_TOO_LARGE;
    gomoku_property added = {
        .node = node, .name_size = (uint8_t)(strlen(name) + 1), .escapes = (uint8_t)escapes};
    gomoku_output output = {NULL, added.name_size + sizeof "]"};
    put_value(&output, text, length);
    gomoku_status status = append_property(record, added, output.length, &output);
    if (status != GOMOKU_OK)
        return status;
    gomoku_put_bytes(&output, name, added.name_size);
    put_value(&output, text, length);
    gomoku_put_bytes(&output, "]", sizeof "]");
    return GOMOKU_OK;
}

gomoku_status gomoku_append_escaped(gomoku_record *record, int32_t node, const char *name,
                                    const char *value, size_t length, gomoku_escapes escapes) {
    return append_value(record, node, name, value, length, gomoku_put_bytes, escapes);
}

gomoku_status gomoku_append_plain(gomoku_record *record, int32_t node, const char *name,
                                  const char *text, size_t length) {
    return append_value(record, node, name, text, length, gomoku_sgf_put_escaped,
                        GOMOKU_ESCAPES_BYTEWISE);
}

gomoku_status gomoku_append_text(gomoku_record *record, int32_t node, const char *name,
                                 const char *text) {
    return gomoku_append_plain(record, node, name, text, strlen(text));
}

gomoku_status gomoku_append_point(gomoku_record *record, int32_t node, const char *name,
                                  int32_t point) {
    char letters[2];
    gomoku_sgf_put_point(&(gomoku_output){letters, 0}, gomoku_node_rules(record, node), point);
    return gomoku_append_plain(record, node, name, letters, sizeof letters);
}

gomoku_status gomoku_append_copies(gomoku_record *record, int32_t node, const gomoku_record *source,
                                   int32_t original) {
    for (int32_t index = gomoku_node_at(source, original)->first_property; index >= 0;) {
        gomoku_property copy = *property_at(source, index);
        size_t size = text_size(source, &copy);
        copy.node = node;
        gomoku_output output;
        gomoku_status status = append_property(record, copy, size, &output);
        if (status != GOMOKU_OK)
            return status;
        gomoku_put_bytes(&output, gomoku_property_name(source, &copy), size);
        index = copy.next;
    }
    return GOMOKU_OK;
}

/* Removes the values with an index from `first` up to `end`, and one of `names` unless NULL. */
static void remove_values(gomoku_record *record, int32_t node, const char *names, int32_t first,
                          int32_t end) {
    gomoku_record_node *owner = gomoku_node_at(record, node);
    int32_t index = owner->first_property;
    owner->first_property = owner->last_property = -1;
    while (index >= 0) {
        gomoku_property *property = property_at(record, index);
        int32_t next = property->next;
        if (index >= first && index < end &&
            (!names || gomoku_name_is_among(gomoku_property_name(record, property), names))) {
            property->node = GOMOKU_NODE_NONE;
            record->removed_text += text_size(record, property);
        } else {
            link_last(record, index);
        }
        index = next;
    }
}

void gomoku_remove_properties(gomoku_record *record, int32_t node) {
    remove_values(record, node, NULL, 0, INT32_MAX);
}

gomoku_status gomoku_replace_values(gomoku_record *record, int32_t node, const char *names,
                                    size_t count_before, gomoku_status status) {
    if (status == GOMOKU_OK)
        remove_values(record, node, names, 0, (int32_t)count_before);
    else
        remove_values(record, node, NULL, (int32_t)count_before, INT32_MAX);
    gomoku_reclaim_text(record);
    return status;
}

gomoku_status gomoku_set_text(gomoku_record *record, int32_t node, const char *name,
                              const char *text) {
    size_t count_before = record->properties.count;
    gomoku_status status = text ? gomoku_append_text(record, node, name, text) : GOMOKU_OK;
    return gomoku_replace_values(record, node, name, count_before, status);
}

void gomoku_rename_property(gomoku_record *record, int32_t node, const char *name,
                            const char *new_name) {
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property))
        if (strcmp(gomoku_property_name(record, property), name) == 0)
            memcpy((char *)record->text.items + property->name, new_name, property->name_size);
}

void gomoku_reclaim_text(gomoku_record *record) {
    /* Near the limit, waiting for half to be waste would refuse text that fits. */
    if (record->removed_text <= record->text.count / 2 &&
        record->removed_text <= GOMOKU_RECORD_MAX_BYTES - record->text.count)
        return;
    int32_t count = (int32_t)record->properties.count, kept = 0;
    for (int32_t index = 0; index < count; index++)
        if (property_at(record, index)->node != GOMOKU_NODE_NONE)
            gomoku_node_at(record, property_at(record, index)->node)->first_property = -1;
    record->text.count = record->removed_text = 0;
    for (int32_t index = 0; index < count; index++) {
        gomoku_property property = *property_at(record, index);
        if (property.node == GOMOKU_NODE_NONE)
            continue;
        size_t size = text_size(record, &property);
        memmove((char *)record->text.items + record->text.count,
                gomoku_property_name(record, &property), size);
        property.name = (int32_t)record->text.count;
        record->text.count += size;
        *property_at(record, kept) = property;
        link_last(record, kept++);
    }
    record->properties.count = (size_t)kept;
}
