#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

static void *allocate_from_heap(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

static void release_to_heap(void *context, void *block, size_t size) {
    (void)context;
    (void)size;
    free(block);
}

gomoku_status gomoku_allocator_choose(const gomoku_allocator *given, gomoku_allocator *chosen) {
    if (given && (!given->allocate || !given->release))
        return GOMOKU_ERROR_NULL;
    *chosen = given ? *given : (gomoku_allocator){allocate_from_heap, release_to_heap, NULL};
    return GOMOKU_OK;
}

void *gomoku_allocate(const gomoku_allocator *allocator, size_t size) {
    return allocator->allocate(allocator->context, size);
}

/*
 * Huge pages would spare the hash table some TLB misses, but the first touch of one can take longer
 * than a stop may, so none are asked for.
 */
void *gomoku_allocate_zeroed(const gomoku_allocator *allocator, size_t size) {
    if (allocator->allocate == allocate_from_heap)
        return calloc(1, size);
    void *block = gomoku_allocate(allocator, size);
    return block ? memset(block, 0, size) : NULL;
}

void gomoku_release(const gomoku_allocator *allocator, void *block, size_t size) {
    if (block)
        allocator->release(allocator->context, block, size);
}
