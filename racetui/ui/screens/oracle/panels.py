"""The oracle's list of cars, its notes, and the box that asks."""

from racetui.oracle.oracle import Memory, Note
from racetui.oracle.questions import Question
from racetui.oracle.table import Piece, Table
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, dice, length, wrapped, write
from racetui.ui.theme.palette import BLACK, Palette

_ROOMY = 110
_RULES_COLUMN = 43


def _columns(width: int) -> tuple[int, int, int, int]:
    """Where the Bonus Dice, the behaviours, the call and the gear begin."""
    return (32, 52, 71, 83) if width >= _ROOMY else (22, 28, 46, 57)


def paint_headings(canvas: Canvas) -> None:
    canvas.text(2, 0, " #  Car", canvas.palette.dim)
    for x, heading in zip(
        _columns(canvas.width), ("Dice", "Behaviours", "Call", "Gear"), strict=True
    ):
        canvas.text(x, 0, heading, canvas.palette.dim)


def paint_car(canvas: Canvas, y: int, table: Table, index: int) -> None:
    palette, car = canvas.palette, table.cars[index]
    dice_x, behaviours_x, call_x, gear_x = _columns(canvas.width)
    canvas.text(2, y, " -" if car.wrecked else f"{index + 1:>2}", palette.dim)
    canvas.badge(5, y, f" {car.who} ", palette.paint(car.who), BLACK)
    name = f"{'»' * (table.on_road and car.side == 'pursuer')}{car.name}"
    canvas.text(9, y, name, palette.dim if car.wrecked else palette.ink(car.who), width=dice_x - 10)
    if car.wrecked or car.is_player:
        canvas.text(behaviours_x, y, "out" if car.wrecked else "a player's", palette.dim)
    else:
        canvas.text(dice_x, y, f"{car.dice:>3}", bold=True)
        if canvas.width >= _ROOMY:
            full = max(car.most_dice, car.dice, 1)
            canvas.bar(dice_x + 5, y, min(full, 13), car.dice / full, palette.ink(car.who))
        canvas.text(behaviours_x, y, "/".join(each.title() for each in table.behaviours(car)))
        canvas.text(gear_x, y, _gear(car), palette.dim, width=canvas.width - gear_x - 1)
    if car.call:
        is_now = table.contest and table.contest.attacker == car.who
        is_due = table.is_calling or is_now or car.who in table.queue
        call = car.call.replace("-", " ")
        canvas.text(call_x, y, call, palette.accent if is_due else palette.dim, bold=bool(is_due))


def _gear(car: Piece) -> str:
    """Limited items come first, each after its uses, since a narrow screen cuts the list."""
    limited = [
        f"{car.uses[each]} {item.name}" for each, item in car.gear.items() if each in car.uses
    ]
    lasting = [item.name for each, item in car.gear.items() if each not in car.uses]
    return ", ".join(limited + lasting + ["Loner"] * car.loner)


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
        canvas.text(0, y, "▌" * is_new, palette.accent)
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


def paint_question(canvas: Canvas, asked: Question, blanks: list[tuple[str, str]], at: int) -> None:
    """The question with its numbered answers, or with a pass's `blanks` and the one it is `at`."""
    palette = canvas.palette
    canvas.box(0, 0, canvas.width, canvas.height, palette.accent)
    canvas.text(2, 0, f" {asked.title} ", bold=True, width=canvas.width - 4)
    canvas.text(2, 1, asked.text, width=canvas.width - 3)
    x = 2
    for number, answer in enumerate(asked.answers, 1):
        key = "enter" if number == 1 and asked.has_default else str(number)
        x = canvas.badge(x, 2, f" {key} " if len(asked.answers) < 5 else key, palette.accent)
        x = canvas.text(x + 1, 2, answer.label) + 2
    for index, (label, value) in enumerate(blanks):
        x = canvas.text(x, 2, f"{label} ", palette.text if index == at else palette.dim)
        if index == at:
            x = canvas.badge(x, 2, f" {value} ", palette.accent) + 2
        else:
            x = canvas.text(x, 2, f" {value} ", bold=True) + 2
    if blanks:
        hint = " tab next field  ←→ change "
        canvas.text(canvas.width - len(hint) - 2, canvas.height - 1, hint, palette.dim)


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
    return f"{'/'.join(each.title() for each in table.behaviours(car)):<18}{_gear(car)}"
