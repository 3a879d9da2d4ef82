PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: demo test test-long bench lint format docs check-install setup

demo: setup
	@$(BIN)/mobwright demo

test: setup
	cargo test --locked --quiet
	$(BIN)/pytest --numprocesses auto -m "not long"

test-long: setup
	$(BIN)/pytest --numprocesses auto -m long

# ONLY names some of the subjects, as in `make bench ONLY=crowd`.
bench: setup
	$(BIN)/python -m benchmarks $(ONLY)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	PYO3_PYTHON=$(abspath $(BIN)/python) cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo fmt --check

format: setup
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cargo fmt

docs: setup
	$(BIN)/python scripts/write_reference.py

check-install: setup
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python scripts/check_install.py

# uv rebuilds the Rust core when one of its files has changed.
setup: $(UV)
	@$(UV) sync --locked --quiet --python .tools/bin/python

$(UV):
	@echo "Setting up; the first build of the Rust core takes about a minute." >&2
	@$(PYTHON) -m venv .tools
	@.tools/bin/pip install --quiet --disable-pip-version-check "uv>=0.13,<0.14"
