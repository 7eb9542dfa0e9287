PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-long check wheel frozen bench pictures

run: .venv/installed
	$(BIN)/warledger serve

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -m "not long"

test-long: .venv/installed-dev
	$(BIN)/pytest -n auto -m long

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/warledger makemigrations --check --dry-run

wheel: .venv/installed-dev
	rm -rf dist
	$(BIN)/python -m build
	$(BIN)/python .ci/installed.py dist/*.whl

frozen: .venv/installed-dev
	$(BIN)/python -m tests.frozen.remake

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks
	$(BIN)/python -m benchmarks.hosting history
	$(BIN)/python -m benchmarks.hosting memory
	$(BIN)/python -m benchmarks.hosting rush

pictures: .venv/installed-dev
	$(BIN)/python -m tests.browser.pictures

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@
