# The two files of `make single`, away from the checkout: no warning, and the same search.
configure gcc gcc
cmake --build "$BUILD/gcc" --target gomoku-single
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$BUILD"/gcc/single/gomoku.[ch] "$scratch"
cd "$scratch" || exit

# A name that two inner headers both declare fails here, as a redefinition: rename one.
warnings=(-Wall -Wextra -Wpedantic -Wshadow -Wmissing-prototypes -Werror)
clang -std=c11 "${warnings[@]}" -fsyntax-only gomoku.c
c++ "${warnings[@]::3}" -Werror -fsyntax-only -xc++ gomoku.h
sed 's|<gomoku/gomoku.h>|"gomoku.h"|' "$root/examples/quickstart/quickstart.c" >game.c
cc "${warnings[@]}" game.c gomoku.c -lm -pthread -o game
./game

cc "${warnings[@]}" -DGOMOKU_THREADS=0 -DGOMOKU_NETWORK=0 game.c gomoku.c -lm -o small-game
./small-game
[[ $(nm small-game) != *pthread* ]] || fail "GOMOKU_THREADS=0 left threads in"
(($(stat --format %s game) - $(stat --format %s small-game) > $(stat --format %s "$root/lib/eval/weights.bin") / 2)) ||
    fail "GOMOKU_NETWORK=0 left the weights in"

cc "${warnings[@]}" -O2 -c gomoku.c
[[ $(uname -m) != x86_64 || $(objdump --disassemble gomoku.o) == *vpmaddwd* ]] || fail "no AVX2 code"
helpers=("$root"/examples/{command_line,files,process,text})
mapfile -t sources < <(find "$root/bench/speed" "${helpers[@]}" -name '*.c')
cc -D_GNU_SOURCE -DGOMOKU_THREADS=1 -I"$root/include" -I"$root/lib" "${helpers[@]/#/-I}" \
    "${sources[@]}" gomoku.o -lm -pthread -o bench
./bench signature | diff "$root/bench/speed/signature.txt" -
