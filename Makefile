PYTHON ?= python3
BIN := .venv/bin
SOURCE := cli.py chronicle commands events projections ui

.PHONY: demo test lint soak bench compiled

demo: .venv/installed
	$(BIN)/chronicle demo

test: compiled
	.ci/need chromium epubcheck git WebKitWebDriver=webkit2gtk-driver xvfb-run=xvfb xauth
	$(BIN)/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: compiled
	SOAK=1 $(BIN)/pytest -q -s tests/durability tests/test_corrected_campaigns.py tests/ui/web/test_orders.py

bench: compiled
	.ci/need ledger
	$(BIN)/python -m bench $(ONLY)

# As an installed program is, whatever PYTHONDONTWRITEBYTECODE says.
compiled: .venv/installed-dev
	$(BIN)/python -m compileall -q $(SOURCE)

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
