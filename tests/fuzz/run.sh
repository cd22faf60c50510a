#!/bin/bash
# Usage: tests/fuzz/run.sh FOLDER LIMIT [TARGET...]
# Builds the fuzzers in FOLDER, and runs each up to a libFuzzer limit such as -max_total_time=600.
# A target's corpus, log and failing inputs stay in FOLDER/work/TARGET.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
folder=$(realpath --canonicalize-missing "$1")
limit=$2
shift 2
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

CC=clang cmake -S . -B "$folder" --log-level=WARNING -DBUILD_TESTING=OFF -DGOMOKU_FUZZ=ON \
    -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS="-O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
        -fsanitize-coverage-ignorelist='$root/tests/fuzz/unguided.txt'"
cmake --build "$folder" --parallel "$jobs" --target fuzzers

fuzz() {
    mkdir -p "$folder/work/$1/corpus"
    cd "$folder/work/$1"
    if "$folder/bin/fuzz-$1" "$limit" -seed=1 -max_len=8192 -timeout=25 -close_fd_mask=3 \
        corpus "$root/tests/fuzz/seeds" "$root/tests/record/files" \
        "$root"/tests/compatibility/*/files 2>log; then
        echo "$1: $(tail -n 1 log)"
    else
        tail -n 40 log
        echo "error: $1 failed; the input is in $PWD" >&2
        return 1
    fi
}
export -f fuzz
export root folder limit

targets=("$@")
((${#targets[@]} > 0)) || mapfile -t targets < <(basename -a "$folder"/bin/fuzz-* | cut -c 6-)
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "${targets[@]}" | xargs -n 1 -P "$jobs" bash -ec 'fuzz "$0"'
