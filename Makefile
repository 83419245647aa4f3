# Aliases for the headword command, each of which first sets up .venv if need be.
# Options go into ARGS:  make site ARGS="--no-pdf --explain"
PYTHON ?= python3
BIN := .venv/bin
COMMAND := $(firstword $(MAKECMDGOALS))
.DEFAULT_GOAL := site
# The libraries in .venv are compiled on first use, which must not be repeated at every start.
unexport PYTHONDONTWRITEBYTECODE

KEYS := $(wordlist 2,$(words $(MAKECMDGOALS)),$(MAKECMDGOALS))
PLAIN := site book check verify serve schema clean
TARGETS := $(PLAIN) lsp mcp setup test test-site lint bench
# The words after these commands are theirs, even one that is spelled like a target.
WITH_KEYS := entry cite new rename confirm diff archive export init import
# "make book mean" is a handout, and "make book check" two commands.
WITH_KEYS += $(if $(filter-out $(TARGETS),$(KEYS)),book)

ifneq ($(filter $(COMMAND),$(WITH_KEYS)),)
.PHONY: $(MAKECMDGOALS)
.SILENT: # or a key called "entry" earns a "Nothing to be done"
$(COMMAND): .venv/installed
	@$(BIN)/headword $(COMMAND) $(KEYS) $(ARGS)
$(filter-out $(COMMAND),$(sort $(KEYS))):
	@:
else
.PHONY: $(TARGETS)
$(PLAIN): .venv/installed
	@$(BIN)/headword $@ $(ARGS)
lsp mcp: %: .venv/installed-%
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
