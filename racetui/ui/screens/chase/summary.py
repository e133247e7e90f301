"""The lines under the form, which say what the typed chase comes to."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from racetui.engine.lineup import SetupError
from racetui.session.chase_setup.people import Member
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import without_folder
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.screens.setup.preview import Preview
from racetui.ui.theme.palette import Palette

_INDENT = 2


@dataclass(slots=True)
class Summary:
    """Both sides, as far as they can be read, and what the mode says of the whole."""

    preview: Preview
    party: list[Member] = field(default_factory=list)
    opposition: list[Member] = field(default_factory=list)

    @classmethod
    def of(cls, planner: ChasePlanner) -> Self:
        return cls(_preview(planner), _readable(planner.party), _readable(planner.opposition))

    def paint(self, canvas: Canvas, about: str) -> None:
        """Paints the summary. `about` explains the row that the cursor is on."""
        palette, preview, width = canvas.palette, self.preview, canvas.width - 2 * _INDENT
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        canvas.text(_INDENT, 1, about, palette.dim, width=canvas.width - _INDENT)
        verdict = [Span(preview.refusal, palette.accent)]
        if not preview.refusal:
            verdict = [
                Span(" ".join(preview.warnings) + " " * bool(preview.warnings), palette.accent),
                Span(preview.outlook, palette.good),
            ]
        last = wrapped(verdict, width)[:2]
        against = wrapped(_side("Against ", self.opposition, palette), width, _INDENT)[:2]
        party = wrapped(_side("Party ", self.party, palette), width, _INDENT)
        room = canvas.height - 2 - len(last) - len(against)
        for y, line in enumerate([*party[:room], *against, *last], 2):
            write(canvas, _INDENT, y, line, width)


def _preview(planner: ChasePlanner) -> Preview:
    try:
        game = planner.prepared()
    except SetupError as error:
        return Preview(str(error))
    except FileError as error:
        return Preview(str(without_folder(error)))
    outlook = game.mode.outlook(game.setup)
    warnings = [each.replace(outlook, "").strip() for each in game.mode.warnings(game.setup)]
    return Preview("", outlook, warnings, game=game)


def _readable(members: Callable[[], list[Member]]) -> list[Member]:
    try:
        return members()
    except (SetupError, FileError):
        return []


def _side(heading: str, members: list[Member], palette: Palette) -> Line:
    line = [Span(heading, palette.dim)] if members else []
    for member in members:
        name = member.name + f" ×{member.count}" * (member.count > 1)
        line += [Span(name, palette.text, bold=True), Span(f" ({member.note}) ", palette.dim)]
    return line
