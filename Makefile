# Aliases for the headword command, each of which first sets up .venv if need be.
# Options go into ARGS:  make site ARGS="--no-pdf --explain"
PYTHON ?= python3
BIN := .venv/bin
COMMAND := $(firstword $(MAKECMDGOALS))
.DEFAULT_GOAL := site
# The libraries in .venv are compiled on first use, which must not be repeated at every start.
unexport PYTHONDONTWRITEBYTECODE

ifneq ($(filter $(COMMAND),entry cite new),)
# The words after these commands are keys, even one that is spelled like a target.
KEYS := $(wordlist 2,$(words $(MAKECMDGOALS)),$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS)
.SILENT: # or a key called "entry" earns a "Nothing to be done"
$(COMMAND): .venv/installed
	@$(BIN)/headword $(COMMAND) $(KEYS) $(ARGS)
$(filter-out $(COMMAND),$(sort $(KEYS))):
	@:
else
.PHONY: site book check verify serve clean setup test test-site lint bench
site book check verify serve clean: .venv/installed
	@$(BIN)/headword $@ $(ARGS)
setup: .venv/installed
test: .venv/installed-test
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder $(ARGS)
test-site: .venv/installed-test
	$(BIN)/pytest -m whole_site tests/dictionary $(ARGS)
lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
bench: .venv/installed-bench
	$(BIN)/python scripts/benchmark.py $(ARGS)
endif

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "headword needs Python 3.11 or later: try make PYTHON=python3.11")'
	@$(PYTHON) scripts/install.py
	@touch $@

.venv/installed-%: .venv/installed
	@echo "Adding the $* tools" >&2
	@$(BIN)/python scripts/install.py $*
	@touch $@
