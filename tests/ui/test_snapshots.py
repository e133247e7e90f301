"""Pictures of the main screens. `--snapshot-update` accepts a change."""

from datetime import date

import pytest

from racetui.career.season.generate import new_season
from racetui.career.season.storage import OpenSeason
from racetui.engine.journal import Rollers
from racetui.storage.saves.open_game import TABLE_TAG, start
from racetui.storage.settings import Theme
from racetui.ui.screens import menu
from racetui.ui.screens.daily import DailyScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.season.screen import season_screen
from tests.support import prepared
from tests.ui.support import playing, quick_app, until

SMALL, LARGE = (80, 24), (120, 40)


@pytest.fixture(autouse=True)
def _no_version_on_the_menu(monkeypatch):
    monkeypatch.setattr(menu, "__version__", "")


def under_way(track, answers):
    """An opening: a game in which the person has taken so many defaults."""

    def opening():
        opened = start(prepared(track), 1)
        for _ in range(answers):
            opened.game.run()
            opened.game.choose(opened.game.prompt().default)
        opened.game.run()
        return PlayScreen(opened)

    return opening


def showing(words, *keys):
    async def wait(pilot):
        await pilot.press(*keys)
        await until(pilot, words)

    return wait


@pytest.mark.parametrize(
    ("key", "words"),
    [("home", "Quick race"), ("n", "FIELD"), ("g", "Savvy"), ("p", "SKILL"), ("x", "Theme")],
    ids=["menu", "set-up", "garage", "characters", "settings"],
)
def test_from_the_menu(snap_compare, key, words):
    assert snap_compare(quick_app(), run_before=showing(words, key))


@pytest.mark.parametrize(
    "track",
    ["dust-bowl", "dust-bowl/2", "tanker-run", "tanker-run/2", "lantern-market", "last-bridge"],
    ids=lambda track: track.replace("/", "-"),
)
def test_playing(snap_compare, track):
    answers = 1 if track == "lantern-market" else 3  # It can be over in two rounds.
    assert snap_compare(quick_app(under_way(track, answers)), run_before=showing("Enter go"))


@pytest.mark.parametrize(
    ("size", "settings"),
    [(LARGE, {}), (SMALL, {"theme": Theme.LIGHT}), (SMALL, {"ascii": True})],
    ids=["large", "light", "ascii"],
)
def test_a_race_looking_otherwise(snap_compare, size, settings):
    app = quick_app(under_way("scrapyard/2", 4))
    app.change_settings(**settings)
    assert snap_compare(app, terminal_size=size, run_before=showing("Enter go"))


def test_why(snap_compare):
    app = quick_app(under_way("dust-bowl", 3))
    assert snap_compare(app, run_before=showing("Begin again", "w"))


def test_dice_at_a_table(snap_compare):
    app = quick_app(playing(rollers=Rollers.ALL, tags={TABLE_TAG: "yes"}))
    assert snap_compare(app, run_before=showing("roll for me", "0"))


def test_result(snap_compare):
    def opening():
        opened = start(prepared(first_seat="npc"), 1)
        opened.game.run()
        return PlayScreen(opened)

    assert snap_compare(quick_app(opening), run_before=showing("Result"))


def test_the_map_of_a_season(snap_compare, home):
    app = quick_app(lambda: season_screen(OpenSeason.begin(home, new_season(1))))
    assert snap_compare(app, run_before=showing("Where next?"))


def test_daily_race(snap_compare, home, monkeypatch):
    monkeypatch.setattr("racetui.career.daily.par", lambda day: 2)
    app = quick_app(lambda: DailyScreen(home, date(2026, 3, 14)))
    assert snap_compare(app, run_before=showing("finishes 2nd"))
