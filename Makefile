# Short names for the common jobs. CMake does the work.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all
all:
	@cmake -S . -B $(BUILD) --log-level=WARNING >/dev/null
	@cmake --build $(BUILD) --parallel $(JOBS)
