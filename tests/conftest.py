import gc
import signal

import pytest
from hypothesis import settings

from racetui.storage.paths import Home

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SLOWEST = "test_every_key_on_every_screen_stays_within_the_visit"


def pytest_configure():
    """Lets tests press Ctrl+C in a background job, whose children would inherit "ignore"."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Starts the slowest test first, and spares the collector all that the tests have imported."""
    items.sort(key=lambda item: item.name != SLOWEST)
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own, and the same kind of terminal."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("RACETUI_HOME", str(tmp_path / "home"))
    return Home(tmp_path / "home")
