# clang-tidy on every C file that the build compiles, tests included, but not generated ones.
configure tidy clang -DGOMOKU_FUZZ=ON
grep -oP '"file": "\K[^"]+' "$BUILD/tidy/compile_commands.json" | sort -u |
    grep -vF "$(realpath "$BUILD")/" |
    xargs -d '\n' -n 4 -P "$JOBS" clang-tidy -p "$BUILD/tidy" --quiet 2>&1 |
    sed '/ warnings\? generated\.$/d'

# And the tests that other steps compile.
clang-tidy --quiet tests/in_process/*.c tests/package/*.c tests/package/*/*.cpp \
    tests/compatibility/*/client.c -- -Iinclude -Iexamples/pbrain -Itests/in_process
