"""What the log and the dice tray make of whole games."""

from dataclasses import replace

import pytest
from textual.geometry import Region

from racetui.engine.events import Weight
from racetui.engine.story import Paragraph, Story
from racetui.storage.settings import Detail
from racetui.ui.boards.board import board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.lesson.race import start_lesson
from racetui.ui.screens.play.dice_panel import paint_dice_panel
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.playback import Playback
from racetui.ui.theme.palette import Palette
from tests.support import new_game, prepared
from tests.test_conformance import ONE_OF_EACH


def finished(track):
    game = new_game(track, 3, "npc")
    game.run()
    return game


def log_of(track, game, width=42):
    playback = Playback(game.journal, board_for(prepared(track).info, game.setup), "Turn")
    playback.story = Story.of(game.journal, "Turn")
    canvas = Canvas(width, 3000, Palette())
    paint_log(canvas, playback, Detail.NORMAL)
    return [text for line in canvas.lines() if (text := line[2:].strip())]


@pytest.mark.parametrize("track", ONE_OF_EACH)
def test_the_result_is_told_once(track):
    game = finished(track)
    assert " ".join(log_of(track, game, 400)).count(game.result.headline) == 1


def test_an_npcs_die_is_noted_on_one_line():
    noted = [line for line in log_of("dust-bowl", finished("dust-bowl")) if "rolled" in line]
    assert noted
    assert all("(" in line and line.endswith(")") for line in noted)


@pytest.mark.parametrize(
    ("news", "turn", "scroll", "shown"),
    [
        (0, 1, 0, ["A is hit.", "D is out.", "E is out."]),
        (1, 1, 0, ["C is out.", "D is out.", "E is out."]),
        (0, 3, 0, ["C is out.", "D is out.", "E is out."]),
        (0, 1, 1, ["B is out.", "C is out.", "D is out."]),
    ],
    ids=["news", "already answered", "long ago", "scrolled"],
)
def test_a_short_log_keeps_news_of_the_viewers_car(news, turn, scroll, shown):
    game = new_game()
    playback = Playback(game.journal, board_for(prepared().info, game.setup), "Turn")
    playback.people, playback.news = ("A",), news
    playback.story.paragraphs = [
        Paragraph(1, 0, 0, False, ["A is hit."], Weight.NOTABLE, [], ["A"])
    ] + [
        Paragraph(turn, 0, 0, False, [f"{who} is out."], Weight.DRAMATIC, [], [who])
        for who in "BCDE"
    ]
    canvas = Canvas(33, 3, Palette())
    paint_log(canvas, playback, Detail.NORMAL, scroll=scroll)
    assert [line[2:].strip(" ▼") for line in canvas.lines()] == shown


def test_a_lot_is_not_noted():
    game = finished("lantern-market")
    assert any(each.decision_dice() for each in Story.of(game.journal, "Round").paragraphs)
    assert not any("T2 rolled" in line for line in log_of("lantern-market", game))


def test_the_tray_leaves_out_the_draw_for_prizes():
    game = start_lesson().game
    game.run()
    story, canvas = Story.of(game.journal, "Turn"), Canvas(76, 4, Palette())
    story.paragraphs = [each for each in story.paragraphs if each.turn == 0]
    assert {roll.purpose for each in story.paragraphs for roll in each.rolls()} == {"Prize"}

    title = paint_dice_panel(canvas, Region(0, 0, 76, 4), story)

    assert (title, "".join(canvas.lines()).strip()) == ("", "")


def test_the_tray_has_the_faces_and_the_whole_pool_of_a_long_roll():
    story = Story.of(finished("lantern-market").journal, "Round")
    told = next(each for each in story.paragraphs if any(len(r.pool) > 64 for r in each.rolls()))
    roll = next(each for each in told.rolls() if len(each.pool) > 64)
    story.paragraphs, told.answers = [told], [roll]
    canvas = Canvas(76, 4, Palette())

    paint_dice_panel(canvas, Region(0, 0, 76, 4), story)

    faces = " ".join(die.text.partition(":")[2] for die in roll.dice)
    assert f"{faces} = {roll.summary} {roll.pool}" in " ".join(" ".join(canvas.lines()).split())


@pytest.mark.parametrize(("height", "shown"), [(4, 1), (6, 2)])
def test_the_tray_shows_as_many_rolls_of_three_rows_as_fit_whole(height, shown):
    story = Story.of(finished("dust-bowl").journal, "Turn")
    told = next(each for each in story.paragraphs if len(each.rolls()) == 2)
    pool = " + ".join(f"1 die (Modifier {number})" for number in range(7))
    story.paragraphs, told.answers = [told], [replace(roll, pool=pool) for roll in told.rolls()]
    canvas = Canvas(76, height, Palette())

    paint_dice_panel(canvas, Region(0, 0, 76, height), story)

    text = " ".join(" ".join(canvas.lines()).split())
    assert (text.count(pool), "…" in text) == (shown, False)
    assert story.name(told.rolls()[-1].who) in text
