"""The line above the map: the round, its order, and what each runner must do in this exchange."""

from rich.cells import cell_len

from racetui.games.staged.rules.exchanges import Fate
from racetui.games.staged.view import StagedView
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import Colour

MOST_IN_ORDER = 8


def paint_header(canvas: Canvas, view: StagedView) -> None:
    palette = canvas.palette
    x = canvas.text(1, 0, "Round ", palette.dim)
    is_last = view.round == view.rounds
    x = canvas.text(x, 0, "●" * view.round, palette.bad if is_last else palette.accent)
    x = canvas.text(x, 0, "○" * (view.rounds - view.round), palette.line) + 1
    order = [who for who in view.order if view.runners[who].running]
    if len(order) > MOST_IN_ORDER:
        order = [who for who in order if who in view.waiting][:MOST_IN_ORDER]
    for who in order:
        is_to_come = who in view.waiting
        colour = palette.ink(who) if is_to_come else palette.line
        x = canvas.text(x + 1, 0, who if is_to_come else who.lower(), colour, bold=is_to_come)
    if view.over:
        return
    if view.disaster:
        left = (view.limit - view.exchange + 1) * view.rounds - view.round + 1
        x = max(x, 9 + view.rounds + 2 * min(len(view.runners), MOST_IN_ORDER)) + 1
        x = canvas.text(x, 0, f"{cut(view.disaster, 14)}: ", palette.dim)
        colour = palette.bad if left <= view.rounds else palette.text
        x = canvas.text(x, 0, f"{left} round{'s' * (left > 1)}", colour, bold=True)
    _paint_needs(canvas, x + 2, view)


def _paint_needs(canvas: Canvas, left: int, view: StagedView) -> None:
    palette = canvas.palette
    way_out = "must break free" if view.long else "must get out"
    needs = {
        Fate.CAUGHT: (way_out, palette.bad),
        Fate.STRUCK: ("must outrun it", palette.bad),
        Fate.ESCAPES: ("must stay clear", palette.good),
        Fate.CAPTURES: ("must hold them", palette.text),
        Fate.DROPS: ("must keep up", palette.text),
    }
    parts: list[tuple[str, Colour]] = []
    for fate, (words, colour) in needs.items():
        if letters := [who for who, runner in view.runners.items() if runner.fate is fate]:
            who = " ".join(letters) if len(letters) < 5 else str(len(letters))
            parts.append((f" {who} {words}", colour))
    parts = parts or [(" nothing at stake", palette.dim)]
    while (
        room := canvas.width - left - sum(cell_len(text) + 1 for text, _ in parts)
    ) < 0 and parts[1:]:
        parts.pop()
    headings = ("Before this exchange ends:", f"By round {view.exchange * view.rounds}:")
    heading = next((each for each in headings if len(each) <= room), "")
    x = canvas.text(left + max(room - len(heading), 0), 0, heading, palette.dim)
    for index, (text, colour) in enumerate(parts):
        x = canvas.text(x, 0, "," * bool(index), palette.dim)
        x = canvas.text(x, 0, text, colour, bold=colour != palette.dim)
