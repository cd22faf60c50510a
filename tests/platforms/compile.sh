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
    # shellcheck disable=SC2016 # the wrapper expands them
    printf '#!/bin/sh\nexec "$(dirname "$0")/python" -m ziglang %s "$@"\n' $tool >"$zig/bin/zig-$tool"
    chmod +x "$zig/bin/zig-$tool"
done

options=()
if [[ $1 == macos ]]; then
    # Zig has the header of macOS's libiconv, but not the list of its functions.
    cat >"$zig/libiconv.tbd" <<'END'
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: /usr/lib/libiconv.2.dylib
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
END
    options=(-DIconv_LIBRARY="$zig/libiconv.tbd" -DIconv_INCLUDE_DIR="$zig")
fi

cmake -S . -B "$folder" --log-level=WARNING -DBUILD_TESTING=OFF -DGOMOKU_WERROR=ON "${options[@]}" \
    -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_C_COMPILER="$zig/bin/zig-cc" -DCMAKE_C_FLAGS="-target $target" \
    -DCMAKE_AR="$zig/bin/zig-ar" -DCMAKE_RANLIB="$zig/bin/zig-ranlib"
cmake --build "$folder" --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target all gomoku-single
"$zig/bin/zig-cc" -target "$target" -Wall -Wextra -Werror -c "$folder/single/gomoku.c" -o "$folder/single/gomoku.o"
echo "$1 compiled"
