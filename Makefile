# Short cuts over CMake. Each target first installs the packages that it lacks.
BUILD ?= build
PORT ?= 8000
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
VENV ?= build/venv
FUZZ_SECONDS ?= 600
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING -DBUILD_TESTING=$(1) $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all configure play bench test tools declarations docs wasm web node-tools npm test-web clean
.PHONY: single love compile-macos compile-freebsd coverage fuzz test-windows test-arm64 test-x86-32

all: configure
	$(compile)

configure:
	@.ci/install-packages build
	$(call configure,OFF)

play: configure
	$(compile) --target gomoku
	$(BUILD)/bin/gomoku play $(ARGS)

bench: configure
	$(compile) --target gomoku-bench
	$(BUILD)/bin/gomoku-bench $(ARGS)

test: tools
	$(call configure,ON) -DGOMOKU_TEST_PYTHON="$(abspath $(VENV))/bin/python"
	$(compile)
	ctest --test-dir $(BUILD) --output-on-failure --no-tests=error $(ARGS)

# What the tests need: Debian's packages, and Python's in an environment of their own.
tools:
	@.ci/install-packages build test
	@cmp -s tests/python/requirements.txt $(VENV)/requirements.txt || { \
	    echo "Installing Python packages into $(VENV)" && python3 -m venv --clear $(VENV) && \
	    $(VENV)/bin/pip install --quiet --disable-pip-version-check --no-compile \
	        --requirement tests/python/requirements.txt && \
	    cp tests/python/requirements.txt $(VENV); }

declarations: tools
	$(VENV)/bin/python lib/bindings/generate.py

single: configure
	@.ci/install-packages single
	$(compile) --target gomoku-single
	@echo "Copy gomoku.c and gomoku.h from $(BUILD)/single"

love: configure
	@.ci/install-packages love
	$(compile) --target gomoku-love
	love $(BUILD)/love/gomoku.love

docs:
	@.ci/install-packages docs
	mkdir -p $(BUILD)
	GOMOKU_DOCS=$(BUILD)/docs doxygen docs/Doxyfile
	@echo "Open $(BUILD)/docs/html/index.html"

wasm:
	@.ci/install-packages build web
	emcmake cmake -S . -B $(BUILD)/wasm --log-level=WARNING -DBUILD_TESTING=OFF \
		-DGOMOKU_THREADS=OFF $(CMAKE_FLAGS)
	cmake --build $(BUILD)/wasm --parallel $(JOBS) --target gomoku-js gomoku-web gomoku-bench

web: wasm
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(BUILD)/wasm/web

node-tools:
	@.ci/install-packages npm
	npm --prefix tests/web ci --no-audit --no-fund

npm: wasm node-tools
	tests/web/node_modules/.bin/tsc --project lib/bindings/js --outDir $(BUILD)/wasm/npm/types
	rm -f $(BUILD)/libgomoku-*.tgz
	cd $(BUILD) && npm pack --loglevel=warn ./wasm/npm

test-web: npm
	@.ci/install-packages test-web
	GOMOKU_BUILD=$(abspath $(BUILD)) npm --prefix tests/web test

test-windows test-arm64 test-x86-32: test-%:
	@.ci/install-packages build $@
	tests/platforms/run.sh $* $(BUILD)/$*

compile-macos compile-freebsd: compile-%:
	@.ci/install-packages build compile
	tests/platforms/compile.sh $* $(BUILD)/$*

fuzz:
	@.ci/install-packages build fuzz
	tests/fuzz/run.sh $(BUILD)/fuzz -max_total_time=$(FUZZ_SECONDS) $(ARGS)

# The counters are atomic because threads that race on them leave counts that gcovr refuses.
coverage:
	@.ci/install-packages build test coverage
	CC=gcc cmake -S . -B $(BUILD)/coverage --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug \
		-DCMAKE_C_FLAGS='-O1 -fno-inline --coverage -fprofile-update=atomic'
	cmake --build $(BUILD)/coverage --parallel $(JOBS)
	find $(BUILD)/coverage -name '*.gcda' -delete
	ctest --test-dir $(BUILD)/coverage --output-on-failure --no-tests=error
	gcovr --filter lib/ --fail-under-line 95 $(BUILD)/coverage/lib

clean:
	rm -rf $(BUILD)
