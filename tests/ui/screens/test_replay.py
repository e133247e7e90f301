"""The saved-games screen, and replay on screen, in plain lines and in Markdown."""

import subprocess

import pytest
from markdown_it import MarkdownIt

from racetui.engine import review
from racetui.engine.events import Weight
from racetui.engine.lineup import Slot
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume, start
from racetui.text.markdown_report import report_lines
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.replay import ReplayScreen
from racetui.ui.screens.saved_games import SavedScreen
from tests.support import RACETUI, SHIPPED, prepared
from tests.ui.support import running, screen_text, until

AWKWARD = "*a|b* <i>[x](y)</i> `@z`"


def saved(to, ready=None):
    """The path of a game played as far as it goes without a person."""
    with start(ready or prepared("lantern-market", "npc"), 1, to) as opened:
        opened.game.run()
    return opened.file.path


async def test_a_replay_steps_both_ways_without_the_rules(home, monkeypatch):
    save = load_save(saved(home))
    for rule in ("turn", "view", "narrate", "start"):
        monkeypatch.setattr(type(save.mode), rule, None)
    async with running(lambda: ReplayScreen(save)) as pilot:
        screen = pilot.app.screen
        await pilot.press("down", "down")
        assert screen.playback.view == save.journal.checkpoints()[2].view
        await pilot.press("right")
        here = (screen.position, screen.playback.view)
        await pilot.press("right")
        assert screen.position > here[0]
        await pilot.press("left")
        assert (screen.position, screen.playback.view) == here
        await pilot.press("end", "left", "space")
        await until(pilot, "The end")
        assert screen.playback.view == save.journal.view_after()


async def test_a_replay_shows_its_keys_for_highlights_and_jumps_between_them(home):
    save = load_save(saved(home, prepared("dust-bowl", "npc")))
    entries = enumerate(save.journal.entries, 1)
    dramatic = [n for n, each in entries if any(b.weight is Weight.DRAMATIC for b in each.beats)]
    async with running(lambda: ReplayScreen(save)) as pilot:
        assert "[ ] highlight" in screen_text(pilot.app)
        await pilot.press("]", "]")
        assert pilot.app.screen.position == dramatic[1]
        await pilot.press("[")
        assert pilot.app.screen.position == dramatic[0]


async def test_saved_games_are_listed_resumed_and_deleted(home):
    finished, unfinished = saved(home), saved(home, prepared())
    async with running(SavedScreen) as pilot:
        screen = pilot.app.screen
        await until(pilot, "Three-roll chase")
        if screen.games[0].finished:
            await pilot.press("down")
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, PlayScreen)
        assert pilot.app.screen.session.opened.file.path == unfinished
        await pilot.press("q", "d", "n")
        assert unfinished.exists()
        with resume(unfinished):
            await pilot.press("d", "y")
            assert unfinished.exists()
        await pilot.press("d", "y")
        assert list(home.saves.iterdir()) == [finished]
        assert "Dust Bowl" not in screen_text(pilot.app)
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, ReplayScreen)


def test_a_report_shows_names_as_text_and_charts_every_turn(home):
    ready = prepared()
    odd = ready.entrants[0].sheet.model_copy(update={"name": AWKWARD})
    request = Request(slots=[Slot(odd), Slot("wasp")], laps=1, first_seat="npc")
    save = load_save(saved(home, prepare(SHIPPED, request)))

    tokens = MarkdownIt().enable("table").parse("\n".join(report_lines([save])))

    inline = [part for token in tokens for part in token.children or ()]
    assert {part.type for part in inline} == {"text", "strong_open", "strong_close"}
    assert AWKWARD in [part.content for part in inline]
    leaders = [point.view.standings()[0].who for point in review.charted(save.journal)]
    lines = list(report_lines([save]))
    first_place = lines[lines.index("## Lap chart") + 4]
    assert first_place.replace("*", "").replace("|", " ").split() == ["1", *leaders]


@pytest.mark.parametrize(
    ("flags", "status", "expected"),
    [
        (["--text"], 0, "== Round 1 =="),
        (["--markdown"], 0, "# Lantern Market"),
        ([], 2, "Add --text or --markdown"),
        (["--text", "--markdown"], 2, "either --text or --markdown"),
        (["missing.jsonl", "--text"], 1, "missing.jsonl"),
    ],
)
def test_the_command_prints_the_latest_game_or_says_why_not(home, flags, status, expected):
    path = saved(home)
    before = path.read_bytes()
    done = subprocess.run([RACETUI, "replay", *flags], capture_output=True, text=True, check=False)
    assert done.returncode == status
    assert expected in (done.stderr if status else done.stdout)
    assert path.read_bytes() == before
