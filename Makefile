BIN := .venv/bin
READY := .venv/.installed
PYTHONS := $(PYTHON) python3 python3.14 python3.13 python3.12 python3.11 python
SUITABLE := import sys, ensurepip; sys.exit(sys.version_info < (3, 11))
# The server and its locks. Windows never reaches those calls, but by a test that mypy cannot follow.
UNIX_SIDE := runtime/(address|client|health|lifecycle|server)\.py|store/waiting\.py

HOST_TESTS := tests/browser tests/packaging tests/real_hosts
CLAUDE_CODE_VERSION := 2.1.358
HOSTS := .hosts/claude-code/.installed-$(CLAUDE_CODE_VERSION)
CODEX_VERSION := 0.177.4
HOSTS += .hosts/codex/.installed-$(CODEX_VERSION)
GEMINI_VERSION := 0.72.0
HOSTS += .hosts/gemini/.installed-$(GEMINI_VERSION)
DSH_VERSION := 0.2.1rc2
HOSTS += .hosts/dsh/.installed-$(DSH_VERSION)
OPENCODE_VERSION := 1.19.5
HOSTS += .hosts/opencode/.installed-$(OPENCODE_VERSION)

.PHONY: demo test lint test-hosts bench fit stress docs

demo: $(READY)
	@$(BIN)/pua demo

test: $(READY)
	$(BIN)/pytest -q -n auto --maxprocesses 8

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32 --follow-imports silent --exclude '$(UNIX_SIDE)'
	$(BIN)/lint-imports

docs: $(READY)
	PYTHONUTF8=1 $(BIN)/python -m pua.voice.catalogue > docs/mechanisms.md
	PYTHONUTF8=1 $(BIN)/python -m pua.hosts.features > docs/host-table.md

# Only a `HostTimeout` is tried again, and the summary lists each such test as RERUN. Any other failure may be ours.
test-hosts: $(READY) $(HOSTS)
	$(BIN)/pytest -q -n auto --maxprocesses 4 -rfER --reruns 1 --only-rerun '^HostTimeout' $(HOST_TESTS)

# ONLY="hooks engine" runs a subset. CORPUS=DIR adds the detector scores.
bench: $(READY) $(if $(ONLY),$(if $(filter host,$(ONLY)),$(HOSTS)),$(HOSTS))
	@$(BIN)/python -m bench $(ONLY) $(if $(CORPUS),--corpus "$(CORPUS)")

# Rewrites src/pua/weights/*.json.
fit: $(READY)
	@$(BIN)/python -m fitting "$(CORPUS)"

# 32 sessions and 100,000 events, while the server is killed at random. It takes minutes, and needs Linux.
stress: $(READY)
	@$(BIN)/python -m bench.stress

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

.hosts/gemini/.installed-%:
	@command -v npm >/dev/null || { echo "Installing Gemini CLI needs Node.js 20 and npm." >&2; exit 1; }
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund --ignore-scripts @google/gemini-cli@$*
	@rm -f $(@D)/.installed-*
	@touch $@

.hosts/codex/.installed-%:
	@command -v npm >/dev/null || { echo "Installing Codex needs Node.js and npm." >&2; exit 1; }
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund --ignore-scripts @openai/codex@$*
	@rm -f $(@D)/.installed-*
	@touch $@

# DSH's plugin manager runs pnpm.
.hosts/dsh/.installed-%: | $(BIN)/python
	$(BIN)/python -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check deepseek-harness-sdk==$*
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund --ignore-scripts pnpm@10.18.0
	@rm -f $(@D)/.installed-*
	@touch $@

# OpenCode's install script puts its binary in place.
.hosts/opencode/.installed-%:
	@command -v npm >/dev/null || { echo "Installing OpenCode needs Node.js and npm." >&2; exit 1; }
	npm install --prefix $(@D) --no-save --no-package-lock --no-audit --no-fund opencode-ai@$*
	@rm -f $(@D)/.installed-*
	@touch $@
