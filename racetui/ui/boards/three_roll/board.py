"""A chase seen from the side, with the range bands along the ground."""

from dataclasses import dataclass
from math import pi, sin

from rich.cells import cell_len

from racetui.engine.journal import Beat
from racetui.engine.lineup import Side
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.endings import Ending
from racetui.games.three_roll.rules.spends import Effect
from racetui.games.three_roll.schema.scenario import Travel
from racetui.games.three_roll.state import SIDES, Phase, Status
from racetui.games.three_roll.view import ChaseView
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.three_roll import bands, figures, scenery
from racetui.ui.boards.three_roll.backdrops import BACKDROPS
from racetui.ui.boards.three_roll.figures import Figure
from racetui.ui.boards.three_roll.pixels import Drawing, Pixels, mix
from racetui.ui.boards.three_roll.roster import paint_edge, paint_roster, roster_rows
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK, WHITE

_COLUMNS_A_SECOND = {Travel.FOOT: 14, Travel.MOUNTED: 22, Travel.VEHICLE: 34}
_STRIDES_A_SECOND = 7
_MOST_DRAWN = 4
_LEAST_ROWS_FOR_FIGURES = 5
_GOOD, _BAD = "#6fdc6f", "#ff8a7e"
_SECONDS: dict[str, float] = {
    EventKind.TACTIC: 0.7,
    EventKind.TACTIC_ROLLED: 0.8,
    EventKind.BANKED: 0.45,
    EventKind.OPENED: 1.8,
    EventKind.CLOSED: 1.8,
    EventKind.HELD: 1.4,
    EventKind.SCENERY: 1.0,
    EventKind.ENDED: 1.5,
}
_BANNERS = {
    Ending.CAPTURE: "CAUGHT",
    Ending.COMBAT: "CORNERED",
    Ending.ESCAPE: "CLEAN AWAY",
    Ending.OUTLASTED: "HOME FREE",
    Ending.FLEER_SPENT: "RUN INTO THE GROUND",
    Ending.CHASER_SPENT: "SHAKEN OFF",
    Ending.DRAW: "BOTH SPENT",
}


@dataclass(slots=True)
class _Placed:
    """One figure. A minion group has several, and its `member` 0 carries the letter.

    A shared vehicle is one figure, with the letters of all its `crew`.
    """

    who: str
    x: int
    sprite: Drawing
    member: int
    crew: tuple[str, ...]


class ThreeRollBoard(Board[ChaseView]):
    """Draws a three-roll chase: the runners in their scenery, and a roster of strain and dice."""

    is_artwork = True
    legend = (
        ("⚑", "The range at which each side wins. The lit band is the range now."),
        ("▶ » !", "You; the pursued; the pursuers. ×3 counts minions, +1 injuries."),
        ("●◆■ v ●◆■", "Good dice (yellow, green, blue) against bad ones (red, purple, black)."),
        ("S F", "Success and Failure cancel. A roll works if a Success is left."),
        ("A T", "Advantage and Threat cancel. Two earn a boost die, or a setback die."),
        ("! D", "Triumph makes a roll's good dice better, and Despair its bad dice harder."),
        ("strain", "Out when it goes above the threshold. Likewise wounds and system."),
    )

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        usual = super().seconds(beat)
        is_shown = beat.text or beat.event.kind == EventKind.ENDED
        return _SECONDS.get(beat.event.kind, usual) if is_shown else usual

    def paint(self, canvas: Canvas, scene: Scene[ChaseView]) -> None:
        palette = canvas.palette
        area = Canvas(canvas.width, max(canvas.height - 2, 1), palette)
        rolled = scene.clock * _COLUMNS_A_SECOND[scene.view.travel]
        if area.height < _LEAST_ROWS_FOR_FIGURES:
            _paint_tokens(area, scene, rolled)
        else:
            _paint_figures(area, scene, rolled)
        bands.paint_goals(area, area.height - 1, scene.view)
        if how := scene.view.ending:
            words = f"  {_BANNERS[how]}  "
            area.badge((area.width - len(words)) // 2, 0, words, palette.accent)
        canvas.paste(0, 1, area)
        _paint_heading(canvas, scene.view)
        bands.paint_ruler(canvas, canvas.height - 1, scene.view)

    def paint_roster(self, canvas: Canvas, scene: Scene[ChaseView]) -> None:
        paint_roster(canvas, scene)

    def roster_rows(self, view: ChaseView) -> int:
        return roster_rows(view)


def _paint_figures(area: Canvas, scene: Scene[ChaseView], rolled: float) -> None:
    palette = area.palette
    if palette.blocks and not palette.few_colours:
        figure = (figures.LARGE if area.height >= 13 else figures.SMALL)[scene.view.travel]
        placed = _place(scene, figure, area.width)
        _pixels(area, scene, placed, rolled).paint(area, 0)
        heads = (scenery.ground_level(2 * area.height) - figure.height - 1) // 2
    else:
        figure = figures.LINE_ART[scene.view.travel]
        placed = _place(scene, figure, area.width)
        _line_art(area, scene, placed, rolled)
        heads = area.height - 1 - figure.height
    _paint_tags(area, scene, placed, figure.width, max(heads - 1, 0))


def _paint_tokens(area: Canvas, scene: Scene[ChaseView], rolled: float) -> None:
    """With no room for figures, each runner is its letter, on a dimmed strip of scenery."""
    view, palette, y = scene.view, area.palette, max(area.height - 2, 0)
    if palette.blocks and not palette.few_colours:
        height = 2 * max(area.height, _LEAST_ROWS_FOR_FIGURES)
        pixels = scenery.landscape(view.scene.look, area.width, height, rolled)
        strip = pixels.rows[-2 * area.height :]
        pixels.rows = [[mix(colour, BLACK, 0.45) for colour in row] for row in strip]
        pixels.paint(area, 0)
    for side in SIDES:
        running = {
            w: r for w, r in view.runners.items() if r.side is side and r.status is Status.RUNNING
        }
        tokens = {
            who: f" {who}" + f"×{runner.members}" * (runner.size > 1) + " "
            for who, runner in list(running.items())[:_MOST_DRAWN]
        }
        width = sum(map(len, tokens.values()))
        middle = round(_front(scene, side, area.width))
        x = min(max(middle - width // 2, 0), area.width - width)
        for who, token in tokens.items():
            x = area.badge(x, y, token, palette.paint(who), BLACK)
        for who in running:
            _paint_news(area, scene, who, middle, max(y - 1, 0))


def _paint_heading(canvas: Canvas, view: ChaseView) -> None:
    palette, here = canvas.palette, view.scene
    x = canvas.text(1, 0, here.name, palette.accent, bold=True, width=canvas.width // 3)
    skill, *features = here.features()
    x = canvas.text(x + 2, 0, skill, width=canvas.width // 3)
    x = canvas.text(
        x, 0, "".join(f", {each}" for each in features), palette.dim, width=canvas.width - x
    )
    if view.ahead and not view.ending and (room := canvas.width - x - 3) > 12:
        ahead = cut(f"Next: {view.ahead}", room)
        canvas.text(canvas.width - cell_len(ahead) - 1, 0, ahead, palette.dim)


def _front(scene: Scene[ChaseView], side: Side, width: int) -> float:
    """Where the middle of a side's first figure is."""
    view, event = scene.view, scene.event
    if side is Side.PURSUER:
        lunges = event and event.kind in (EventKind.CLOSED, EventKind.HELD)
        return bands.column(width, -0.85 + (0.4 * sin(pi * scene.progress) if lunges else 0))
    band = scene.between(scene.before.range.band, view.range.band)
    if event and event.kind == EventKind.ENDED and view.ending and view.ending.winner is side:
        band = scene.between(band, band + 0.3)
    return bands.column(width, band)


def _place(scene: Scene[ChaseView], figure: Figure, width: int) -> list[_Placed]:
    """Every figure, from the back to the front. Those who are down are left where they fell."""
    view, placed = scene.view, []
    for side in SIDES:
        members = [
            (w, r)
            for w, r in view.runners.items()
            if r.side is side and r.status is not Status.REMOVED
        ]
        members.sort(key=lambda each: each[1].status is not Status.RUNNING)
        bodies = [(who, r, n) for who, r in members for n in range(max(r.members, 1))]
        bodies = sorted(bodies, key=lambda body: body[2] > 0)[:_MOST_DRAWN]
        crew = tuple(who for who, runner in members if runner.aboard)
        if crew:
            bodies = [body for body in bodies if body[0] not in crew or body is bodies[0]]
        step = min(figure.width * 0.7, width / 7 / max(len(bodies) - 1, 1))
        front = _front(scene, side, width) + step * (len(bodies) - 1) / 2 - figure.width / 2
        for index, (who, runner, member) in enumerate(bodies):
            stride = int(scene.clock * _STRIDES_A_SECOND) + index if scene.event else index
            sprite = figure.strides[stride % 2] if runner.status is Status.RUNNING else figure.down
            placed.append(
                _Placed(
                    who,
                    round(front - index * step),
                    sprite,
                    member,
                    crew if runner.aboard else (who,),
                )
            )
    return placed[::-1]


def _pixels(area: Canvas, scene: Scene[ChaseView], placed: list[_Placed], rolled: float) -> Pixels:
    width, height = area.width, 2 * area.height
    pixels = scenery.landscape(scene.view.scene.look, width, height, rolled)
    if scene.before.scene.look is not scene.view.scene.look:
        # The new environment rolls in from ahead.
        left_behind = scenery.landscape(scene.before.scene.look, width, height, rolled)
        edge = round(scene.between(width, 0))
        for row, old in zip(pixels.rows, left_behind.rows, strict=True):
            row[:edge] = old[:edge]
    ground = scenery.ground_level(height)
    for each in placed:
        # The members of a group are told apart by their shades.
        paint = mix(area.palette.paint(each.who), BLACK, 0.18 * each.member)
        pixels.stamp(each.x, ground, each.sprite, figures.colours(paint))
    return pixels


def _line_art(area: Canvas, scene: Scene[ChaseView], placed: list[_Placed], rolled: float) -> None:
    scenery.draw_landscape(area, BACKDROPS[scene.view.scene.look], rolled)
    for each in placed:
        for y, row in enumerate(each.sprite, area.height - 1 - len(each.sprite)):
            x = each.x + len(row) - len(row.lstrip())
            area.text(
                x, y, row.strip().replace("@", each.who), area.palette.ink(each.who), bold=True
            )


def _paint_tags(
    area: Canvas, scene: Scene[ChaseView], placed: list[_Placed], width: int, y: int
) -> None:
    """Each runner's letter over its head, with its side's banked dice and any news."""
    leaders = [each for each in placed if not each.member]
    for each in leaders:
        for index, who in enumerate(each.crew[:_MOST_DRAWN]):
            x = each.x + width // 2 - 3 * index
            area.badge(x - 1, y, f" {who} ", area.palette.paint(who), BLACK)
    fronts = {scene.view.runners[each.who].side: each for each in leaders}
    for side, each in fronts.items():
        team = scene.view.teams[side]
        if not scene.view.ending:
            paint_edge(area, each.x + width // 2 + 3, y, team.tactics.plus(team.chase))
    for each in leaders:
        for who in each.crew:
            _paint_news(area, scene, who, each.x + width // 2, max(y - 1, 0))


def _paint_news(area: Canvas, scene: Scene[ChaseView], who: str, x: int, y: int) -> None:
    def say(text: str, on: str = WHITE) -> None:
        text = f" {cut(text, 24)} "
        left = min(max(x - cell_len(text) // 2, 0), area.width - cell_len(text))
        area.badge(left, y, text, on, BLACK)

    event, view = scene.event, scene.view
    team = view.teams[view.runners[who].side]
    if event is None or who not in (event.who, event.other):
        if who == scene.asked and event is None and len(scene.people) == 1 and not view.ending:
            area.text(x - 1, y, "you", WHITE, BLACK, bold=True)
        return
    rolls = {each.phase: each.symbols for each in team.rolled if each.who == who}
    match event.kind:
        case EventKind.TACTIC:
            say(team.tactic)
        case EventKind.TACTIC_ROLLED:
            say(*(("It works!", _GOOD) if event.amount > 0 else ("No good", _BAD)))
        case EventKind.OPENED | EventKind.CLOSED | EventKind.HELD if Phase.CHASE in rolls:
            wins = who == event.who and event.kind != EventKind.HELD
            say(rolls[Phase.CHASE].words().replace("Advantage", "Adv."), _GOOD if wins else WHITE)
        case EventKind.BANKED if (effect := Effect(event.detail.split()[0])) is not Effect.SUCCESS:
            paint_edge(area, area.badge(x - 1, y, "+", WHITE, BLACK), y, effect.edge(event.amount))
        case EventKind.RECOVERED:
            say(f"-{event.amount} strain", _GOOD)
        case EventKind.STRAINED:
            say(f"+{event.amount} {view.runners[who].toll}", _BAD)
        case EventKind.INJURED | EventKind.MEMBER_LOST | EventKind.COLLAPSED:
            say("Hurt!" if event.kind == EventKind.INJURED else "Down!", _BAD)
