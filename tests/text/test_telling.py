"""What text mode tells of a game."""

import io
import re

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.questions import TABLE
from racetui.engine.story import Story
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Detail
from racetui.text.narration import Narrator
from racetui.text.play import TextPlay
from tests.support import SHIPPED, prepared


def two_turns_of(track):
    game = start(prepared(track), 3).game
    game.run()
    while game.turn < 2:
        game.choose(game.prompt().default)
        game.run()
    return game


def told(game):
    return "\n".join(Narrator(game.journal, "Turn", Detail.NORMAL).news(["A"]))


def test_a_persons_dice_are_told_even_where_they_had_no_choice():
    assert re.search(r"Pip Marlow, Chase roll: .*\[.+\] = ", told(two_turns_of("lantern-market")))


def test_uneventful_event_rolls_are_left_out_of_the_log_and_listed_in_its_details():
    game = two_turns_of("dust-bowl")
    story = Story.of(game.journal, "Turn", 0, len(game.journal.entries))
    texts = [story.text(each) for each in story.paragraphs]
    assert "Event roll" not in told(game)
    assert any(re.fullmatch(r"Event roll: ([A-F] \d+, ){5}[A-F] \d+\.", each) for each in texts)


def test_a_question_for_the_table_is_no_overruling(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 30))
    opened = start(prepared("open-table"), 3)
    opened.game.correct(Correction(TABLE, "referee", "yes"))
    TextPlay(opened).run()
    out = capsys.readouterr().out
    assert "Your choice" in out
    assert "The table: " not in out
    assert "Overruling" not in out


def test_a_question_names_its_runner_once(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    TextPlay(start(prepared("lantern-roofs"), 3)).run()
    assert "\nWren: What now, in Post Yard?" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("edition", "driver", "is_reviewed"),
    [(2, "human", True), (2, "npc", False), (1, "human", True)],
)
def test_only_a_persons_game_ends_with_the_review(
    edition, driver, is_reviewed, monkeypatch, capsys
):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 99))
    ready = prepare(SHIPPED, Request(laps=1, first_seat=driver, edition=edition))
    TextPlay(start(ready, 3)).run()
    ending = capsys.readouterr().out.split("\nResult\n")[1]
    assert bool(re.search(r"began\. 1: \d+%.*\n-\d+% Turn \d.*Better: ", ending)) == is_reviewed
    assert ("coach" in ending) == is_reviewed
