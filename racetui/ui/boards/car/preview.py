"""The highlighted move, shown on the road as a path and a ghost."""

from dataclasses import replace

from racetui.engine.prompts import Prospect, ordinal
from racetui.ui.boards.car.cars import paint_ghost
from racetui.ui.boards.car.intentions import DOTTED, draw_arrow
from racetui.ui.boards.car.pack import Placed
from racetui.ui.boards.car.stage import Stage
from racetui.ui.drawing.canvas import cut
from racetui.ui.drawing.spans import Span


def place_ghost(stage: Stage) -> Placed | None:
    """Finds room for the ghost, where the move would take the player. None if nothing changes."""
    scene, pack, prospect = stage.scene, stage.pack, stage.scene.preview
    you = stage.seen(scene.you)
    if prospect is None or you is None or scene.you not in scene.view.pack:
        return None
    order, length = scene.view.pack, you.sprite.length
    own, place = order.index(scene.you) + 1, min(prospect.place, len(order))
    lane = prospect.lane or you.car.lane
    if place and place < own:
        x = pack.placed[order[place - 1]].nose + length // 2
    elif place > own:
        x = pack.placed[order[place - 1]].tail - length // 2
    elif _dodged(stage, lane):
        x = you.x + length + 1
    else:
        return None
    ghosts = []
    for by in (0, 2, -2, 4, -4, 6, -6):
        column = max(min(x + by, stage.canvas.width - length // 2 - 2), length // 2)
        level = pack.course.level(column, lane, scene.view.here.lanes)
        top, bottom = (pack.on_road(column, edge, you.sprite) for edge in (0, stage.canvas.height))
        for y in range(max(top - 1, 1), min(bottom + 2, stage.canvas.height - 1)):
            is_on_kerb = not top <= y <= bottom
            ghosts.append((abs(y + 0.5 - level) + 6 * is_on_kerb + abs(by) / 4, column, y))
    for _, column, y in sorted(ghosts):
        ghost = replace(you, x=column, y=y)
        rows = range(y - 1, y + 2) if you.sprite.breadth > 2 else [y]
        is_free = all(stage.space.is_clear(ghost.tail, row, length, gap=0) for row in rows)
        if is_free and _is_clear_of_cars(stage, ghost):
            ghost.take(stage.space)
            return ghost
    return None


def paint_aim(stage: Stage, prospect: Prospect) -> None:
    """For a move that has no ghost, such as a shot behind: an arrow to the car that it takes on."""
    you, target = stage.seen(stage.scene.you), stage.pack.placed.get(prospect.target)
    if you and target:
        draw_arrow(stage, you, target, DOTTED, stage.canvas.palette.paint(stage.scene.you))


def paint_preview(stage: Stage, prospect: Prospect, ghost: Placed) -> None:
    """Paints the ghost, its tag, and the dotted path that leads to it."""
    scene, you = stage.scene, stage.pack.placed[stage.scene.you]
    paint = stage.canvas.palette.paint(scene.you)
    own = scene.view.pack.index(scene.you) + 1
    place = prospect.place or own
    paint_ghost(stage.canvas, ghost.x, ghost.y, ghost.sprite, paint, stage.tarmac)
    for x, y in _path(stage, you, ghost):
        if stage.space.is_clear(x, y, gap=0):
            stage.canvas.text(x, y, "•", paint, bold=True)
            stage.space.take(x, y, 1)
    if place == own:
        goals = [f"misses the {cut(_dodged(stage, prospect.lane), 10)}"]
    else:
        goals = [f"{ordinal(place)} if it works", f"{ordinal(place)}?"]
    wordings = [[[Span(goal, stage.ink(scene.you), True)]] for goal in goals]
    stage.space.write(wordings, ghost.x, stage.rows(ghost, is_below=ghost.y > you.y, reach=2))


def _dodged(stage: Stage, lane: int) -> str:
    """The hazard ahead that the player would miss by moving to this lane, if there is one."""
    view = stage.scene.view
    hazards = {each.lane: each.kind for each in view.ahead.hazards} if view.ahead else {}
    return "" if lane in hazards else hazards.get(view.cars[stage.scene.you].lane, "")


def _is_clear_of_cars(stage: Stage, ghost: Placed) -> bool:
    return all(
        ghost.tail > car.nose + 1 or ghost.nose < car.tail - 1 or _is_alongside(ghost, car)
        for car in stage.pack.placed.values()
    )


def _is_alongside(one: Placed, other: Placed) -> bool:
    return abs(one.y - other.y) >= max(one.sprite.breadth, other.sprite.breadth)


def _path(stage: Stage, you: Placed, ghost: Placed) -> list[tuple[int, int]]:
    """Every other cell of a way from a car to its ghost, which goes round the cars in between."""
    is_forward = ghost.x > you.x
    start, end = (you.nose + 1, ghost.tail - 1) if is_forward else (you.tail - 1, ghost.nose + 1)
    low, high = sorted((start, end))
    between = [each for each in stage.pack.placed.values() if low <= each.x <= high]
    rows = sorted(range(stage.canvas.height), key=lambda y: (abs(y - ghost.y), abs(y - you.y)))
    around = next((y for y in rows if all(abs(y - each.y) > 1 for each in between)), ghost.y)
    columns = range(start, end + 1) if is_forward else range(start, end - 1, -1)
    cells, y = [], you.y
    for index, x in enumerate(columns):
        goal = ghost.y if len(columns) - index <= abs(around - ghost.y) else around
        step = (goal > y) - (goal < y)
        y += step
        if step or index % 2:
            cells.append((x, y))
    return cells
