"""The players' screen, and the report that leaves out the same secrets."""

import re
import subprocess
from dataclasses import replace
from itertools import takewhile
from random import Random

import pytest

from racetui.engine.journal import Chosen, Rolled, Rollers
from racetui.session.follower import Follower
from racetui.session.lookout import Lookout
from racetui.session.miniatures import Miniatures
from racetui.storage.saves.checksum import RunningCrc
from racetui.storage.saves.loading import load_recording
from racetui.storage.saves.open_game import TABLE_TAG, resume, start
from racetui.text.markdown_report import report_lines
from racetui.ui.screens.play.hand_over import HandOverScreen
from racetui.ui.screens.watch import players_screen
from tests.support import RACETUI, answer_at_random, prepared
from tests.ui.support import running, screen_text, until

every_mode = pytest.mark.parametrize(
    "track", ["dust-bowl", "tanker-run", "lantern-market", "fish-market"]
)


def begun(track, path, answers=2, **options):
    opened, random = start(prepared(track), 3, path, **options), Random(1)
    opened.game.run()
    for _ in range(answers):
        if not opened.game.result:
            answer_at_random(opened.game, random)
    return opened


def finished(track, path):
    with begun(track, path, answers=1000):
        return load_recording(path)


def events(journal):
    return [beat.event for entry in journal.entries for beat in entry.beats]


@every_mode
def test_it_follows_answers_an_undo_a_quit_and_a_resume_and_changes_nothing(track, tmp_path):
    path = tmp_path / "game.jsonl"
    with begun(track, path) as opened:
        follower = Follower(path)
        answer_at_random(opened.game, Random(2))
        assert not follower.poll()
        assert events(follower.journal) == events(opened.game.journal)
        opened.game.undo()
        assert follower.poll()
        assert events(follower.journal) == events(opened.game.journal)
    path.rename(tmp_path / "away")
    assert not follower.poll()
    (tmp_path / "away").rename(path)
    with resume(path) as opened:
        while not opened.game.result:
            answer_at_random(opened.game, Random(3))
    before = path.read_bytes()
    follower.poll()
    assert follower.journal.result.headline == opened.game.result.headline
    assert path.read_bytes() == before


@every_mode
def test_npcs_pools_and_reasons_are_left_out_and_peoples_dice_are_kept(track, tmp_path):
    whole = finished(track, tmp_path / "game.jsonl").journal.entries
    public = Follower(tmp_path / "game.jsonl").journal.entries
    assert any(each.grounds for each in whole if isinstance(each, Chosen))
    assert not any(each.grounds for each in public if isinstance(each, Chosen))
    for told, shown in zip(whole, public, strict=True):
        if isinstance(told, Rolled) and told.who == "A":
            assert replace(shown, beats=[]) == replace(told, beats=[])
        elif isinstance(told, Rolled) and told.who:
            assert (shown.pool, shown.dice, shown.groups) == ("the referee's dice", (), ())
            assert not re.match(r"\d+, (made|missed)", shown.summary)


def test_the_command_tells_a_live_game_and_ends_with_it(tmp_path):
    path = tmp_path / "game.jsonl"
    command = [RACETUI, "watch", path, "--text"]
    with begun("lantern-market", path, 1) as opened:
        watcher = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert watcher.stdout.readline().startswith("Watching Lantern Market")
        while not opened.game.result:
            answer_at_random(opened.game, Random(3))
    told, _ = watcher.communicate(timeout=60)
    assert (watcher.returncode, opened.game.result.headline in told) == (0, True)


async def test_the_screen_shows_no_seed_and_ends_on_the_podium(tmp_path):
    path = tmp_path / "game.jsonl"
    with begun("dust-bowl", path) as opened:
        async with running(lambda: players_screen(Lookout(path))) as pilot:
            await until(pilot, "live")
            assert "seed" not in screen_text(pilot.app)
            while not opened.game.result:
                answer_at_random(opened.game, Random(3))
            await until(pilot, "finished")
            assert opened.game.result.headline in screen_text(pilot.app)


@pytest.mark.parametrize(("key", "people"), [("y", []), ("enter", ["A"]), ("escape", ["A"])])
async def test_the_ai_takes_over_a_table_game_only_when_told_to(key, people):
    opened = begun("dust-bowl", None, 0, rollers=Rollers.OWN, tags={TABLE_TAG: "yes"})
    async with running(lambda: HandOverScreen(opened)) as pilot:
        await until(pilot, "Let the autopilot finish")
        await pilot.press(key)
        await until(pilot, lambda: pilot.app.return_code == 0 or not opened.game.people)
    assert opened.game.people == people


def test_a_report_names_the_scenery_and_every_tactic_that_was_tried(tmp_path):
    save = finished("lantern-market", tmp_path / "game.jsonl")
    report = "\n".join(report_lines([save]))
    tactics = prepared("lantern-market").setup.rules.tactics
    tried = [each.detail for each in events(save.journal) if each.kind == "tactic"]
    assert "**Round 1, Lantern Market.**" in report
    assert tried
    assert all(f"*{tactics[each].name}*" in report for each in tried if each in tactics)


def test_a_report_covers_several_games_with_each_note_in_its_place(tmp_path):
    saves = [finished(name, tmp_path / name) for name in ("lantern-market", "fish-market")]
    notes = "Snacks by *Jo*\r\nRound 1: a pie flew\n\nGame 2, round 1: eels\nRound 99: never\n"
    lines = list(report_lines(saves, notes))
    second = lines.index("# Fish Market")

    def line_before(text):
        index = lines.index(text)
        headings = [line for line in lines[:index] if line.startswith(("- **R", "#"))]
        return index > second, headings[-1]

    assert line_before(r"- **Note.** Snacks by \*Jo\*") == (False, "## The referee's notes")
    assert line_before("- **Note.** Round 99: never") == (True, "## The referee's notes")
    for note, is_in_second in (("a pie flew", False), ("eels", True)):
        place, heading = line_before(f"  - **Note.** {note}")
        assert (place, heading[:11]) == (is_in_second, "- **Round 1")


@every_mode
def test_it_reads_each_line_once_and_shows_what_a_late_comer_sees(track, tmp_path, monkeypatch):
    path, random, read = tmp_path / "game.jsonl", Random(2), []
    verify = RunningCrc.verify
    with begun(track, path, answers=0) as opened:
        follower, before = Follower(path), path.read_bytes()
        monkeypatch.setattr(RunningCrc, "verify", lambda *a: read.append(a[1]) or verify(*a))
        while not opened.game.result:
            answer_at_random(opened.game, random)
            assert not follower.poll()
        assert read == path.read_bytes()[len(before) :].splitlines()
        assert follower.journal.entries == Follower(path).journal.entries
    assert not follower.poll()


def test_a_lookout_waits_for_a_game_and_then_follows_the_referee_into_the_next(home):
    finished("pier-nine", home.saves / "last-week.jsonl")
    lookout = Lookout(home.saves)
    assert (lookout.follower, lookout.look()) == (None, False)

    begun("tanker-run", home, 0).close()
    assert (lookout.look(), lookout.follower.header.title) == (True, "Tanker Run")
    with begun("lantern-market", home, 0) as opened:
        assert (lookout.look(), lookout.follower.header.title) == (True, "Lantern Market")
        while not opened.game.result:
            answer_at_random(opened.game, Random(3))
    assert not lookout.look()


def test_a_lookout_leaves_neither_a_named_save_nor_a_table_for_a_solo_game(home):
    with begun("dust-bowl", home, 0, tags={TABLE_TAG: "yes"}) as table:
        named, any_game = Lookout(table.file.path), Lookout(home.saves)
        begun("tanker-run", home, 0).close()
        assert (named.look(), any_game.look()) == (False, False)
        begun("pier-nine", home, 0, tags={TABLE_TAG: "yes"}).close()
        assert (named.look(), any_game.look()) == (False, True)


async def test_the_screen_waits_for_a_game_and_lists_the_moves_that_the_referee_is_shown(home):
    async with running(lambda: players_screen(Lookout(home.saves)), size=(160, 40)) as pilot:
        await until(pilot, "Waiting for a game")
        with begun("dust-bowl", home, 3, tags={TABLE_TAG: "yes"}) as opened:
            await until(pilot, "On the table")
            assert Miniatures(opened).update()[-1][:100] in screen_text(pilot.app)


def test_in_plain_lines_it_waits_and_a_tables_result_leaves_out_luck_and_undo(home):
    with subprocess.Popen(
        [RACETUI, "watch", "--text"], stdout=subprocess.PIPE, text=True
    ) as watcher:

        def told_until(words):
            return "".join(takewhile(lambda line: words not in line, watcher.stdout))

        try:
            told_until("Waiting for a game")
            with begun("dust-bowl", home, 1, tags={TABLE_TAG: "yes"}) as opened:
                told_until("Watching Dust Bowl")
                opened.game.undo()
                while not opened.game.result:
                    answer_at_random(opened.game, Random(3))
            told = told_until("Waiting for a game")
        finally:
            watcher.terminate()
    result = told.rpartition("\nResult\n")[2]
    assert "On the table:" in told
    assert "winner" in result
    assert not re.search("luck|Played with", result)


@pytest.mark.parametrize(("tags", "is_told"), [({}, True), ({TABLE_TAG: "yes"}, False)])
def test_only_a_solo_games_report_tells_of_luck_and_undo(tags, is_told, tmp_path):
    with begun("dust-bowl", tmp_path / "game.jsonl", tags=tags) as opened:
        opened.game.undo()
    report = "\n".join(report_lines([load_recording(tmp_path / "game.jsonl")]))
    assert ("Luck" in report, "Played with undo" in report) == (is_told, is_told)
