# The build for targets that have no threads.
configure no-threads gcc -DGOMOKU_THREADS=OFF
cmake --build "$BUILD/no-threads" --target test-platform test-search test-examples
[[ $(nm "$BUILD/no-threads/lib/libgomoku.a") != *pthread* ]] || fail "the library uses threads"
ctest --test-dir "$BUILD/no-threads" --output-on-failure --no-tests=error -R '^(platform|search|examples)$'
