# The engine's threaded tests under the thread sanitizer, which fails them on any report.
configure threads clang -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS='-O1 -fsanitize=thread'
cmake --build "$BUILD/threads" --target gomoku_static
clang -g -fsanitize=thread -DGOMOKU_THREADS=1 -Itests/in_process -Itests -Ilib -Iinclude \
    tests/in_process/runner.c tests/search/{searching,test_threads,test_concurrency,test_tasks}.c \
    tests/support/{boards,check,counting_allocator}.c \
    "$BUILD/threads/lib/libgomoku.a" -o "$BUILD/threads/test-threads"
timeout 300 "$BUILD/threads/test-threads"
