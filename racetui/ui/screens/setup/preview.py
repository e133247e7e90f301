"""The panel that tells what the chosen game will be like."""

from dataclasses import dataclass, field
from typing import Self

from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import SetupError
from racetui.storage.content.game_request import Prepared
from racetui.storage.errors import FileError
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, refusal, warning, without_folder
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.setup.planner import Planner
from racetui.ui.screens.setup.rows import SeatField
from racetui.ui.widgets.fields import Field


@dataclass(slots=True)
class Preview:
    """What the mode says of a plan. A `refusal` is why the game cannot start."""

    refusal: str = ""
    outlook: str = ""
    warnings: list[str] = field(default_factory=list)
    briefing: list[str] = field(default_factory=list)
    game: Prepared | None = None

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
        return cls("", outlook, warnings, briefing, game)

    def paint_board(self, canvas: Canvas) -> None:
        if self.game:
            paint_opening(canvas, self.game)


def paint_opening(canvas: Canvas, game: Prepared) -> None:
    """The board of a game as it will stand before its first turn."""
    view = game.mode.view(game.mode.start(game.setup))
    people = tuple(who for who, driver in game.seats.items() if driver == HUMAN)
    board_for(game.info, game.setup).paint(canvas, Scene(view, view, people=people))


def paint_preview(canvas: Canvas, planner: Planner, preview: Preview, row: Field) -> None:
    palette, track = canvas.palette, planner.track.sheet
    notes: list[Line] = [[Span(track.name, palette.accent, bold=True)]]
    if track.blurb:
        notes.append([Span(track.blurb, palette.text)])
    if preview.refusal:
        notes += [[], refusal(preview.refusal, palette)]
    if preview.outlook:
        notes += [[], [Span(preview.outlook, palette.good)]]
    detail = _about_row(canvas, planner, row)
    notes += detail
    for each in preview.warnings:
        notes += [[], warning(each, palette)]
    if not (detail or preview.warnings):
        notes += [line for each in preview.briefing[:2] for line in ([], [Span(each, palette.dim)])]
    paint_notes(canvas, 0, notes)


def _about_row(canvas: Canvas, planner: Planner, row: Field) -> list[Line]:
    palette, options = canvas.palette, planner.options
    seats = planner.plan.seats[row.index :] if isinstance(row, SeatField) else ()
    if seats and (sheet := planner.sheet(seats[0])):
        return [
            [],
            [Span(sheet.name, palette.ink(row.who), bold=True)],
            [Span(options.mode.sketch(sheet, options.rules), palette.text)],
            [Span(sheet.blurb, palette.dim)],
        ]
    return [[], [Span(row.about, palette.text)]] if row.about else []
