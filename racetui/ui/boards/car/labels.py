"""What is written beside each car: its name, its hull, and the lengths that it has in hand."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from racetui.engine.lineup import Side
from racetui.engine.prompts import counted
from racetui.games.car.view import CarView
from racetui.ui.boards.car.course import ROOMY
from racetui.ui.boards.car.pack import Placed
from racetui.ui.boards.car.space import Written
from racetui.ui.boards.car.stage import LONGEST_NAME, SMOKE, Stage
from racetui.ui.drawing.canvas import cut
from racetui.ui.drawing.spans import Line, Span, length
from racetui.ui.theme.palette import BLACK, WHITE, Colour

LENGTH_MARK = "»"
_MOST_PIPS = 8


def shown_intent(car: CarView) -> str:
    """A car's call and manoeuvre, without the stake. Empty while it is a secret."""
    return "" if car.call == "secret" else car.intent.partition(", ")[0]


def hull_pips(car: CarView, colour: Colour, lost: Colour, pip: str = "■") -> Line:
    if car.max_hull > _MOST_PIPS:
        return [Span(f"{pip}{car.hull}", colour), Span(f"/{car.max_hull}", lost)]
    return [Span(pip * car.hull, colour), Span("·" * (car.max_hull - car.hull), lost)]


def label_yours(stage: Stage) -> None:
    """Tags the player's car. It comes before all other words, so that it is never left out."""
    if placed := stage.seen(stage.scene.you):
        paint = stage.canvas.palette.paint(stage.scene.you)
        name = "YOU" if len(stage.scene.people) == 1 else cut(placed.car.name, LONGEST_NAME)
        tag, pips = Span(f" {name} ", BLACK, on=paint), hull_pips(placed.car, paint, SMOKE)
        line = [tag, Span(" ", paint), *pips]
        if stage.canvas.height >= ROOMY:
            _write_with_pointer(stage, placed, line)
        elif not stage.space.write([[line]], placed.x + 1, stage.rows(placed, reach=1), slack=1):
            stage.space.write([[line], [[tag]]], placed.x, stage.rows(placed))


def _write_with_pointer(stage: Stage, placed: Placed, line: Line) -> None:
    """Writes a line a row clear of a car, with an arrowhead that points from it to the car."""
    ink = stage.canvas.palette.paint(stage.scene.you)
    for pointer, step in (("▼", -1), ("▲", 1)):
        y = placed.y + 2 * step
        is_free = stage.space.is_clear(placed.x, y)
        if is_free and stage.space.write([[line]], placed.x + 1, [y + step], slack=1):
            stage.space.write([[[Span(pointer, ink)]]], placed.x, [y], slack=0)
            return
    stage.space.write([[line], [line[:1]]], placed.x, stage.rows(placed))


def label_names(stage: Stage, cars: Iterable[str]) -> dict[str, Written]:
    """Names the rivals among some cars, those nearest to the player first."""
    pack, you = stage.pack, stage.seen(stage.scene.you)
    rivals = [who for who in cars if pack.is_in_sight(who) and who != stage.scene.you]
    rivals.sort(key=lambda who: abs(pack.placed[who].x - you.x) if you else 0)
    return {who: name for who in rivals if (name := _name(stage, who, pack.placed[who]))}


def label_hulls(stage: Stage, names: dict[str, Written]) -> None:
    """Fits in the hull of each car whose name had no room for it."""
    for who, name in names.items():
        placed, pips = stage.pack.placed[who], _pips(stage, who)
        if name.line[-len(pips) :] != pips:
            beyond = name.y + (1 if name.y > placed.y else -1)
            stage.space.write([[pips]], placed.x, [*stage.rows(placed, reach=1), beyond], slack=1)


def _name(stage: Stage, who: str, placed: Placed) -> Written | None:
    """Writes as much of a car's name as fits, with its hull if there is room in the same line."""
    car, ink = placed.car, stage.ink(who)
    names = _names(car.name, ink, _side_of(stage, car))
    whole = [*names[0][0], Span(" ", ink), *_pips(stage, who)]
    close = [[whole], *names[:2]] if length(whole) <= _room_for(stage, who) else names[:2]
    written = stage.space.write(close, placed.x, stage.rows(placed, reach=1))
    return written or stage.space.write(names, placed.x, stage.rows(placed))


@lru_cache(maxsize=64)
def _names(name: str, ink: Colour, side: str) -> list[list[Line]]:
    """The wordings of a name, from the longest to the shortest."""
    names = [[[Span(cut(name, width), ink, True)]] for width in (LONGEST_NAME, 9, 6, 3)]
    return [[[*names[0][0], Span(f" ({side})", SMOKE)]], *names] if side else names


def _pips(stage: Stage, who: str) -> Line:
    """A rival's hull, which is drawn more lightly than the player's."""
    pip = "■" if stage.canvas.palette.ascii else "▪"
    return hull_pips(stage.pack.placed[who].car, stage.ink(who), SMOKE, pip)


def _room_for(stage: Stage, who: str) -> float:
    """The columns that a car can write in, and leave its neighbours theirs, once it is at rest."""
    columns = stage.pack.now if who in stage.pack.now else stage.pack.before
    apart = (abs(x - columns[who]) for other, x in columns.items() if other != who)
    return min(apart, default=stage.canvas.width) - 1


def _side_of(stage: Stage, car: CarView) -> str:
    """On the Road, a word for a car on the player's side, or for a spectator, the pursued."""
    yours = stage.scene.view.cars.get(stage.scene.you)
    if yours:
        return "ally" if car.side and car.side is yours.side else ""
    return "pursued" if car.side is Side.PURSUED else ""


def label_unseen(stage: Stage) -> None:
    """Says who is out of sight, at the edge beyond which they are."""
    pack, canvas = stage.pack, stage.canvas
    unseen = [who for who in stage.scene.view.pack if not pack.is_in_sight(who)]
    behind = [who for who in unseen if pack.placed[who].x <= 0]
    ahead = [who for who in unseen if who not in behind]
    for group, x, form in ((behind, 0, "◀ {} behind"), (ahead, canvas.width, "{} ahead ▶")):
        if group:
            names = [stage.name(group[0])] if len(group) == 1 and canvas.width >= 60 else []
            wordings = [[[Span(f" {form.format(each)} ", WHITE)]] for each in (*names, len(group))]
            stage.space.write(wordings, x, range(canvas.height), slack=0)


def paint_lengths(stage: Stage) -> None:
    """A mark for each length, in its owner's colour, in the clear road behind the car."""
    pack = stage.pack
    for who, _ in pairwise(stage.scene.view.pack):
        placed = pack.placed[who]
        for mark in range(placed.car.lengths):
            x = placed.tail - 2 - mark * pack.unit
            if stage.space.is_clear(x, placed.y, gap=0):
                stage.canvas.text(x, placed.y, LENGTH_MARK, stage.ink(who), bold=True)
                stage.space.take(x, placed.y, 1)


def label_lengths(stage: Stage) -> None:
    """Counts the lengths just ahead of the player and just behind, where there is room."""
    view, you = stage.scene.view, stage.scene.you
    for who, follower in pairwise(view.pack):
        placed, behind = stage.pack.placed[who], stage.pack.placed[follower]
        if placed.car.lengths and you in (who, follower) and behind.nose > 0:
            words = [Span(counted(placed.car.lengths, "length"), stage.faded(SMOKE, 0.2))]
            rows = [placed.y + 1, placed.y - 1]
            stage.space.write([[words]], (placed.tail + behind.nose + 1) // 2, rows, slack=0)
