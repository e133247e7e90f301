# Needs only Python 3.11+ and make. Without uv on the PATH, a private copy goes into .tools/.
PYTHON ?= python3
UV := $(shell uv --version >/dev/null 2>&1 && command -v uv || echo .tools/bin/uv)
RUN := $(UV) run --frozen --quiet

# Many tests start the program, and should not each compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-exhaustive test-browser test-new-python lint check-wheel check-lowest

play: $(UV)
	@$(RUN) --no-dev racetui

# More processes than two cores can run, since many tests wait for a server.
test: $(UV)
	$(RUN) pytest -q -n 4 --dist worksteal -m "not exhaustive"

test-exhaustive: $(UV)
	$(RUN) pytest -q -n 2 --dist worksteal -m exhaustive

# Needs Chromium: on the PATH as chromium, or named in CHROMIUM.
test-browser: $(UV)
	$(RUN) pytest -q tests/browser

# The server shares more memory on Python 3.12 and 3.13. NEW_PYTHON is a version or a path.
NEW_PYTHON ?= 3.13
test-new-python: $(UV)
	UV_PROJECT_ENVIRONMENT=.tools/new-python $(RUN) --python $(NEW_PYTHON) \
		pytest -q -n 4 tests/server/test_shared_memory.py tests/server/test_rooms.py

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict racetui
	$(RUN) lint-imports

check-wheel: $(UV)
	$(RUN) python tools/check_install.py

check-lowest: $(UV)
	$(RUN) python tools/check_lowest_versions.py

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
