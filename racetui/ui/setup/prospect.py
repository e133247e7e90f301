"""The panel that tells what the chosen game will be like."""

from dataclasses import dataclass, field
from typing import Self

from racetui.engine.lineup import SetupError
from racetui.files.errors import FileError
from racetui.ui.canvas import Canvas
from racetui.ui.form import Field
from racetui.ui.notes import paint_notes, refusal, warning, without_folder
from racetui.ui.prose import Line, Span
from racetui.ui.setup.planner import Planner
from racetui.ui.setup.rows import SeatField

_ROOM_FOR_BRIEFING = 30


@dataclass(slots=True)
class Prospect:
    """What the mode says of a plan. A `refusal` is why the game cannot start."""

    refusal: str = ""
    outlook: str = ""
    warnings: list[str] = field(default_factory=list)
    briefing: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, planner: Planner) -> Self:
        try:
            game = planner.prepared()
        except SetupError as error:
            return cls(str(error))
        except FileError as error:
            return cls(str(without_folder(error)))
        mode, outlook = game.mode, game.mode.outlook(game.setup)
        warnings = [each.replace(outlook, "").strip() for each in mode.warnings(game.setup)]
        briefing = [each for each in mode.briefing(game.setup) if each != outlook]
        return cls("", outlook, warnings, briefing)


def paint_prospect(canvas: Canvas, planner: Planner, prospect: Prospect, row: Field) -> None:
    look, track = canvas.look, planner.track.sheet
    notes: list[Line] = [[Span(track.name, look.accent, bold=True)]]
    if track.blurb:
        notes.append([Span(track.blurb, look.text)])
    if prospect.refusal:
        notes += [[], refusal(prospect.refusal, look)]
    if prospect.outlook:
        notes += [[], [Span(prospect.outlook, look.good)]]
    detail = _about_row(canvas, planner, row)
    notes += detail
    for each in prospect.warnings:
        notes += [[], warning(each, look)]
    if canvas.height >= _ROOM_FOR_BRIEFING or not (detail or prospect.warnings):
        shown = prospect.briefing[: None if canvas.height >= _ROOM_FOR_BRIEFING else 2]
        notes += [line for each in shown for line in ([], [Span(each, look.dim)])]
    paint_notes(canvas, 0, notes)


def _about_row(canvas: Canvas, planner: Planner, row: Field) -> list[Line]:
    look, stock = canvas.look, planner.stock
    seats = planner.plan.seats[row.index :] if isinstance(row, SeatField) else ()
    if seats and (sheet := planner.sheet(seats[0])):
        return [
            [],
            [Span(sheet.name, look.ink(row.who), bold=True)],
            [Span(stock.mode.sketch(sheet, stock.rules), look.text)],
            [Span(sheet.blurb, look.dim)],
        ]
    return [[], [Span(row.about, look.text)]] if row.about else []
