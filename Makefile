PYTHON ?= python3
BIN := .venv/bin
SOURCE := cli.py chronicle commands events projections

.PHONY: demo test lint

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

demo: .venv/installed
	$(BIN)/chronicle demo

test: .venv/installed
	$(BIN)/python -m compileall -q $(SOURCE)
	$(BIN)/pytest -q -n auto

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
