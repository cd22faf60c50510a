# Today's library against what each release promised: its ABI, its constants, its clients and its files.
configure abi gcc -DBUILD_TESTING=OFF -DGOMOKU_BUILD_PROGRAMS=OFF -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS="-fdebug-prefix-map=$PWD=."
cmake --build "$BUILD/abi" --target gomoku_shared
folder=$(realpath "$BUILD/abi")

abidw --suppressions tests/compatibility/handles.abignore --no-show-locs --no-corpus-path \
    --no-comp-dir-path --no-elf-needed --exported-interfaces-only --type-id-style hash \
    --out-file "$folder/libgomoku.abi" "$folder/lib/libgomoku.so"

constants() {
    grep -rhoE 'GOMOKU_\w+ = -?[0-9]+' "$1" | sort
}

for release in tests/compatibility/*/; do
    if [[ $(uname -m) == x86_64 ]]; then
        abidiff --no-added-syms --suppressions tests/compatibility/grown_structs.abignore \
            "$release/libgomoku.abi" "$folder/libgomoku.abi"
    fi

    # No function has an enum in its type, so abidiff does not see them.
    lost=$(comm -23 <(constants "$release/include") <(constants include))
    [[ -z $lost ]] || fail "constants of $release that are gone or changed:"$'\n'"$lost"

    # Nor does it see the handles' types. Declaring a function again fails if its type has changed.
    grep -zoP '\n(?!typedef|enum)[a-z][^;{}#]*\([^;]*;' "$release/include/gomoku/gomoku.h" |
        tr -d '\0' | gcc -fsyntax-only -Iinclude -include gomoku/gomoku.h -xc -

    for headers in "$release/include" include; do
        gcc -std=c11 -Wall -Wextra -Werror -I"$headers" "$release/client.c" \
            -L"$folder/lib" -lgomoku -o "$folder/client"
        (cd "$release/files" && LD_LIBRARY_PATH=$folder/lib "$folder/client")
    done
done
