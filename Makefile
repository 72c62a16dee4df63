# Short names for the common jobs. CMake does the work.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory
CONFIGURE = cmake -S . -B $(BUILD) $(CMAKE_FLAGS) >/dev/null
COMPILE = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all demo test test-all test-toolchains test-browsers web bench package clean

# The only job that installs nothing.
all:
	@$(CONFIGURE) -DTOPPLE_TESTS=OFF -DTOPPLE_BENCH=OFF
	@$(COMPILE)

demo:
	@scripts/install-packages demo
	@echo "Building $(BUILD)/topple"
	@$(MAKE) all >/dev/null
	@scripts/demo $(BUILD)/topple

test:
	@scripts/install-packages test
	@$(MAKE) -s node_modules
	@$(CONFIGURE) -DTOPPLE_TESTS=ON
	@$(COMPILE)
	@$(COMPILE) --target web
	@scripts/check-messages
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error -LE slow
	@echo "Skipped, for make test-all: the slow tests, which judge hundreds of solutions."
	@echo "Skipped, for make test-browsers: the page's slower tests, and the page in Firefox."

test-all: test
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error -L slow

test-browsers: export TOPPLE_BUILD = $(BUILD)
test-browsers: export TOPPLE_EXTRA_TESTS = 1
test-browsers: web
	@scripts/install-packages browsers
	@node --test --test-concurrency=1 tests/web/*_test.js tests/web/samples.js
	@TOPPLE_BROWSER=firefox node --test --test-concurrency=1 tests/web/*_test.js

test-toolchains:
	@scripts/install-packages test
	@$(CONFIGURE) -DTOPPLE_TESTS=ON
	@$(COMPILE) --target topple_main
	@scripts/test-toolchains $(BUILD)

web:
	@scripts/install-packages web
	@$(MAKE) -s node_modules
	@$(CONFIGURE)
	@$(COMPILE) --target topple_main web
	@echo "Open $(BUILD)/topple.html, or run $(BUILD)/topple play"

bench:
	@scripts/install-packages bench
	@$(CONFIGURE) -DTOPPLE_BENCH=ON
	@$(COMPILE) --target benchmarks >/dev/null
	@python3 -B bench/run.py $(BUILD) $(ONLY)
	@$(if $(OLDER)$(if $(ONLY),,all),python3 -B bench/check_speed.py $(BUILD)/topple $(or $(OLDER),-) $(ROWS))

package:
	@scripts/install-packages package
	@$(MAKE) all web
	@cd $(BUILD) && cpack

node_modules: package-lock.json
	@echo "Installing the page's build and test tools into node_modules, with npm"
	@npm ci --no-audit --no-fund --loglevel=error
	@touch $@

clean:
	rm -rf $(BUILD) build-*
