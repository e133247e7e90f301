"""Both sides: their strain, the dice that wait for their next rolls, and their last rolls."""

from racetui.dice.narrative import Dice, Edge
from racetui.engine.lineup import Side
from racetui.engine.pools import ShownDie
from racetui.games.three_roll.state import SIDES, Rolled, Status, Toll
from racetui.games.three_roll.view import ChaseView, TeamView
from racetui.ui.boards.board import Scene, in_sight, paint_letter
from racetui.ui.drawing import spans
from racetui.ui.drawing.canvas import Canvas

_TOLLS = {Toll.STRAIN: "strain", Toll.WOUNDS: "wounds", Toll.SYSTEM_STRAIN: "system"}
_MARKS = {Side.PURSUED: "»", Side.PURSUER: "!"}
_INDENT = 5
_ROLLS_SHOWN = 3


def paint_roster(canvas: Canvas, scene: Scene[ChaseView]) -> None:
    """Runners come first, then what is banked. Past rolls get whatever room is left."""
    view = scene.view
    order = sorted(view.runners, key=lambda who: SIDES.index(view.runners[who].side))
    shown = in_sight(order, canvas.height, scene)
    shows_banks = canvas.height - len(shown) >= len(SIDES)
    spare = max(canvas.height - len(SIDES) - len(shown), 0)
    room = min(spare // len(SIDES), _ROLLS_SHOWN)
    y = 0
    for side, team in view.teams.items():
        members = [who for who in shown if view.runners[who].side is side]
        for row, who in enumerate(members, y):
            _paint_runner(canvas, scene, who, row)
        y += len(members)
        if not shows_banks:
            continue
        _paint_banked(canvas, team, y)
        for row, rolled in enumerate(team.rolled[-room:] if room else (), y + 1):
            _paint_rolled(canvas, rolled, len(members) > 1, row)
        y += 1 + room + (spare > room * len(SIDES))


def _paint_runner(canvas: Canvas, scene: Scene[ChaseView], who: str, y: int) -> None:
    palette, runner, is_person = canvas.palette, scene.view.runners[who], who in scene.people
    is_running = runner.status is Status.RUNNING
    if is_person:
        canvas.fill(0, y, canvas.width, 1, palette.panel)
    side_colour = palette.good if runner.side is Side.PURSUED else palette.bad
    canvas.text(
        0,
        y,
        "▶" if is_person else _MARKS[runner.side],
        palette.accent if is_person else side_colour,
    )
    paint_letter(canvas, 1, y, who)
    gauge = 10 if canvas.width >= 50 else 5
    x = canvas.width - gauge - 14
    notes = f" ×{runner.members}" * (runner.size > 1) + f" +{len(runner.injuries)}" * bool(
        runner.injuries
    )
    end = canvas.text(
        _INDENT,
        y,
        runner.name,
        palette.text if is_running else palette.dim,
        bold=is_person,
        width=x - _INDENT - 1 - len(notes),
    )
    canvas.text(end, y, notes, palette.accent)
    if not is_running:
        canvas.text(x, y, runner.condition(), palette.dim)
        return
    share = runner.strain / runner.limit
    colour = (
        palette.bad
        if runner.limit - runner.strain < 2
        else palette.accent
        if share > 0.5
        else palette.good
    )
    x = canvas.text(x, y, f"{_TOLLS[runner.toll]} ", palette.dim)
    x = canvas.bar(x, y, gauge, share, colour)
    canvas.text(x + 1, y, f"{runner.strain}/{runner.limit}", colour)


def _paint_die(canvas: Canvas, x: int, y: int, text: str, colour: str) -> int:
    span = spans.dice([ShownDie(text, colour)], canvas.palette)[0]
    return canvas.badge(x, y, span.text, span.on or canvas.palette.text, span.colour)


def paint_dice(canvas: Canvas, x: int, y: int, dice: Dice) -> int:
    """Each die as its letter on its colour. Returns the column after."""
    for kind in dice.each():
        x = _paint_die(canvas, x, y, kind.letter, kind.colour)
    return x


def paint_edge(canvas: Canvas, x: int, y: int, edge: Edge) -> int:
    x = paint_dice(canvas, x, y, Dice(blue=edge.boosts, black=edge.setbacks))
    x = _paint_die(canvas, x, y, "↑y" * edge.upgrades, "yellow")
    return _paint_die(canvas, x, y, "↑r" * edge.harder, "red")


def _paint_banked(canvas: Canvas, team: TeamView, y: int) -> None:
    palette = canvas.palette
    x = canvas.text(_INDENT, y, "Banked ", palette.dim)
    for phase, edge in team.waiting():
        x = paint_edge(canvas, canvas.text(x, y, f" {phase.title()} ", palette.text), y, edge)
    if not team.waiting():
        canvas.text(x + 1, y, "-", palette.dim)


def _paint_rolled(canvas: Canvas, rolled: Rolled, is_in_a_party: bool, y: int) -> None:
    palette = canvas.palette
    if is_in_a_party:
        canvas.text(3, y, rolled.who, palette.ink(rolled.who))
    x = canvas.text(_INDENT, y, f"{rolled.phase.title():<11}", palette.dim)
    x = paint_dice(canvas, x, y, rolled.dice) + 1
    words = rolled.symbols.words()
    result = words if x + len(words) <= canvas.width else rolled.symbols.letters()
    canvas.text(
        x,
        y,
        result,
        palette.good if rolled.symbols.succeeded else palette.text,
        width=canvas.width - x,
    )
