"""The two lines above the road: how the race stands, and what is coming."""

from racetui.engine.lineup import Side
from racetui.engine.prompts import counted, ordinal, percent
from racetui.games.car.state import Phase
from racetui.games.car.view import RaceView, SectionView, Status
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.course import kind_of
from racetui.ui.boards.car.labels import hull_pips
from racetui.ui.boards.car.signs import ending_of
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import Line, Span, length, write
from racetui.ui.theme.palette import BLACK, Palette

_ONWARD = " › "


def paint_standing(canvas: Canvas, scene: Scene[RaceView], title: str) -> None:
    """The player's place, the turns to go and the player's hull. The title goes first if tight."""
    palette, view = canvas.palette, scene.view
    canvas.fill(0, 0, canvas.width, 1, palette.panel)
    yours, hull = view.cars.get(scene.you), []
    if yours:
        x = canvas.badge(0, 0, f" {_place(view, scene.you)} ", palette.paint(scene.you), BLACK)
        colour = palette.bad if yours.crippled else palette.good
        hull = [Span("Hull ", palette.dim), *hull_pips(yours, colour, palette.line)]
    else:
        x = canvas.badge(0, 0, f" {cut(title, canvas.width // 3)} ", palette.accent)
    to_go = Span(_to_go(view, yours.side if yours else None), palette.text, True)
    lap = [Span(f"  Lap {view.lap} of {view.laps}", palette.dim)] if view.laps > 1 else []
    track = [Span(f"  {title}", palette.dim)] if yours else []
    room = canvas.width - x - length(hull) - 4
    lines = ([to_go, *track, *lap], [to_go, *track], [to_go])
    x = write(canvas, x + 1, 0, next((each for each in lines if length(each) <= room), [to_go]))
    if (start := canvas.width - length(hull) - 1) > x:
        write(canvas, start, 0, hull)


def _place(view: RaceView, who: str) -> str:
    status = view.cars[who].status
    if status is not Status.RUNNING:
        return status.replace("-", " ").capitalize()
    return f"{ordinal(view.pack.index(who) + 1)} of {len(view.pack)}"


def _to_go(view: RaceView, side: Side | None) -> str:
    if view.phase == Phase.FINISH:
        return "Finished"
    if view.laps:
        return "Last turn" if view.to_go <= 1 else f"{view.to_go} turns to go"
    if view.to_destination:
        goal = "to stop them" if side is Side.PURSUER else "to safety"
        return f"{counted(view.to_destination, 'turn')} {goal}"
    return f"Turn {max(view.turn, 1)}"


def paint_coming(canvas: Canvas, view: RaceView) -> None:
    """This section, the next with its dangers, and as many more as fit on the top row."""
    palette, room = canvas.palette, canvas.width - 2
    if view.give_up and view.phase != Phase.FINISH:
        chance = f"Each pursuer may give up: {percent(view.give_up)}"
        if room >= 76:
            room -= len(chance) + 2
            canvas.text(canvas.width - len(chance) - 1, 0, chance, palette.dim)
    here = [Span(cut(view.here.name, 24), palette.text), *_ending(view.here, view, palette)]
    coming = view.coming or tuple(filter(None, [view.ahead]))
    if not coming or view.phase == Phase.FINISH or ending_of(view.here, view) == "flag":
        write(canvas, 1, 0, here, room)
        return
    onward = Span(_ONWARD, palette.line)
    full, brief = (_next(coming[0], view.here, palette, is_brief) for is_brief in (False, True))
    lines = ([*here, onward, *full], [*here, onward, *brief], full, brief)
    line = next((each for each in lines if length(each) <= room), brief)
    later = [_ending(coming[0], view, palette)]
    for section in coming[1:]:
        later += [[onward, Span(kind_of(section), palette.dim)], _ending(section, view, palette)]
    for part in later:
        if length(line) + length(part) > room:
            break
        line = [*line, *part]
    write(canvas, 1, 0, line, room)


def _next(section: SectionView, here: SectionView, palette: Palette, is_brief: bool) -> Line:
    """The next section, and what in it matters to this turn's choice."""
    dangers = []
    if section.limit is not None:
        dangers.append(f"skid over {section.limit} {'die' if section.limit == 1 else 'dice'}")
    if section.hazards:
        kinds = dict.fromkeys(hazard.kind for hazard in section.hazards)
        dangers.append(", ".join(kinds) if is_brief else hazards_of(section))
    line = [Span("Next: ", palette.dim), Span(kind_of(section), palette.text, True)]
    if section.lanes < here.lanes and not is_brief:
        line.append(Span(f", {section.lanes} lanes", palette.text))
    if dangers:
        line += [Span(", ", palette.text), Span(", ".join(dangers), palette.bad, True)]
    return line


def hazards_of(section: SectionView) -> str:
    """Each kind of hazard once, with its lanes: "oil in lane 1, sleepers in lanes 2 and 4"."""
    lanes: dict[str, list[str]] = {}
    for hazard in section.hazards:
        lanes.setdefault(hazard.kind, []).append(str(hazard.lane))
    return ", ".join(
        f"{kind} in lane{'s' * (len(each) > 1)} {' and '.join(each)}"
        for kind, each in lanes.items()
    )


def name_of_ending(section: SectionView, view: RaceView) -> str:
    """What stands at a section's end, if anything does. The Road has its own names for both."""
    names = {"checkpoint": "checkpoint", "flag": "finish"}
    on_the_road = {"checkpoint": "fork", "flag": "destination"}
    return (names if view.laps else on_the_road).get(ending_of(section, view), "")


def _ending(section: SectionView, view: RaceView, palette: Palette) -> Line:
    if not (name := name_of_ending(section, view)):
        return []
    if ending_of(section, view) == "flag":
        return [Span(_ONWARD, palette.line), Span(f"⚑ {name}", palette.text, True)]
    return [Span(_ONWARD, palette.line), Span(f"◆ {name}", palette.accent)]
