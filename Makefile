BIN := .venv/bin
READY := .venv/.installed
PYTHONS := $(PYTHON) python3 python3.14 python3.13 python3.12 python3.11 python
SUITABLE := import sys, ensurepip; sys.exit(sys.version_info < (3, 11))

CLAUDE_CODE_VERSION := 2.1.358
HOSTS := .hosts/claude-code/.installed-$(CLAUDE_CODE_VERSION)

.PHONY: demo test lint test-hosts bench docs

demo: $(READY)
	@$(BIN)/pua demo

test: $(READY)
	$(BIN)/pytest -q -n auto --maxprocesses 8

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(READY)
	PYTHONUTF8=1 $(BIN)/python -m pua.voice.catalogue > docs/mechanisms.md
	PYTHONUTF8=1 $(BIN)/python -m pua.hosts.features > docs/host-table.md

test-hosts: $(READY) $(HOSTS)
	$(BIN)/pytest -q -n auto --maxprocesses 4 tests/browser tests/real_hosts

# ONLY="hooks engine" runs a subset. CORPUS=DIR adds the detector scores.
bench: $(READY) $(if $(ONLY),$(if $(filter host,$(ONLY)),$(HOSTS)),$(HOSTS))
	@$(BIN)/python -m bench $(ONLY) $(if $(CORPUS),--corpus "$(CORPUS)")

$(BIN)/python:
	@for python in $(PYTHONS); do \
		if "$$python" -c '$(SUITABLE)' 2>/dev/null; then exec "$$python" -m venv .venv; fi; \
	done; \
	echo "pua needs Python 3.11 or newer with venv (on Debian and Ubuntu: apt install python3-venv)." >&2; \
	echo "To name an interpreter: make PYTHON=/path/to/python" >&2; \
	exit 1

$(READY): pyproject.toml | $(BIN)/python
	@echo "Installing pua into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

.hosts/claude-code/.installed-%:
	@command -v npm >/dev/null || { echo "Installing Claude Code needs Node.js and npm." >&2; exit 1; }
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund @anthropic-ai/claude-code@$*
	@rm -f $(@D)/.installed-*
	@touch $@
