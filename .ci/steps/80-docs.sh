# Doxygen with warnings as errors, and the manual's C and C++. The bindings' tests run the rest.
make docs
[[ $(<README.md) == *"$(<examples/quickstart/quickstart.c)"* ]] ||
    fail "README.md must show examples/quickstart/quickstart.c as it is"

blocks=$BUILD/manual
rm -rf "$blocks"
mkdir -p "$blocks"
awk -v folder="$blocks" '
    /^```/ { file = "" }
    /^It prints:$/ { is_output = 1 }
    file { print > file }
    /^```text$/ && is_output { file = folder "/" count ".output"; is_output = 0 }
    /^```c(pp)?$/ { file = folder "/" ++count "." substr($0, 4); print "#line", FNR + 1, "\"" FILENAME "\"" > file }
' README.md docs/*.md
for block in "$blocks"/*.c; do
    # A block with no #include is the inside of a function.
    grep -q '^#include' "$block" || sed -i -e '1i void fragment(void) {' -e '$a }' "$block"
done
flags=(-fsyntax-only -Wall -Wno-unused-variable -Werror -Iinclude -Iexamples/pbrain -include tests/manual/context.h)
gcc -std=c11 "${flags[@]}" "$blocks"/*.c
g++ -std=c++11 "${flags[@]}" "$blocks"/*.cpp

# A program that is followed by "It prints:" must print just that.
configure clang clang -DBUILD_TESTING=OFF
cmake --build "$BUILD/clang" --target gomoku_static
for output in "$blocks"/*.output; do
    gcc -Iinclude "${output%.output}.c" "$BUILD/clang/lib/libgomoku.a" -lm -pthread -o "$blocks/program"
    "$blocks/program" | diff "$output" -
done
