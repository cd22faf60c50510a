#!/bin/bash
# Usage: tests/platforms/compile.sh macos|freebsd FOLDER
# Compiles and links everything but the tests with Zig's Clang, in FOLDER. Nothing is run.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$(realpath --canonicalize-missing "$2")
case $1 in
macos) system=Darwin target=aarch64-macos ;;
freebsd) system=FreeBSD target=x86_64-freebsd ;;
*) echo "error: there is no platform $1" >&2 && exit 2 ;;
esac

zig=$(dirname "$folder")/zig
[[ -d $zig ]] || python3 -m venv "$zig"
"$zig/bin/pip" install --quiet --disable-pip-version-check ziglang==0.17.1
for tool in cc ar ranlib; do
    printf '#!/bin/sh\nexec "$(dirname "$0")/python" -m ziglang %s "$@"\n' $tool >"$zig/bin/zig-$tool"
    chmod +x "$zig/bin/zig-$tool"
done

cmake -S . -B "$folder" --log-level=WARNING -DBUILD_TESTING=OFF -DGOMOKU_WERROR=ON \
    -DCMAKE_SYSTEM_NAME=$system -DCMAKE_C_COMPILER="$zig/bin/zig-cc" -DCMAKE_C_FLAGS="-target $target" \
    -DCMAKE_AR="$zig/bin/zig-ar" -DCMAKE_RANLIB="$zig/bin/zig-ranlib"
cmake --build "$folder" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target all gomoku-single
"$zig/bin/zig-cc" -target $target -Wall -Wextra -Werror -c "$folder/single/gomoku.c" -o "$folder/single/gomoku.o"
echo "$1 compiled"
