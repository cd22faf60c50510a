# The LÖVE example under the real LÖVE, away from the checkout, in each way that a game is shipped.
.ci/install-packages love test-love
configure gcc gcc
cmake --build "$BUILD/gcc" --target gomoku-love
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset GOMOKU_LIBRARY LUA_PATH LUA_CPATH
game="$scratch/a game?"
cp -r "$BUILD/gcc/love" "$game"
zip --quiet --junk-paths "$game/gomoku.love" tests/love/conf.lua
cd "$scratch" || exit

play() {
    HOME=$scratch xvfb-run --auto-servernum "$@"
}

play love "$game/gomoku.love" | grep wins

cat "$(command -v love)" "$game/gomoku.love" >"$game/fused"
chmod +x "$game/fused"
play "$game/fused" | grep wins

mkdir folder
(cd folder && cmake -E tar xf "$game/gomoku.love")
mv "$game/libgomoku.so" folder
play love folder | grep wins

# Where the system has its own copy of the library, nothing is missing.
if ! luajit -e 'require("ffi").load("gomoku")' 2>/dev/null; then
    [[ $(play love "$game/gomoku.love") == *'put libgomoku.so beside the game'* ]] ||
        fail "a missing library is not explained"
fi
