"""The three-roll roster: each side's strain, the dice that it has banked, and its last rolls."""

from racetui.dice.narrative import Dice, Edge
from racetui.engine.lineup import Side
from racetui.engine.pools import ShownDie
from racetui.games.three_roll.state import SIDES, DamageKind, Phase, Rolled, Status
from racetui.games.three_roll.view import ChaseView, RunnerView, TeamView
from racetui.ui.boards.board import Scene, in_sight, paint_letter
from racetui.ui.drawing import spans
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Colour

_TOLLS = {
    DamageKind.STRAIN: "strain",
    DamageKind.WOUNDS: "wounds",
    DamageKind.SYSTEM_STRAIN: "system",
}
_MARKS = {Side.PURSUED: "»", Side.PURSUER: "!"}
_SHAPES = {6: "■", 8: "◆", 12: "●"}
"""A die's shape, by its number of faces."""
_ON_DARK = {
    "yellow": "#ffe14a",
    "green": "#4fd06a",
    "blue": "#7fd4ff",
    "red": "#f0554a",
    "purple": "#b070f0",
    "black": "#8a8a96",
}
_INDENT = 5
_CREW_INDENT = 2
_ROLLS_SHOWN = 3


def roster_rows(view: ChaseView) -> int:
    """A row for each runner and each shared vehicle, and one for each side's banked dice."""
    return len(view.runners) + len(view.drivers()) + len(SIDES) - 1


def paint_roster(canvas: Canvas, scene: Scene[ChaseView]) -> None:
    """Paints the roster.

    Vehicles and runners come first, then what is banked. Past rolls get whatever room is left.
    """
    view, drivers = scene.view, scene.view.drivers()
    order = sorted(view.runners, key=lambda who: SIDES.index(view.runners[who].side))
    rows = canvas.height - len(drivers)
    shown = in_sight(order, rows, scene)
    banks = sum(bool(team.waiting()) for team in view.teams.values())
    shows_banks = rows - len(shown) >= banks
    spare = max(rows - len(SIDES) - len(shown), 0)
    room = min(spare // len(SIDES), _ROLLS_SHOWN)
    y = 0
    for side, team in view.teams.items():
        if side in drivers:
            _paint_vehicle(canvas, drivers[side], y)
            y += 1
        members = [who for who in shown if view.runners[who].side is side]
        for row, who in enumerate(members, y):
            _paint_runner(canvas, scene, who, row)
        y += len(members)
        if spare or (shows_banks and team.waiting()):
            _paint_banked(canvas, team, y)
            y += 1
        for row, rolled in enumerate(team.rolled[-room:] if room else (), y):
            _paint_rolled(canvas, rolled, len(members) > 1, row)
        y += room + (spare > room * len(SIDES))


def _paint_vehicle(canvas: Canvas, driver: RunnerView, y: int) -> None:
    """A shared vehicle's row, which has the strain if that goes to the vehicle."""
    palette, x = canvas.palette, _gauge_column(canvas)
    canvas.text(0, y, _MARKS[driver.side], _side_colour(canvas, driver))
    canvas.text(2, y, driver.vehicle, palette.text, bold=True, width=x - 3)
    if driver.shares_strain:
        _paint_strain(canvas, driver, y)


def _paint_runner(canvas: Canvas, scene: Scene[ChaseView], who: str, y: int) -> None:
    palette, runner, is_person = canvas.palette, scene.view.runners[who], who in scene.people
    is_running, x = runner.status is Status.RUNNING, _gauge_column(canvas)
    if is_person:
        canvas.fill(0, y, canvas.width, 1, palette.panel)
        canvas.text(0, y, "▶", palette.accent)
    elif not runner.aboard:
        canvas.text(0, y, _MARKS[runner.side], _side_colour(canvas, runner))
    left = paint_letter(canvas, 1 + _CREW_INDENT * runner.aboard, y, who) + 1
    notes = f" ×{runner.members}" * (runner.size > 1)
    notes += f" +{len(runner.injuries)}" * bool(runner.injuries)
    colour = palette.text if is_running else palette.dim
    end = canvas.text(left, y, runner.name, colour, bold=is_person, width=x - left - 1 - len(notes))
    canvas.text(end, y, notes, palette.accent)
    if not is_running:
        canvas.text(x, y, runner.condition(), palette.dim)
    elif not runner.shares_strain:
        _paint_strain(canvas, runner, y)


def _side_colour(canvas: Canvas, runner: RunnerView) -> Colour:
    return canvas.palette.good if runner.side is Side.PURSUED else canvas.palette.bad


def _gauge_width(canvas: Canvas) -> int:
    return 10 if canvas.width >= 50 else 5


def _gauge_column(canvas: Canvas) -> int:
    return canvas.width - _gauge_width(canvas) - 14


def _paint_strain(canvas: Canvas, runner: RunnerView, y: int) -> None:
    palette = canvas.palette
    x = canvas.text(_gauge_column(canvas), y, f"{_TOLLS[runner.toll]} ", palette.dim)
    if not runner.limit:
        canvas.text(x, y, runner.strain_in_figures())
        return
    share = runner.strain / runner.limit
    colour = palette.accent if share > 0.5 else palette.good
    if runner.limit - runner.strain < 2:
        colour = palette.bad
    x = canvas.bar(x, y, _gauge_width(canvas), min(share, 1), colour)
    canvas.text(x + 1, y, runner.strain_in_figures(), colour)


def _paint_die(canvas: Canvas, x: int, y: int, text: str, colour: str) -> int:
    span = spans.dice([ShownDie(text, colour)], canvas.palette)[0]
    return canvas.badge(x, y, span.text, span.on or canvas.palette.text, span.colour)


def paint_dice(canvas: Canvas, x: int, y: int, dice: Dice) -> int:
    """The good dice against the bad, each a shape on its colour. Returns the column after.

    Where there are no shapes, a die is its letter.
    """
    palette = canvas.palette
    good, bad = Dice(*dice[:3]), Dice(0, 0, 0, *dice[3:])
    for side in (good, bad):
        if side is bad and any(good) and any(bad):
            x = canvas.text(x, y, " v ", palette.dim)
        for kind in side.each():
            face = _SHAPES[len(kind.faces)] if palette.blocks else kind.letter
            if palette.blocks and palette.is_dark:
                x = canvas.text(x, y, face, _ON_DARK[kind.colour])
            else:
                x = _paint_die(canvas, x, y, face, kind.colour)
    return x


def paint_edge(canvas: Canvas, x: int, y: int, edge: Edge) -> int:
    """Each thing that waits for a roll, as a word on the colour of its die."""
    kinds = (("boost", "blue"), ("setback", "black"), ("better", "yellow"), ("harder", "red"))
    for count, (word, colour) in zip(edge, kinds, strict=True):
        if count:
            x = _paint_die(canvas, x, y, word + f"×{count}" * (count > 1), colour) + 1
    return x


def _paint_banked(canvas: Canvas, team: TeamView, y: int) -> None:
    x = _INDENT
    for phase, edge in team.waiting():
        x = canvas.text(x, y, f"Next {phase.title()} ", canvas.palette.dim)
        x = paint_edge(canvas, x, y, edge)


def _paint_rolled(canvas: Canvas, rolled: Rolled, is_in_a_party: bool, y: int) -> None:
    """A roll's dice, and as much of its result in words as there is room for."""
    palette, symbols = canvas.palette, rolled.symbols
    if is_in_a_party:
        canvas.text(3, y, rolled.who, palette.ink(rolled.who))
    x = canvas.text(_INDENT, y, f"{rolled.phase.title():<11}", palette.dim)
    x = paint_dice(canvas, x, y, rolled.dice) + any(rolled.dice)
    words = symbols.words()
    verdict = "passed" if symbols.succeeded else "missed"
    wordings = [", ".join(filter(None, [verdict, symbols.side_effects()])), verdict]
    if rolled.phase is Phase.CHASE:
        wordings = [words, words.partition(",")[0]]
    room = canvas.width - x
    result = next((each for each in wordings if len(each) <= room), wordings[-1])
    canvas.text(x, y, result, palette.good if symbols.succeeded else palette.text, width=room)
