"""Drawing runners on their tiles: where they stand, how they move, and what happens to them."""

from textual.geometry import Offset, Region

from racetui.engine.lineup import Side
from racetui.games.staged.events import EventKind
from racetui.games.staged.view import LOST, RunnerView, StagedView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.staged.layout import Layout
from racetui.ui.boards.staged.tiles import floor, middle_row
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import BLACK, Palette

GAINS = (EventKind.PROGRESS, EventKind.OPENING, EventKind.HELPED)
LOSSES = (EventKind.SETBACK, EventKind.HINDERED)
LUNGES = (
    EventKind.LOCKED,
    EventKind.MISSED,
    EventKind.HARMED,
    EventKind.FELLED,
    EventKind.HINDERED,
)
DONE_TO_OTHER = (*LUNGES, EventKind.HELPED, EventKind.FREED, EventKind.CAUGHT)
CRIES: dict[str, tuple[str, bool]] = {
    EventKind.STUMBLE: ("slip", False),
    EventKind.COMPLETED: ("open!", True),
    EventKind.LOCKED: ("LOCKED", False),
    EventKind.BROKE_FREE: ("FREE!", True),
    EventKind.FREED: ("FREE!", True),
    EventKind.FOUGHT_OFF: ("FREE!", True),
    EventKind.HELD: ("held", False),
    EventKind.MISSED: ("miss", True),
    EventKind.SCREENED: ("screen", True),
    EventKind.HARMED: ("✶ hit", False),
    EventKind.FELLED: ("✶ DOWN", False),
    EventKind.PUSHED: ("PUSH", True),
    EventKind.CAUGHT: ("CAUGHT", False),
    EventKind.ESCAPED: ("ESCAPED", True),
    EventKind.SAFE: ("SAFE", True),
    EventKind.GOAL: ("SAFE", True),
    EventKind.DROPPED: ("out", False),
    EventKind.STRUCK: ("LOST", False),
}
"""What is called out over a runner, and whether it is good news for that runner."""


def spots(view: StagedView, layout: Layout, palette: Palette) -> dict[str, Offset]:
    """Where each runner's letter stands. Those who would share a place step aside."""
    placed: dict[str, Offset] = {}
    by_rank = sorted(view.runners.items(), key=lambda each: not each[1].running)
    for who, runner in by_rank:
        if runner.running or runner.status in LOST:
            room = floor(layout.tiles[runner.stage], palette).shrink((0, 1, 0, 1))
            wanted = _spot(view, runner, layout, room)
            placed[who] = _nearest_free(wanted, room, list(placed.values()))
    return placed


def _spot(view: StagedView, runner: RunnerView, layout: Layout, room: Region) -> Offset:
    """S4: the centre, then an area nearer the exit for each full share of the total."""
    tile, way = layout.tiles[runner.stage], runner.heading
    centre = Offset(tile.x + tile.width // 2, middle_row(tile))
    if way is None:
        return centre
    areas = (view.stages[runner.stage].target_of(way) - 1) // view.area + 1
    share = 1.0 if runner.opened[way] else runner.totals[way] // view.area / areas
    exit_cell = layout.roads[runner.stage, way].exit_cell
    inside = Offset(
        min(max(exit_cell.x, room.x), room.right - 1),
        min(max(exit_cell.y, room.y), room.bottom - 1),
    )
    return _part_way(centre, inside, share)


def _part_way(start: Offset, end: Offset, share: float) -> Offset:
    return start + Offset(round((end.x - start.x) * share), round((end.y - start.y) * share))


def _nearest_free(wanted: Offset, room: Region, taken: list[Offset]) -> Offset:
    free = [
        Offset(x, y)
        for y in room.line_range
        for x in room.column_range
        if all(other.y != y or abs(other.x - x) > 2 for other in taken)
    ]
    return min(free, key=lambda at: abs(at.x - wanted.x) + 2 * abs(at.y - wanted.y), default=wanted)


def places(scene: Scene[StagedView], layout: Layout, palette: Palette) -> dict[str, Offset]:
    """Where each runner is in this frame."""
    now, event = spots(scene.view, layout, palette), scene.event
    if event is None or scene.progress >= 1:
        return now
    before = spots(scene.before, layout, palette)
    moving = {**before, **now}
    for who, start in before.items():
        moving[who] = _part_way(start, moving[who], scene.between(0, 1))
    if event.kind in (EventKind.ENTERED, EventKind.SAFE) and event.who in before:
        route = _route(scene, layout, before[event.who], now.get(event.who))
        moving[event.who] = route[round(scene.between(0, len(route) - 1))]
    elif event.kind in LUNGES and event.who in moving and event.other in moving:
        reach = 0.7 * (1 - abs(2 * scene.progress - 1))
        moving[event.who] = _part_way(moving[event.who], moving[event.other], reach)
    return moving


def _route(
    scene: Scene[StagedView], layout: Layout, start: Offset, end: Offset | None
) -> list[Offset]:
    """Out by the exit that was opened, along its road, and in to the centre."""
    assert scene.event
    was, now = scene.before.runners[scene.event.who], scene.view.runners[scene.event.who]
    to = now.stage if scene.event.kind == EventKind.ENTERED else None
    exits = enumerate(scene.view.stages[was.stage].exits)
    ways = [way for way, each in exits if each.to == to and was.opened[way]]
    road = [cell for way in ways[:1] for cell, _ in layout.roads[was.stage, way].cells]
    last = (road or [start])[-1]
    end = end or last + Offset(3, 0)
    return [start, *road, *(_part_way(last, end, step / 6) for step in range(1, 7))]


def paint_runner(canvas: Canvas, at: Offset, who: str, runner: RunnerView, has_room: bool) -> None:
    """A letter with a mark for its side; a vehicle is a little longer."""
    palette, paint = canvas.palette, canvas.palette.paint(who)
    if runner.status in LOST:
        canvas.badge(at.x - 1, at.y, f"×{who}×", palette.dim, palette.page)
        return
    body = (
        f"[{who}]" if runner.held_by else f"!{who} " if runner.side is Side.PURSUER else f" {who}»"
    )
    if runner.vehicle and palette.blocks and has_room:
        canvas.text(at.x - 2, at.y, "▐", paint)
        canvas.text(at.x + 2, at.y, "▶", paint)
    canvas.badge(at.x - 1, at.y, body, paint, BLACK)


def paint_caption(canvas: Canvas, scene: Scene[StagedView], placed: dict[str, Offset]) -> None:
    """Writes what has just happened over the runner that it happened to."""
    event, palette = scene.event, canvas.palette
    if event is None or scene.progress >= 1:
        return
    at = placed.get(event.other if event.kind in DONE_TO_OTHER else event.who)
    text, is_good = CRIES.get(event.kind, ("", True))
    if event.amount and event.kind in GAINS + LOSSES:
        is_good = event.kind in GAINS
        text = f"{event.amount if is_good else -event.amount:+}"
    if at is not None and text:
        x = min(max(at.x - len(text) // 2 - 1, 0), canvas.width - len(text) - 2)
        y = at.y - 1 if at.y else 1
        canvas.badge(x, y, f" {text} ", palette.good if is_good else palette.bad)
