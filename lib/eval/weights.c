#include "eval/weights.h"

#include "eval/weights_v1.h"
#include "eval/weights_v2.h"
#include "platform/random.h"

#include <string.h>

/* "GOMOKUNN" in a file. */
static const uint16_t magic[4] = {0x4f47, 0x4f4d, 0x554b, 0x4e4e};

size_t gomoku_weights_size(int version) {
    return version == 1 ? sizeof(gomoku_weights_v1) : version == 2 ? sizeof(gomoku_weights_v2) : 0;
}

static void compute_checksum(const gomoku_weights_header *header, uint16_t checksum[4]) {
    const uint16_t *words = (const void *)header;
    size_t count = gomoku_weights_size(header->version) / 2;
    uint64_t hash = 0;
    for (size_t index = offsetof(gomoku_weights_header, reserved) / 2; index < count; index++)
        hash = gomoku_mix(hash + words[index] + GOMOKU_GOLDEN_RATIO);
    for (int index = 0; index < 4; index++)
        checksum[index] = (uint16_t)(hash >> 16 * index);
}

void gomoku_weights_seal(gomoku_weights_header *header, int version) {
    *header = (gomoku_weights_header){.version = (uint16_t)version};
    memcpy(header->magic, magic, sizeof magic);
    compute_checksum(header, header->checksum);
}

bool gomoku_weights_are_valid(const void *data, size_t size) {
    const gomoku_weights_header *header = data;
    if (size < sizeof *header || (uintptr_t)data % sizeof(uint16_t) != 0 ||
        size != gomoku_weights_size(header->version))
        return false;
    uint16_t checksum[4];
    compute_checksum(header, checksum);
    return memcmp(header->magic, magic, sizeof magic) == 0 &&
           memcmp(header->checksum, checksum, sizeof checksum) == 0;
}
