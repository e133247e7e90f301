"""Painting the dice form, and the moves for the miniatures, in the play screen's panel."""

import re
from collections.abc import Mapping, Sequence
from math import ceil

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.pools import ShownDie
from racetui.session.dice_form import ANYWAY_KEY, NUMBERS_KEY, Blank, DiceForm
from racetui.session.miniatures import BETWEEN_MOVES
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.spans import Line, Span, dice, length, wrapped, write
from racetui.ui.theme.palette import Colour, Palette

NAME_WIDTH = 17
ENTRY_WIDTH = 12
POOL_COLUMN = 2 + NAME_WIDTH + 1 + ENTRY_WIDTH + 2
_COLOURED_DICE = re.compile(r"((?<![-+])\b\d+ (?:yellow|green|blue|red|purple|black))")


def form_rows(form: DiceForm, width: int, spare: int) -> int:
    """How many rows the form takes. A long one scrolls."""
    below = _pool_rows(form, width) + len(_advice(form, Palette(), width))
    return min(len(form.blanks), spare + 1) + below


def paint_form(canvas: Canvas, area: Region, form: DiceForm) -> None:
    palette, pool_rows = canvas.palette, _pool_rows(form, area.width)
    advice = _advice(form, palette, area.width)
    room = min(max(area.height - pool_rows - len(advice), 1), len(form.blanks))
    top = max(min(form.cursor - room // 2, len(form.blanks) - room), 0)
    for y, blank in enumerate(form.blanks[top : top + room], area.y):
        _paint_blank(canvas, Region(area.x, y, area.width, 1), form, blank)
    if top:
        canvas.text(area.right, area.y, "▲", palette.accent)
    if top + room < len(form.blanks):
        canvas.text(area.right, area.y + room - 1, "▼", palette.accent)
    in_full = _pool_line(_pool_in_full(form.blank, area.width), palette.dim, palette)
    pool = wrapped(in_full, area.width) if pool_rows > 1 else [in_full]
    for y, line in enumerate(pool[:pool_rows], area.y + room):
        write(canvas, area.x, y, line, area.width)
    for y, line in enumerate(advice, area.y + room + pool_rows):
        write(canvas, area.x, y, line, area.width)


def _advice(form: DiceForm, palette: Palette, width: int) -> list[Line]:
    """The lines under the rolls: why an entry was refused or what to type, and the last rolls."""
    if form.refusal:
        anyway = f" Press {ANYWAY_KEY} to take it anyway." if form.unlisted else ""
        first = [Span(form.refusal, palette.bad, bold=True), Span(anyway, palette.accent)]
    elif form.is_changing_dice:
        verb = "Add" if form.blank.typed == "+" else "Take away"
        first = [Span(f"{verb}: {form.step_keys()}", palette.text)]
    else:
        first = [Span(form.hint(), palette.text)]
    lines = wrapped(first, width)[:2]
    last = _earlier_line(form, palette) if form.earlier else []
    if len(lines) < 2 and (keys := _other_keys(form)):
        last.insert(0, Span(f"{keys}   ", palette.dim))
    return [*lines, last] if last else lines


def _other_keys(form: DiceForm) -> str:
    keys = [form.runner_keys()]
    if form.blank.pool.how_to_type_numbers():
        keys.append(f"{NUMBERS_KEY} {'type symbols' if form.takes_numbers else 'type numbers'}")
    return ", ".join(filter(None, keys))


def _earlier_line(form: DiceForm, palette: Palette) -> Line:
    line = [Span("Just rolled:", palette.dim)]
    for roll in form.earlier:
        name = Span(f" {form.game.name_of(roll.who)} ", palette.ink(roll.who))
        line += [name, Span(f"{roll.summary} ", palette.dim)]
    return line


def _pool_in_full(blank: Blank, width: int) -> str:
    """The part of a pool's description that does not fit beside its blank."""
    pool, room = blank.pool.describe(), width - POOL_COLUMN
    to_pick_up, _, sources = pool.partition(" (")
    if cell_len(pool) <= room:
        return ""
    is_one_bracket = "(" not in sources and sources.endswith(")")
    return f"({sources}" if is_one_bracket and cell_len(to_pick_up) <= room else pool


def _pool_rows(form: DiceForm, width: int) -> int:
    """The rows that a pool's description takes: one for where its dice come from, two for all."""
    texts = [_pool_in_full(each, width) for each in form.blanks]
    return max(
        min(ceil(cell_len(text) / max(width, 1)), 1 if text.startswith("(") else 2)
        for text in texts
    )


def _paint_blank(canvas: Canvas, row: Region, form: DiceForm, blank: Blank) -> None:
    palette, roll, is_here = canvas.palette, blank.asked.roll, blank is form.blank
    canvas.text(row.x, row.y, "▶" if is_here else "✓" if blank.summary else "", palette.accent)
    name = pad(f"{roll.who} {form.game.name_of(roll.who)}".strip(), NAME_WIDTH)
    x = canvas.text(row.x + 2, row.y, name, palette.ink(roll.who), bold=True) + 1
    if blank.summary:
        canvas.text(x, row.y, blank.summary, palette.dim, width=row.right - x)
        return
    typed = blank.typed[1 - (row.right - x) :]
    canvas.text(x, row.y, "·" * ENTRY_WIDTH, palette.line)
    end = canvas.text(x, row.y, typed, bold=True)
    if is_here:
        canvas.badge(end, row.y, " ", palette.accent)
    pool, x = roll.pool.describe(), row.x + POOL_COLUMN
    if cell_len(pool) > row.right - x:
        pool = re.sub(r" \([^()]*\)", "", pool)
    if end < x:
        line = _pool_line(pool, palette.text if is_here else palette.dim, palette)
        write(canvas, x, row.y, line, row.right - x)


def _pool_line(pool: str, colour: Colour, palette: Palette) -> Line:
    """A pool in words, with the count of each coloured die on its colour."""
    to_pick_up, bracket, sources = pool.partition("(")
    line: Line = []
    for piece in _COLOURED_DICE.split(to_pick_up):
        if _COLOURED_DICE.fullmatch(piece):
            line.append(dice([ShownDie(piece, piece.split()[1])], palette)[0])
        else:
            line.append(Span(piece, colour))
    return [*line, Span(bracket + sources, palette.dim)]


def move_lines(
    moves: Sequence[str],
    names: Mapping[str, str],
    palette: Palette,
    width: int,
    packed: bool = False,
) -> list[Line]:
    """Each move on a line of its own or, `packed`, beside the last wherever it fits whole."""
    rows: list[Line] = []
    for line in (_move_line(move, names, palette) for move in moves):
        if packed and rows and length(rows[-1]) + 2 + length(line) <= width:
            rows[-1] += [Span("  ", palette.text), *line]
        else:
            rows += wrapped(line, width, 2)
    return rows


def _move_line(contest: str, names: Mapping[str, str], palette: Palette) -> Line:
    """One contest's moves, with each runner's name in its own colour."""
    line = [Span("▸ ", palette.accent)]
    for move in re.split(f"(?<={BETWEEN_MOVES})", contest):
        who = move[:1]
        if move.startswith(head := f"{who} {names.get(who)}:"):
            line.append(Span(head, palette.ink(who), bold=True))
        line.append(Span(move.removeprefix(head), palette.text))
    return line
