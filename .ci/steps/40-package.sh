# Installs a Clang build without tests, moves it, and builds clients in every documented way.
configure clang clang -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
    -DCMAKE_INSTALL_LIBDIR=lib --no-warn-unused-cli
cmake --build "$BUILD/clang"
clients=$(realpath "$BUILD")/clients
prefix=$clients/moved
rm -rf "$clients"
cmake --install "$BUILD/clang" --prefix "$clients/installed" >/dev/null
mv "$clients/installed" "$prefix"

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs gomoku)
cc -std=c11 examples/quickstart/quickstart.c "${flags[@]}" -o "$clients/shared"
[[ $(readelf --dynamic "$clients/shared") == *'[libgomoku.so.'* ]] || fail "no versioned library"
LD_LIBRARY_PATH=$prefix/lib "$clients/shared"

read -ra flags < <(pkg-config --static --cflags --libs gomoku)
cc -std=c11 -static examples/quickstart/quickstart.c "${flags[@]}" -o "$clients/static"
"$clients/static"

cc tests/package/board_only.c "${flags[@]}" -static -o "$clients/board_only"
"$clients/board_only"
if nm "$clients/board_only" | grep -E 'gomoku_(engine|pattern|position|.*weights)'; then
    fail "a client of the board alone links higher layers"
fi

cp examples/pbrain/one_move_brain.c "$clients"
read -ra flags < <(pkg-config --static --cflags --libs gomoku-brain)
cc -static "$clients/one_move_brain.c" "${flags[@]}" -o "$clients/pbrain-outside"
printf '%s\n' 'START 15' BOARD 0,0,2 1,0,2 2,0,2 3,0,2 DONE | "$clients/pbrain-outside" | grep -x 4,0
if nm --extern-only --defined-only "$prefix/lib/libgomoku-brain.a" | grep -P ' (?!brain_|gomoku_)\w+$'; then
    fail "these names of the brain skeleton could clash with an engine's own"
fi

for client in find_package subdirectory; do
    cmake -S tests/package/$client -B "$clients/$client" --log-level=WARNING \
        -DCMAKE_PREFIX_PATH="$prefix" --no-warn-unused-cli
    cmake --build "$clients/$client"
    ctest --test-dir "$clients/$client" --output-on-failure --no-tests=error
done

# The tests have compared GCC's signature with the same file.
"$prefix/bin/gomoku-bench" signature | diff bench/speed/signature.txt -
