# Writes OUTPUT, a C file that holds the little-endian 16-bit words of INPUT.
file(READ ${INPUT} words HEX)
string(REPEAT "...." 14 line) # some compilers refuse very long lines
string(REGEX REPLACE "${line}" "\\0\n" words "${words}")
string(REGEX REPLACE "([^\n].)(..)" "0x\\2\\1," words "${words}")
file(WRITE ${OUTPUT} "#include \"eval/weights_v1.h\"
#include \"eval/weights_v2.h\"

#if defined(GOMOKU_NETWORK) && !GOMOKU_NETWORK
const gomoku_weights_header *gomoku_weights_built_in(void) {
    return NULL;
}
#else
static _Alignas(64) const uint16_t words[] = {
${words}};

_Static_assert(sizeof words == sizeof(gomoku_weights_v1) ||
               sizeof words == sizeof(gomoku_weights_v2), \"the weights are of another format\");

const gomoku_weights_header *gomoku_weights_built_in(void) {
    return (const void *)words;
}
#endif
")
