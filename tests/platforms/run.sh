#!/bin/bash
# Usage: tests/platforms/run.sh windows|arm64|x86-32 FOLDER
# Cross-compiles into FOLDER, and checks the signature, clients and the adapter in an emulator.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
folder=$(realpath --canonicalize-missing "$2")
system=Linux suffix='' brain=pbrain-libgomoku threads=-pthread
case $1 in
windows)
    system=Windows suffix=.exe brain=pbrain-libgomoku64 threads=-static
    triplet=x86_64-w64-mingw32 emulator=(wine)
    # Wine's folder has a link to /, which would lead tools that walk the checkout astray.
    WINEPREFIX=$(mktemp -d)
    trap 'wineserver --kill || true; rm -rf "$WINEPREFIX"' EXIT
    # The overrides keep Wine from offering to download its browser and .NET.
    export WINEPREFIX WINEPATH=$folder/bin WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    ;;
arm64) triplet=aarch64-linux-gnu emulator=(qemu-aarch64) ;;
x86-32) triplet=i686-linux-gnu emulator=(qemu-i386) ;;
*) echo "error: there is no platform $1" >&2 && exit 2 ;;
esac
[[ $system == Windows ]] || emulator+=(-L "/usr/$triplet" -E "LD_LIBRARY_PATH=/usr/$triplet/lib:$folder/lib")

CC=$triplet-gcc cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_SYSTEM_NAME=$system \
    -DCMAKE_SYSTEM_PROCESSOR="${triplet%%-*}" -DBUILD_TESTING=OFF -DGOMOKU_WERROR=ON
cmake --build "$folder" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"

run() {
    "${emulator[@]}" "$folder/bin/$1$suffix" "${@:2}" | tr -d '\r'
}

run gomoku-bench signature | diff bench/speed/signature.txt -

for release in "$root"/tests/compatibility/*/; do
    client=("$triplet-gcc" -std=c11 -I"$release/include" "$release/client.c")
    "${client[@]}" "$folder/lib/libgomoku.a" $threads -o "$folder/bin/static-client$suffix"
    "${client[@]}" -L"$folder/lib" -lgomoku -o "$folder/bin/shared-client$suffix"
    cd "$release/files"
    run static-client
    run shared-client
done

# The two files, with no flags. Without optimisation, vectors are spilled to the stack all the time.
cmake --build "$folder" --target gomoku-single >/dev/null
sed 's|<gomoku/gomoku.h>|"gomoku.h"|' "$root/examples/quickstart/quickstart.c" >"$folder/single/game.c"
"$triplet-gcc" -Wall -Wextra -Werror "$folder"/single/{game,gomoku}.c $threads -o "$folder/bin/game$suffix"
run game | tail -n 1 | grep -E 'wins|draw'

# Both protocols must block a four.
printf '%s\r\n' 'START 15' 'INFO thread_num 2' BOARD 0,0,2 9,9,1 1,0,2 9,7,1 2,0,2 7,9,1 3,0,2 DONE END |
    run $brain | grep -x 4,0
mkdir -p "$folder/files"
cd "$folder/files"
printf '%s\r\n' xxxx- ----- o-o-o ----- ----- >PLOCHA.DAT
echo o >TAH.DAT
run $brain --files
grep ^4,0 TAH.DAT

if [[ $system == Windows ]]; then
    # Gomocup takes one file of up to 8 MB, on machines that have only Windows' own libraries.
    (($(stat --format %s "$folder/bin/$brain.exe") < 8000000))
    libraries=$("$triplet-objdump" -p "$folder/bin/$brain.exe" | grep -oP 'DLL Name: \K.*' | sort | xargs)
    [[ $libraries == 'KERNEL32.dll msvcrt.dll' ]] || { echo "error: it needs $libraries" >&2 && exit 1; }

    # The DLL of the wheel and the rock, like the ordinary one, exports the API and nothing else.
    cmake -S "$root" -B "$folder" --log-level=WARNING -DGOMOKU_BUNDLE_DESTINATION=bundle
    cmake --build "$folder" --target gomoku_bundled
    cmake -S "$root" -B "$folder" --log-level=WARNING -UGOMOKU_BUNDLE_DESTINATION
    for dll in bin/libgomoku.dll lib/bindings/_library.dll; do
        diff <(cat "$root"/include/gomoku/*.h | tr '\n' ' ' | grep -oP ' GOMOKU_API [\w *]*?\Kgomoku_\w+(?=\()' | sort) \
            <("$triplet-objdump" -p "$folder/$dll" | sed -n '/Name Pointer\] Table/,/^$/p' | grep -oP '\d\] \K\w+' | sort)
    done
fi
echo "$1 passed"
