"""The staged chase: a map of tiles, seen through a window that follows the action."""

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from racetui.engine.journal import Beat
from racetui.engine.state import Setup
from racetui.games.staged.events import EventKind
from racetui.games.staged.schema.course import Exit
from racetui.games.staged.view import UNKNOWN, StagedView
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.staged.header import paint_header
from racetui.ui.boards.staged.layout import Layout, lay_out, lay_out_zone
from racetui.ui.boards.staged.roads import Road
from racetui.ui.boards.staged.roster import focus_of, paint_roster
from racetui.ui.boards.staged.runners import paint_caption, paint_runner, places
from racetui.ui.boards.staged.tiles import (
    ROOMY,
    floor,
    middle_row,
    paint_ruin,
    paint_tile,
    paint_wall,
)
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import Colour

_SECONDS: dict[str, float] = {
    EventKind.PROGRESS: 0.5,
    EventKind.MOVED: 0.5,
    EventKind.STUMBLE: 0.35,
    EventKind.SETBACK: 0.35,
    EventKind.COMPLETED: 0.35,
    EventKind.ENTERED: 0.9,
    EventKind.COLLAPSED: 1.4,
    EventKind.CLOCK: 0.0,
    EventKind.ROUND: 0.15,
}


class StagedBoard(Board[StagedView]):
    """Draws a staged chase: its map, and a roster of totals and chances."""

    legend = (
        ("A» !B", "One of the pursued, and a pursuer. [A] is in a lock, and ×A× is out."),
        ("── ─▶", "An exit that can be taken either way, and one with no way back."),
        ("▶⚑ ▶3", "A safe way out, and an exit to the tile that is numbered 3."),
        ("B2", "In a zone, open ground: no checks. A tile with a pattern is rough."),
        ("●●○○○", "The rounds of this exchange, then the order: capitals are still to act."),
        ("Total", "Progress to the nearest exit. Each 5 moves a runner out from the centre."),
        ("In time", "The chance of opening that exit in this exchange, if left alone."),
        ("Push", "Each ◆ adds to the score of one check, once."),
        ("Harm", "Harm taken, out of the toughness at which a runner is stopped."),
        ("(Vault)", "A hidden stage, which the players' screen shows as ? until it is reached."),
        ("↓2", "This tile collapses at the end of exchange 2."),
    )

    def __init__(self, setup: Setup) -> None:
        self._layouts: dict[tuple[Size, tuple[int, ...]], Layout] = {}
        """The last layout, by the room for it and the number of exits that each stage has."""

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        return _SECONDS.get(beat.event.kind, super().seconds(beat))

    def paint_roster(self, canvas: Canvas, scene: Scene[StagedView]) -> None:
        paint_roster(canvas, scene)

    def paint(self, canvas: Canvas, scene: Scene[StagedView]) -> None:
        paint_header(canvas, scene.view)
        room = Size(canvas.width, canvas.height - 1 - (canvas.height > 14))
        shape = room, tuple(len(stage.exits) for stage in scene.view.stages)
        if shape not in self._layouts:
            self._layouts = {shape: _layout_of(scene.view, room)}
        ground = Canvas(*room, canvas.palette)
        _Map(ground, scene, self._layouts[shape]).paint()
        canvas.paste(0, 1, ground)


def _layout_of(view: StagedView, room: Size) -> Layout:
    if view.zone:
        return lay_out_zone(view.stages, *view.zone, room)
    return lay_out(view.stages, view.start, room)


class _Map:
    """One frame of the map."""

    def __init__(self, canvas: Canvas, scene: Scene[StagedView], layout: Layout) -> None:
        self.canvas, self.scene, self.layout = canvas, scene, layout
        self.view = scene.view
        self.focus = focus_of(scene)
        self.corner = self._corner()
        placed = places(scene, layout, canvas.palette)
        self.placed = {who: at - self.corner for who, at in placed.items()}
        self.signposted = [
            self.view.stages[stage].exits[way].to
            for (stage, way), road in layout.roads.items()
            if not road.joined
        ]

    def _corner(self) -> Offset:
        """The window's corner, which follows the runner in focus smoothly between stages."""
        scene, room = self.scene, Size(self.canvas.width, self.canvas.height)
        corners = []
        for view in (scene.before, scene.view):
            who = focus_of(Scene(view, view, people=scene.people, asked=scene.asked))
            runner = view.runners.get(who) or next(iter(view.runners.values()))
            tile = self.layout.tiles[runner.stage]
            corners.append(self.layout.window(Offset(int(tile.center[0]), middle_row(tile)), room))
        start, end = corners
        return Offset(round(scene.between(start.x, end.x)), round(scene.between(start.y, end.y)))

    def paint(self) -> None:
        canvas, scene, placed = self.canvas, self.scene, self.placed
        window = Region(0, 0, canvas.width, canvas.height)
        for index, tile in enumerate(self.layout.tiles):
            if window.overlaps(tile := tile.translate(-self.corner)):
                self._paint_stage(index, tile)
        for square in self.layout.blocked:
            paint_wall(canvas, square.translate(-self.corner))
        here = self.view.runners[self.focus].stage if self.focus else None
        # Two exits may share a road, so those that have a colour are painted last.
        for (stage, way), road in sorted(
            self.layout.roads.items(),
            key=lambda r: (bool(self._taken_colour(*r[0])), r[0][0] == here),
        ):
            self._paint_road(stage, way, road, stage == here)
        for who, at in reversed(placed.items()):
            runner = self.view.runners.get(who) or scene.before.runners[who]
            is_alone = all(
                o.y != at.y or abs(o.x - at.x) > 4 for w, o in placed.items() if w != who
            )
            paint_runner(canvas, at, who, runner, is_alone)
        paint_caption(canvas, scene, placed)
        self._point_out({who: at for who, at in placed.items() if not window.contains(*at)})

    def _paint_stage(self, index: int, tile: Region) -> None:
        view, stage = self.view, self.view.stages[index]
        crumbled = float(index in view.collapsed)
        if crumbled and index not in self.scene.before.collapsed:
            crumbled = self.scene.progress
        if crumbled < 1:
            title = f"{index + 1} {stage.name}" if index in self.signposted else stage.name
            if stage.hidden and stage.name != UNKNOWN:
                title = f"({title})"
            lit = any(each.running and each.stage == index for each in view.runners.values())
            doomed = 0 < stage.falls <= view.exchange
            clock = self.scene.clock
            paint_tile(self.canvas, tile, stage, title, lit=lit, clock=clock, doomed=doomed)
            if tile.width >= ROOMY.width and tile.height >= ROOMY.height:
                self._name_exits(index, floor(tile, self.canvas.palette), lit)
        if crumbled:
            paint_ruin(self.canvas, tile, stage.name, crumbled)

    def _name_exits(self, index: int, room: Region, lit: bool) -> None:
        """Writes each exit's name by its road, on a row of its own, making way for runners."""
        palette = self.canvas.palette
        middle = middle_row(self.layout.tiles[index]) - self.corner.y
        falls = bool(self.view.stages[index].falls)
        rows = [y for y in room.line_range if y != middle and not (falls and y == room.bottom - 1)]
        for way, each in enumerate(self.view.stages[index].exits):
            label = self._label(each, room.width - 2)
            if rows and label and each.to not in self.view.collapsed:
                exit_cell = self.layout.roads[index, way].exit_cell - self.corner
                y = min(rows, key=lambda row: abs(row - exit_cell.y))
                rows.remove(y)
                name = cut(f" {label} ", room.width)
                x = max(min(exit_cell.x - cell_len(name) // 2, room.right - cell_len(name)), room.x)
                for at in sorted(self.placed.values(), reverse=True):
                    if at.y == y and x - 2 <= at.x <= x + cell_len(name) + 1:
                        x = at.x - 2 - cell_len(name)
                if x >= room.x:
                    self.canvas.text(x, y, name, palette.text if lit else palette.dim)

    def _label(self, way: Exit, width: int) -> str:
        """An exit's name, unless the tile beyond says as much, and why it is one-way."""
        is_plain = way.to is not None and way.name == self.view.stages[way.to].name
        if way.one_way:
            both = f"{way.name}: {way.one_way}"
            return way.one_way if is_plain or cell_len(both) > width else both
        return "" if is_plain or self.view.zone else way.name

    def _paint_road(self, stage: int, way: int, road: Road, is_near: bool) -> None:
        canvas, palette = self.canvas, self.canvas.palette
        to = self.view.stages[stage].exits[way].to
        if stage in self.view.collapsed or to in self.view.collapsed:
            return
        colour = self._taken_colour(stage, way) or (palette.text if is_near else palette.line)
        for cell, glyph in road.cells:
            x, y = cell - self.corner
            after = canvas.text(x, y, glyph, palette.good if to is None else colour, bold=is_near)
            if to is None:
                canvas.text(after, y, "⚑", palette.good, bold=True)
            elif not road.joined:
                canvas.text(x - len(str(to + 1)) if glyph == "◀" else after, y, str(to + 1), colour)

    def _taken_colour(self, stage: int, way: int) -> Colour | None:
        """A road's colour: that of the first runner who is making for it, if any."""
        for who, runner in self.view.runners.items():
            if runner.running and (runner.stage, runner.heading) == (stage, way):
                return self.canvas.palette.ink(who)
        return None

    def _point_out(self, unseen: dict[str, Offset]) -> None:
        """Shows each runner who is outside the window at its edge, on the side where they are."""
        canvas, used = self.canvas, []
        for who, at in unseen.items():
            arrow = "◀" if at.x < 0 else "▶" if at.x >= canvas.width else "▲" if at.y < 0 else "▼"
            x, y = min(max(at.x, 0), canvas.width - 2), min(max(at.y, 0), canvas.height - 1)
            while (x, y) in used:
                x += -2 if at.x > canvas.width // 2 else 2
            used.append((x, y))
            text = who + arrow if arrow == "▶" else arrow + who
            canvas.badge(x, y, text, canvas.palette.ink(who), canvas.palette.page)
