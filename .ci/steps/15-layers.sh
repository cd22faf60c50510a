# Includes point one way. A folder of lib/ may include itself and those on the lines above it.
layers='
platform
board
game
pattern record batch
movegen tree
eval
threat
search
engine
'

rank() {
    grep -n -w -- "$1" <<<"$layers" | cut -d: -f1 || fail "give lib/$1 a place in ${BASH_SOURCE[0]}"
}

# The compiler's own list of headers shows what a file reaches by any path or spelling.
configure gcc gcc
reached=$(python3 - "$BUILD/gcc/compile_commands.json" <<'END'
import json, os, re, subprocess, sys

for unit in json.load(open(sys.argv[1])):
    source = os.path.relpath(unit["file"])
    if source.startswith(("lib/", "examples/")):
        command = re.sub(r" -o \S+ -c ", " -MM ", unit["command"])
        rule = subprocess.check_output(command, shell=True, cwd=unit["directory"], text=True)
        for header in rule.replace("\\\n", " ").split()[2:]:
            print(source, os.path.relpath(os.path.realpath(header)))
END
)
[[ $reached == *lib/search/* ]] || fail "the compiler listed no headers"

# A header that only higher layers include is held to its own layer too.
reached+=$'\n'$(project_files ':(glob)lib/*/*.h' | xargs grep -H '^#include ".*/' |
    sed -E 's|:#include "(.*)"| lib/\1|')

while read -r source header; do
    IFS=/ read -r own_top layer _ <<<"$source"
    IFS=/ read -r used_top used _ <<<"$header"
    if [[ $used_top == include || $own_top/$used_top == examples/examples ]]; then
        continue
    fi
    [[ $own_top/$used_top == lib/lib ]] || fail "$source reaches $header, outside its own folder and include/"
    [[ $used == "$layer" ]] && continue
    own_rank=$(rank "$layer")
    used_rank=$(rank "$used")
    ((used_rank < own_rank)) || fail "$source reaches $header, which is not in a lower layer"
done <<<"$reached"
