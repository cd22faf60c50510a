# Writes OUTPUT, a C file that holds the little-endian 16-bit words of INPUT.
file(READ ${INPUT} words HEX)
string(REGEX REPLACE "(..)(..)" "0x\\2\\1," words "${words}")
file(WRITE ${OUTPUT} "#include \"eval/weights_v1.h\"
#include \"eval/weights_v2.h\"

static _Alignas(64) const uint16_t words[] = {${words}};

_Static_assert(sizeof words == sizeof(gomoku_weights_v1) ||
               sizeof words == sizeof(gomoku_weights_v2), \"the weights are of another format\");

const gomoku_weights_header *gomoku_weights_built_in(void) {
    return (const void *)words;
}
")
