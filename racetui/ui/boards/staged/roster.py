"""The staged chase's roster: each runner's total and chance, and one runner's exits."""

from racetui.engine.lineup import Side
from racetui.engine.prompts import percent
from racetui.games.staged.schema.course import skill_name
from racetui.games.staged.state import Status
from racetui.games.staged.view import LOST, UNKNOWN, StagedView
from racetui.ui.boards.board import Scene, in_sight, paint_letter
from racetui.ui.drawing.canvas import Canvas

NUMBERS = 22
"""Columns for a total, its chance, pushes and toughness."""
GAUGE = 8


def focus_of(scene: Scene[StagedView]) -> str:
    """Whoever is being asked, or else a person's runner, or else the first who still runs."""
    runners = scene.view.runners
    wanted = [scene.asked, *scene.people, *runners]
    return next((who for who in wanted if who in runners and runners[who].running), "")


def paint_roster(canvas: Canvas, scene: Scene[StagedView]) -> None:
    palette, view = canvas.palette, scene.view
    gauge = GAUGE * (canvas.width >= 50)
    x = min(canvas.width - NUMBERS - gauge, 24)
    order = sorted(view.runners, key=lambda who: not view.runners[who].running)
    shown = in_sight(order, canvas.height - 1, scene)
    canvas.text(5, 0, f"{len(shown)} of {len(order)}" * (len(shown) < len(order)), palette.dim)
    canvas.text(x + gauge - 2, 0, "Total In time Push Harm", palette.dim)
    for y, who in enumerate(shown, 1):
        runner, is_person = view.runners[who], who in scene.people
        if is_person:
            canvas.fill(0, y, canvas.width, 1, palette.panel)
        mark = "▶" if is_person else "!" if runner.side is Side.PURSUER else "»"
        colour = palette.bad if runner.side is Side.PURSUER else palette.good
        canvas.text(0, y, mark, palette.accent if is_person else colour)
        paint_letter(canvas, 1, y, who)
        colour = palette.text if runner.running else palette.dim
        canvas.text(5, y, runner.name, colour, bold=is_person, width=x - 6)
        if runner.running:
            _paint_numbers(canvas, x, y, view, who, gauge)
        else:
            colour = palette.bad if runner.status in LOST else palette.dim
            colour = palette.good if runner.status is Status.ESCAPED else colour
            canvas.text(x, y, view.condition(runner), colour, width=canvas.width - x)
    if who := focus_of(scene):
        _paint_exits(canvas, len(shown) + 1, view, who)


def _paint_numbers(canvas: Canvas, x: int, y: int, view: StagedView, who: str, gauge: int) -> None:
    palette, runner = canvas.palette, view.runners[who]
    usable = [way for way, chance in enumerate(runner.chances) if chance is not None]
    way = max(usable, key=lambda way: runner.chances[way] or 0, default=None)
    way = runner.heading if runner.heading in usable else way
    if runner.held_by or runner.holds:
        lock = f"held by {runner.held_by}" if runner.held_by else f"holding {runner.holds}"
        canvas.text(
            x + gauge, y, lock, palette.bad if runner.held_by else palette.accent, bold=True
        )
    elif way is not None:
        _paint_total(canvas, x, y, view, who, way, gauge)
    x += gauge + 12
    pushes = "◆" * runner.pushes if runner.pushes < 5 else f"◆{runner.pushes}"
    canvas.text(x, y, pushes, palette.accent)
    colour = palette.bad if runner.harm else palette.dim
    canvas.text(x + 4, y, runner.harm_in_figures().rjust(5), colour)


def _paint_total(
    canvas: Canvas, x: int, y: int, view: StagedView, who: str, way: int, gauge: int
) -> None:
    palette, runner = canvas.palette, view.runners[who]
    total, target = runner.totals[way], view.stages[runner.stage].target_of(way)
    if gauge:
        canvas.bar(x, y, gauge - 1, 1 if runner.opened[way] else total / target, palette.ink(who))
    if runner.opened[way]:
        canvas.text(x + gauge + 1, y, "open", palette.good, bold=True)
        return
    chance = runner.chances[way] or 0
    canvas.text(x + gauge, y, f"{total}/{target}".rjust(5))
    colour = palette.good if chance >= 0.6 else palette.text if chance >= 0.3 else palette.bad
    if not runner.is_secret:
        canvas.text(x + gauge + 6, y, percent(chance).rjust(4), colour, bold=True)


def _paint_exits(canvas: Canvas, y: int, view: StagedView, who: str) -> None:
    palette, runner = canvas.palette, view.runners[who]
    stage = view.stages[runner.stage]
    usable = [way for way, chance in enumerate(runner.chances) if chance is not None]
    if not usable:
        return
    spare = canvas.height - y - len(usable)
    y += spare > 1
    if spare > 0:
        x = canvas.text(1, y, who, palette.ink(who), bold=True)
        canvas.text(x, y, f"'s exits from {stage.name}", palette.dim, width=canvas.width - x - 1)
        y += 1
    gauge = GAUGE * (canvas.width >= 50)
    x = canvas.width - 11 - gauge
    for way in usable:
        each = stage.exits[way]
        to = "safety" if each.to is None else view.stages[each.to].name
        leads = "" if to in (each.name, UNKNOWN) else f" → {to}"
        # With no room for the heading, each row says whose exit it is.
        left = 1 if spare > 0 else canvas.text(2, y, f"{who}: ", palette.ink(who), bold=True)
        after = canvas.text(left, y, each.name, width=x - 1 - left)
        canvas.text(after, y, leads, palette.dim, width=x - 1 - after)
        _paint_total(canvas, x, y, view, who, way, gauge)
        y += 1
        if spare > len(usable):
            going = "" if each.going == "fair" else f", {each.going} going"
            test = "No check" if stage.is_open else skill_name(each.skill) + going
            canvas.text(3, y, test + each.one_way_note, palette.dim, width=canvas.width - 4)
            y += 1
