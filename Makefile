PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo site test test-windows sweep lint bench catalogues manual pictures clean

demo: .venv/.product
	$(BIN)/facilitator demo

site: .venv/.product
	$(BIN)/python -m scripts.site

test: .venv/.dev
	$(BIN)/pytest --numprocesses auto

test-windows: | $(BIN)/python
	$(BIN)/python -m scripts.wine $(TESTS)

sweep: .venv/.dev .venv/.sweep
	$(BIN)/pytest --numprocesses auto -m sweep

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench
	$(BIN)/python -m benchmarks

catalogues: .venv/.product
	$(BIN)/python -m scripts.catalogues

manual: .venv/.product
	$(BIN)/python -m facilitator.files.schemas
	$(BIN)/python -m scripts.manual

pictures: .venv/.dev
	$(BIN)/python -m scripts.pictures
	$(BIN)/python -m scripts.site sample

clean:
	rm -rf .venv build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/.dev .venv/.bench .venv/.sweep: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[$*]'
	touch $@
