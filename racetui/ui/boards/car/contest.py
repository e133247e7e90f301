"""The dice of a contest, which land beside the cars that threw them."""

from collections.abc import Sequence
from math import ceil

from textual.renderables.digits import DIGITS, DIGITS3X3_BOLD

from racetui.engine.journal import Rolled
from racetui.games.car.events import EventKind
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.stage import GAIN, SMOKE, Stage
from racetui.ui.drawing.canvas import cut
from racetui.ui.drawing.spans import Line, Span, length
from racetui.ui.theme.palette import BLACK, WHITE, Colour

_LANDED_BY = 0.45
"""The share of a roll's time in which its dice land. For the rest they can be read."""
_DICE_IN_A_ROW = 7
_ROWS_FOR_BIG_TOTALS = 17


def rolls_on_show(scene: Scene[RaceView]) -> list[Rolled]:
    """The one or two rolls of the latest contest, until the event that it leads to has begun."""
    contest: list[Rolled] = []
    for roll in scene.rolls:
        if roll.dice and roll.dice[0].tone in ("hit", "miss"):
            is_reply = len(contest) == 1 and contest[0].who != roll.who and _is_open(contest[0])
            contest = [*contest, roll] if is_reply else [roll]
    if scene.event:
        return contest if scene.event.kind == EventKind.SPEND else []
    is_pending = bool(contest) and _is_open(contest[-1]) and scene.view.turn > 0
    return contest if scene.progress < 1 or is_pending else []


def _is_open(roll: Rolled) -> bool:
    """Whether nothing has come of a roll but the spending of dice against it."""
    return all(beat.event.kind == EventKind.SPEND for beat in roll.beats)


def paint_contest(stage: Stage, rolls: Sequence[Rolled]) -> None:
    """Counts out the last of a contest's rolls. Once it has landed, the higher total lights up."""
    share = 1.0 if stage.scene.event else min(stage.scene.progress / _LANDED_BY, 1)
    best = max(map(_total, rolls))
    winners = [roll for roll in rolls if _total(roll) == best and share == 1]
    for index, roll in enumerate(rolls):
        if placed := stage.seen(roll.who):
            landed = ceil(len(roll.dice) * (share if roll is rolls[-1] else 1))
            has_won = len(rolls) > 1 and winners == [roll]
            # Each tray leans away from the other, which is next along the road.
            x = placed.x + (3 if index else -3)
            for tray in _trays(stage, roll, landed, has_won):
                rows = stage.rows(placed, len(tray), is_below=True, reach=2 + (len(tray) == 1))
                if stage.space.write([tray], x, rows, slack=5, is_plated=True):
                    break


def _hits(roll: Rolled, landed: int | None = None) -> int:
    return sum(die.tone == "hit" for die in roll.dice[:landed])


def _total(roll: Rolled) -> int:
    """A roll's successes with its automatic ones, which only its summary has."""
    total = roll.summary.rpartition("= ")[2]
    return int(total) if total.isdecimal() else _hits(roll)


def _trays(stage: Stage, roll: Rolled, landed: int, has_won: bool) -> list[list[Line]]:
    """Ways to show a roll when so many of its dice have landed, from the largest down."""
    ink, sure = stage.ink(roll.who), _total(roll) - _hits(roll)
    so_far, gap = str(sure + _hits(roll, landed)), Span(" ", ink)
    faces, pips = [], []
    for index, die in enumerate(roll.dice):
        is_hit = index < landed and die.tone == "hit"
        face = die.text if index < landed else "·"
        faces.append([Span(face, BLACK, on=WHITE) if is_hit else Span(face, SMOKE), gap])
        pips.append(Span("●", WHITE) if is_hit else Span("○" if index < landed else "·", SMOKE))
    rows = [
        [gap, *(span for face in faces[start : start + _DICE_IN_A_ROW] for span in face)]
        for start in range(0, len(faces), _DICE_IN_A_ROW)
    ]
    bonus = [Span(f"{sure:+} ", SMOKE)] if sure else []
    figure = so_far.rjust(len(str(_total(roll))))
    total = Span(f" {figure} ", BLACK, on=GAIN) if has_won else Span(f"={figure} ", ink, True)
    trays = [[[gap, *pips, gap, *bonus, total]], [[total]]]
    if len(rows) == 1:
        trays.insert(0, [[*rows[0], *bonus, total]])
    if (
        stage.canvas.height >= _ROWS_FOR_BIG_TOTALS
        and len(rows) <= 2
        and not stage.canvas.palette.ascii
    ):
        title = [[gap, Span(cut(roll.purpose, 16), ink), gap]]
        trays.insert(
            0, _large([*title, *rows[:-1], [*rows[-1], *bonus]], figure, GAIN if has_won else ink)
        )
    return trays


def _large(beside: list[Line], figure: str, ink: Colour) -> list[Line]:
    """Up to three lines, and then a total in figures three rows high."""
    width = max(map(length, beside))
    figures = (
        "".join(DIGITS3X3_BOLD[3 * DIGITS.index(digit) + row].ljust(3) for digit in figure)
        for row in range(3)
    )
    return [
        [*line, Span(" " * (width - length(line)), ink), Span(f"{row} ", ink, bold=True)]
        for line, row in zip([*beside, []], figures, strict=False)
    ]
