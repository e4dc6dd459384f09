PYTHON ?= python3
BIN := .venv/bin
SYSTEM := @sh .packaging/system-packages

.PHONY: help run test lint app app-onefile installer test-app bench clean

help:
	@echo "make run          open Word Ladder"
	@echo "make test         run the tests"
	@echo "make lint         check style, types and layers"
	@echo "make app          build dist/WordLadder and an archive of it"
	@echo "make app-onefile  build a single file in dist/onefile"
	@echo "make installer    build the app, then a .deb or .dmg in dist/installers"
	@echo "make test-app     build the app and its installer, then test them"
	@echo "make bench        measure speed and memory"
	@echo "make clean        remove the builds"

run: .venv/has-app
	$(SYSTEM) run $(BIN)/python
	$(BIN)/python -m wordladder_gui $(ARGS)

test: .venv/has-tools
	$(SYSTEM) test $(BIN)/python
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache --no-logo

app: .venv/has-tools
	$(SYSTEM) app $(BIN)/python
	$(BIN)/python -m PyInstaller --noconfirm --clean --log-level ERROR build.spec

app-onefile: .venv/has-tools
	$(SYSTEM) app $(BIN)/python
	$(BIN)/python -m PyInstaller --noconfirm --clean --log-level ERROR \
		--distpath dist/onefile build.spec -- --onefile

installer: app
	$(SYSTEM) installer $(BIN)/python
	$(BIN)/python .packaging/make_installer.py

test-app: installer
	$(SYSTEM) test $(BIN)/python
	$(BIN)/python -m pytest tests/end_to_end -m frozen $(ARGS)

bench: .venv/has-tools
	$(SYSTEM) run $(BIN)/python
	$(BIN)/python -m tests.benchmarks $(ARGS)

clean:
	rm -rf build dist

# pip comes last into a new environment, so a half-made one is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Word Ladder needs Python 3.11 or later. Name one: make PYTHON=python3.12 run"; exit 1; }
	$(SYSTEM) run $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/pip
	@echo "Installing Qt and NumPy in .venv. This is needed only once."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-tools: pyproject.toml | $(BIN)/pip
	@echo "Installing Qt, NumPy and the development tools in .venv. This is needed only once."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/has-app
