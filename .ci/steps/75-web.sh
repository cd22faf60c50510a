# The JavaScript package and the web page: the WebAssembly signature, tests, lint and types.
make test-web BUILD="$BUILD" CMAKE_FLAGS=-DGOMOKU_WERROR=ON
npm --prefix tests/web run lint
