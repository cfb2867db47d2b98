# make run                  the scripted players, which need no model
# make run MODEL=openai/NAME [BASE_URL=URL] [AGENT=react] [TASKS=smoke] [OUT=DIR] [ARGS=...]
# make test
# make lint

PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
option = $(if $(2),--$(1) '$(2)')

.PHONY: run test lint

run: .venv/installed
ifdef MODEL
	@$(BIN)/loopgauge run --model '$(MODEL)' $(call option,base-url,$(BASE_URL)) \
		$(call option,agent,$(AGENT)) $(call option,tasks,$(TASKS)) $(call option,out,$(OUT)) $(ARGS)
else
	@$(BIN)/loopgauge calibrate --tasks '$(or $(TASKS),smoke)' $(ARGS)
	@echo "or, from this folder:     make run MODEL=openai/NAME [BASE_URL=URL]"
endif

test: .venv/installed-dev
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4 $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml constraints.txt
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed. Name it: make PYTHON=PATH"; exit 1; }
	@echo "Installing into .venv ..."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@touch $@

.venv/installed-dev: .venv/installed
	@$(INSTALL) -e '.[dev]'
	@touch $@
