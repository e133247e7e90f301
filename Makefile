# Needs only Python 3.11+ and make. Without uv on the PATH, a private copy goes into .tools/.
PYTHON ?= python3
UV := $(shell uv --version >/dev/null 2>&1 && command -v uv || echo .tools/bin/uv)
RUN := $(UV) run --frozen --quiet

# Many tests start the program, and should not each compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-exhaustive test-browser lint check-wheel check-lowest check-newest

play: $(UV)
	@$(RUN) --no-dev racetui

# More processes than two cores can run, since many tests wait for a server.
test: $(UV)
	$(RUN) pytest -q -n 4 --dist worksteal -m "not exhaustive"

test-exhaustive: $(UV)
	$(RUN) pytest -q -n 2 --dist worksteal -m exhaustive

# Plays in each browser whose WebDriver is on the PATH, or in those that BROWSERS names.
test-browser: $(UV)
	$(RUN) pytest -q tests/browser

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict racetui
	$(RUN) lint-imports

check-wheel: $(UV)
	$(RUN) python tools/check_install.py

check-lowest: $(UV)
	$(RUN) python tools/check_versions.py lowest

# NEW_PYTHON is a version or a path.
NEW_PYTHON ?= 3.14
check-newest: $(UV)
	$(RUN) python tools/check_versions.py newest --python $(NEW_PYTHON)

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
