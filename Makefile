# make run                  the scripted players, which need no model
# make run MODEL=openai/NAME [BASE_URL=URL] [AGENT=react] [TASKS=smoke] [OUT=DIR] [ARGS=...]
# make test
# make lint
# make bench DATA=DIR        against the peers; see docs/performance.md

PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
option = $(if $(2),--$(1) '$(2)')

.PHONY: run test lint bench

run: .venv/installed
ifdef MODEL
	@$(BIN)/loopgauge run --model '$(MODEL)' $(call option,base-url,$(BASE_URL)) \
		$(call option,agent,$(AGENT)) $(call option,tasks,$(TASKS)) $(call option,out,$(OUT)) $(ARGS)
else
	@$(BIN)/loopgauge calibrate --tasks '$(or $(TASKS),smoke)' $(ARGS)
	@echo "or, from this folder:     make run MODEL=openai/NAME [BASE_URL=URL]"
endif

test: .venv/installed-dev
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4 -m 'not slow' $(ARGS)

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

bench: .venv/installed-dev .venv-peers/installed
	@test -n "$(DATA)" || { echo "Name the datasets' folder: make bench DATA=DIR"; exit 1; }
	$(BIN)/python benchmarks/humaneval.py --data '$(DATA)'
	$(BIN)/python benchmarks/plus.py --data '$(DATA)'
	$(BIN)/python benchmarks/apps_memory.py
	$(BIN)/python benchmarks/episodes.py
	$(BIN)/python benchmarks/kernel_start.py
	$(BIN)/python benchmarks/workspaces.py
	$(BIN)/python benchmarks/agents.py
	$(BIN)/python benchmarks/complexity.py
	$(BIN)/python benchmarks/concurrency.py
	$(BIN)/python benchmarks/scale.py
	$(BIN)/python benchmarks/kills.py
	$(BIN)/python benchmarks/page.py
	$(BIN)/python benchmarks/replay_step.py
	$(BIN)/python benchmarks/long_episode.py
	$(BIN)/python benchmarks/grade_memory.py --data '$(DATA)'

# EvalPlus goes without the model packages that it asks for: its evaluator needs only these.
.venv-peers/installed: Makefile
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet human-eval==1.0.3 inspect-ai==0.3.298 \
		appdirs numpy psutil rich tempdir termcolor tqdm tree-sitter tree-sitter-python wget
	.venv-peers/bin/pip install --quiet --no-deps evalplus==0.3.1
	@touch $@
