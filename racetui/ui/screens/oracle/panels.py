"""The oracle's list of cars, its notes, and the box that asks."""

from textual.geometry import Region

from racetui.oracle.oracle import Memory, Note
from racetui.oracle.questions import Question
from racetui.oracle.table import Piece, Table
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.spans import (
    Line,
    Span,
    column,
    dice,
    gauge,
    length,
    letter,
    padded,
    wrapped,
    write,
)
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import LEFT_MARGIN, RIGHT_MARGIN

_ROOMY = 107
_RULES_COLUMN = 43
_BEFORE_NAME = 7
_BEHAVIOURS_WIDTH, _CALL_WIDTH = 18, 11


def _widths(width: int) -> tuple[int, int]:
    """The widths of the columns for the name and for the Bonus Dice, in a row of `width`."""
    return (23, 20) if width >= _ROOMY else (13, 6)


def paint_headings(canvas: Canvas) -> None:
    name, bonus_dice = _widths(canvas.width - LEFT_MARGIN - RIGHT_MARGIN)
    widths = (_BEFORE_NAME + name, bonus_dice, _BEHAVIOURS_WIDTH, _CALL_WIDTH, 4)
    headings = map(pad, (" #  Car", "Dice", "Behaviours", "Call", "Gear"), widths)
    canvas.text(LEFT_MARGIN, 0, "".join(headings), canvas.palette.dim)


def car_line(table: Table, index: int, palette: Palette, width: int) -> Line:
    """One car's row of the list."""
    car, (name_width, dice_width) = table.cars[index], _widths(width)
    name = f"»{car.name}" if table.on_road and car.side == "pursuer" else car.name
    line = [
        Span(" - " if car.wrecked else f"{index + 1:>2} ", palette.dim),
        letter(car.who, palette),
        column(f" {name}", name_width + 1, palette.dim if car.wrecked else palette.ink(car.who)),
    ]
    if car.wrecked or car.is_player:
        state = column("out" if car.wrecked else "a player's", _BEHAVIOURS_WIDTH, palette.dim)
        return [*line, Span(" " * dice_width, palette.text), state, _call(table, car, palette)]
    bonus_dice = [Span(f"{car.dice:>3}  ", palette.text, bold=True)]
    if width >= _ROOMY:
        full = max(car.most_dice, car.dice, 1)
        bonus_dice += gauge(min(full, 13), car.dice / full, palette.ink(car.who), palette)
    return [
        *line,
        *padded(bonus_dice, dice_width, palette),
        column(_behaviours(table, car), _BEHAVIOURS_WIDTH, palette.text),
        _call(table, car, palette),
        Span(_gear(car), palette.dim),
    ]


def _behaviours(table: Table, car: Piece) -> str:
    return "/".join(each.title() for each in table.behaviours(car))


def _call(table: Table, car: Piece, palette: Palette) -> Span:
    """A car's call, which is lit until it has been played out."""
    is_now = table.contest is not None and table.contest.attacker == car.who
    is_due = table.is_calling or is_now or car.who in table.queue
    call = (car.call or "").replace("-", " ")
    return column(call, _CALL_WIDTH, palette.accent if is_due else palette.dim, bold=is_due)


def _gear(car: Piece) -> str:
    """A car's gear in words. Limited items come first, since a narrow screen cuts the list."""
    limited = [
        f"{car.uses[each]} {item.name}" for each, item in car.gear.items() if each in car.uses
    ]
    lasting = [item.name for each, item in car.gear.items() if each not in car.uses]
    return ", ".join(limited + lasting + (["Loner"] if car.loner else []))


def paint_notes(canvas: Canvas, memory: Memory, back: int) -> int:
    """Paints the notes, `back` lines up from the last, and returns how far back it could go."""
    palette, room = canvas.palette, canvas.height - 1
    canvas.text(0, 0, "─" * canvas.width, palette.line)
    lines: list[tuple[bool, Line]] = []
    for note in reversed(memory.notes):
        if len(lines) > room + back:
            break
        is_new = note.change == memory.notes[-1].change
        lines[:0] = [(is_new, line) for line in _lines(note, is_new, palette, canvas.width - 3)]
    back = min(back, max(len(lines) - room, 0))
    above = max(len(lines) - back - room, 0)
    for y, (is_new, line) in enumerate(lines[above : len(lines) - back], 1):
        canvas.text(0, y, "▌" if is_new else "", palette.accent)
        write(canvas, 2, y, line)
    if above and lines[above - 1][0]:
        canvas.badge(canvas.width - 18, 0, " pgup: more news ", palette.accent)
    if not lines:
        canvas.centred(
            room // 2, "You roll the race by your own book. The oracle decides the NPCs."
        )
        canvas.centred(
            room // 2 + 1, "Each decision shows here with its dice and its rule.", palette.dim
        )
    return back


def _lines(note: Note, is_new: bool, palette: Palette, width: int) -> list[Line]:
    """What to do, the rules and the dice, in columns, and then any reasons that fit."""
    if not note.who:
        return [[Span(note.text, palette.accent if is_new else palette.dim, bold=True)]]
    line = [Span(f"{note.text} ", palette.ink(note.who) if is_new else palette.dim, bold=is_new)]
    if not note.grounds:
        return wrapped(line, width, indent=2)
    rules = " ".join(dict.fromkeys(each.rule for each in note.grounds))
    line.append(Span(f"{' ' * (_RULES_COLUMN - length(line))}{rules:<6} ", palette.text))
    line += dice(note.dice, palette)
    # N1 only says that B1 applies.
    for reason in (f" {each.text}" for each in note.grounds if each.rule != "N1"):
        if length(line) + len(reason) > width:
            break
        line.append(Span(reason, palette.dim))
    return [line] if length(line) <= width else wrapped(line, width, indent=2)


def paint_question(
    canvas: Canvas, asked: Question, blanks: list[tuple[str, str]], at: int
) -> list[Region]:
    """The question with its numbered answers, or with a pass's `blanks` and the one it is `at`.

    Returns where each answer is.
    """
    palette = canvas.palette
    canvas.box(0, 0, canvas.width, canvas.height, palette.accent)
    canvas.text(2, 0, f" {asked.title} ", bold=True, width=canvas.width - 4)
    canvas.text(2, 1, asked.text, width=canvas.width - 3)
    x, places = 2, []
    for number, answer in enumerate(asked.answers, 1):
        key = "enter" if number == 1 and asked.has_default else str(number)
        start = x
        x = canvas.badge(x, 2, f" {key} " if len(asked.answers) < 5 else key, palette.accent)
        x = canvas.text(x + 1, 2, answer.label) + 2
        places.append(Region(start, 2, x - start - 2, 1))
    for index, (label, value) in enumerate(blanks):
        x = canvas.text(x, 2, f"{label} ", palette.text if index == at else palette.dim)
        if index == at:
            x = canvas.badge(x, 2, f" {value} ", palette.accent) + 2
        else:
            x = canvas.text(x, 2, f" {value} ", bold=True) + 2
    if blanks:
        hint = " tab next field  ←→ change "
        canvas.text(canvas.width - len(hint) - 2, canvas.height - 1, hint, palette.dim)
    return places


def status(table: Table) -> list[str]:
    left = "Last section" if table.is_last_section else f"{table.to_go} sections left"
    return [
        "The Road" if table.on_road else "Race",
        f"Turn {table.turn}" if table.turn else "On the grid",
        *([] if table.on_road else [left]),
        "Curve" if table.on_curve else "Straight",
    ]


def summary(table: Table, car: Piece) -> str:
    if car.is_player:
        return "a car that a person drives"
    return f"{_behaviours(table, car):<18}{_gear(car)}"
