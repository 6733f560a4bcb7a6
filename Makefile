PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint bench pictures clean

build: .venv/installed
	$(BIN)/hitloc build

test: .venv/installed-test
	$(BIN)/python tests/browser.py
	$(BIN)/pytest

lint: .venv/installed-test
	$(BIN)/ruff check . generated/python
	$(BIN)/ruff format --check generator tests benchmarks docs/pictures.py
	$(BIN)/mypy --strict generator
	$(BIN)/mypy --strict generated/python/hit_tables
	$(BIN)/black --check --quiet generated/python/hit_tables

bench: build .venv/installed-bench
	$(BIN)/python -m compileall -q generator
	$(BIN)/python benchmarks/run.py $(ROWS)

pictures: build .venv/installed-test
	$(BIN)/python tests/browser.py
	PYTHONPATH=tests $(BIN)/python docs/pictures.py

clean:
	rm -rf .venv build generated/cards *.egg-info

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@
