"""The roster: the cars in order, with as many columns of facts as there is room for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from racetui.engine.lineup import Side
from racetui.games.car.view import CarView, RaceView, Status
from racetui.ui.boards.board import Scene, in_sight, paint_letter
from racetui.ui.boards.car.descriptions import checkpoint_lines
from racetui.ui.boards.car.labels import LENGTH_MARK, hull_pips, shown_intent
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, write
from racetui.ui.theme.palette import Palette

_SIDES = {Side.PURSUED: "»", Side.PURSUER: "!", None: ""}
_NAME_COLUMN = 7
_NAME_WIDTHS = range(10, 18)
_HULL_WIDTH = 5
_CALL_WIDTH = 14
_ATTRIBUTES = {"Savvy": 1, "Tech": 2, "Speed": 2, "Lane": 1}


@dataclass(frozen=True, slots=True)
class Column:
    """A column of the roster. `cell` takes a car, its letter, the scene and the palette.

    Where there is no room for all, those of the highest `spared` go first.
    """

    heading: str
    width: int
    cell: Callable[[CarView, str, Scene[RaceView], Palette], Line]
    spared: int = 0


def _attribute(heading: str, spared: int) -> Column:
    def cell(car: CarView, who: str, scene: Scene[RaceView], palette: Palette) -> Line:
        return [Span(f"{getattr(car, heading.lower()):>3}", palette.dim)]

    return Column(heading, len(heading), cell, spared)


def hull_gauge(car: CarView, palette: Palette) -> Line:
    colour = palette.bad if car.crippled else palette.good
    if car.max_hull > _HULL_WIDTH:
        return [Span(f"{car.hull}/{car.max_hull}", colour)]
    return hull_pips(car, colour, palette.line)


def _dice(car: CarView, who: str, scene: Scene[RaceView], palette: Palette) -> Line:
    staked = f"+{car.staked}" if car.staked else ""
    return [
        Span(f"{car.dice:>{2 if staked else 3}}", palette.accent, True),
        Span(staked, palette.text),
    ]


def _lead(car: CarView, who: str, scene: Scene[RaceView], palette: Palette) -> Line:
    marks = LENGTH_MARK * car.lengths if car.lengths <= 4 else str(car.lengths)
    return [Span(marks, palette.ink(who), bold=True)]


def _intent(car: CarView, who: str, scene: Scene[RaceView], palette: Palette) -> Line:
    words = shown_intent(car) if scene.view.most_lengths else car.call
    call, _, manoeuvre = words.partition(" + ")
    intent = f"{call}, {manoeuvre}" if manoeuvre else call
    if manoeuvre and len(intent) > _CALL_WIDTH:
        intent = manoeuvre
    if car.call == "secret":
        return [Span("planning", palette.dim)]
    if car.target and car.target == scene.you:
        return [Span(f"{call.partition(' ')[0]} at you", palette.bad, bold=True)]
    return [Span(intent, palette.dim if intent == "Hold" else palette.text)]


_HULL = Column("Hull", _HULL_WIDTH, lambda car, _, __, palette: hull_gauge(car, palette))
_DICE = Column("Dice", 4, _dice)


def _columns(view: RaceView) -> list[Column]:
    """The columns of facts that these rules have."""
    attributes = [_attribute(name, spared) for name, spared in _ATTRIBUTES.items()]
    lead = [Column("Lead", 4, _lead)] if view.most_lengths else []
    return [*attributes, _HULL, _DICE, *lead, Column("Call", 12 if lead else 4, _intent)]


def paint_roster(canvas: Canvas, scene: Scene[RaceView]) -> None:
    """Paints as many cars as fit, and notes in any rows that are left."""
    palette, view = canvas.palette, scene.view
    order = [*view.pack, *view.out]
    shown = _rows(scene, canvas.height)
    longest_name = max(cell_len(car.name) for car in view.cars.values())
    placed = _lay_out(_columns(view), canvas.width, longest_name)
    left = placed[0][0]
    if 0 not in shown:
        more = f"{len(shown)} of {len(order)}" if len(shown) < len(order) else "Car"
        canvas.text(_NAME_COLUMN, 0, more, palette.dim)
        for x, column in placed:
            canvas.text(x, 0, column.heading, palette.dim)
    for y, who in shown.items():
        car, is_person = view.cars[who], who in scene.people
        is_running = car.status is Status.RUNNING
        if is_person:
            canvas.fill(0, y, canvas.width, 1, palette.panel)
        canvas.text(0, y, f"{order.index(who) + 1 if is_running else '':>2}", palette.dim)
        side = palette.bad if car.side is Side.PURSUER else palette.good
        mark, colour = ("▶", palette.accent) if is_person else (_SIDES[car.side], side)
        canvas.text(2, y, mark, colour)
        paint_letter(canvas, 3, y, who)
        colour = palette.text if is_running else palette.dim
        canvas.text(_NAME_COLUMN, y, car.name, colour, bold=is_person, width=left - 8)
        if not is_running:
            canvas.text(left, y, car.status.replace("-", " "), palette.dim)
        for x, column in placed if is_running else ():
            write(canvas, x, y, column.cell(car, who, scene, palette))
    top = max(shown, default=0) + 1
    notes = _notes(scene, palette, canvas.height - top)
    for y, line in enumerate(notes, top + (canvas.height - top > len(notes))):
        write(canvas, 1, y, line, canvas.width - 2)


def _notes(scene: Scene[RaceView], palette: Palette, rows: int) -> list[Line]:
    """The player's hand, and what waits at the next checkpoint."""
    view, lines = scene.view, []
    if (car := view.cars.get(scene.you)) and (car.hand or car.played):
        hand = [Span("Your hand ", palette.dim), Span(", ".join(car.hand), palette.text, True)]
        played = f"  played: {', '.join(car.played)}" if car.played else ""
        lines.append([*hand, Span(played, palette.dim)])
    ahead = checkpoint_lines(view, palette)
    if len(lines) + len(ahead) > rows and ahead:
        names = ", ".join(card.name for card in view.prizes or view.forks)
        ahead = [[Span(f"◆ {names}", palette.accent)]]
    return lines + ahead


def _rows(scene: Scene[RaceView], height: int) -> dict[int, str]:
    """The car in each row. The headings are left out if that lets every running car be seen."""
    view = scene.view
    if height == len(view.pack):
        return dict(enumerate(view.pack))
    return dict(enumerate(in_sight([*view.pack, *view.out], height - 1, scene), 1))


def _lay_out(columns: Sequence[Column], width: int, longest_name: int) -> list[tuple[int, Column]]:
    """The columns that fit, each with where it starts. The last takes any room that is left."""

    def room_for_names(kept: Sequence[Column]) -> int:
        return width + 1 - _NAME_COLUMN - sum(column.width + 1 for column in kept)

    while room_for_names(columns) < _NAME_WIDTHS[0] and any(each.spared for each in columns):
        most = max(column.spared for column in columns)
        columns = [column for column in columns if column.spared < most]
    names = min(room_for_names(columns), longest_name + 1, _NAME_WIDTHS[-1])
    x, placed = _NAME_COLUMN + max(names, _NAME_WIDTHS[0]), []
    for column in columns:
        placed.append((x, column))
        x += column.width + 1
    return placed
