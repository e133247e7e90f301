"""The strip above the road: this section, the coming ones, and what each means."""

from racetui.games.car.view import RaceView, SectionView
from racetui.ui.boards.car.route import paint_chance_of_giving_up, shape_of
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, length, write
from racetui.ui.theme.palette import Palette

TILE_ROWS = 3
TILES = 5
_GIVE_UP_WIDTH = 13
_ONWARD = " › "


def in_view(view: RaceView) -> list[SectionView]:
    """This section, and those after it that the drivers can see."""
    return [view.here, *(view.coming or filter(None, [view.ahead]))]


def kind_of(section: SectionView) -> str:
    return (section.kind or ("curve" if section.curve else "straight")).split()[-1].capitalize()


def meaning_of(section: SectionView) -> str:
    """What a section's kind does, in two words. Empty for a plain straight."""
    if section.limit is not None:
        return f"limit {section.limit}"
    return f"draft +{section.extra_draft}" if section.extra_draft else ""


def hazards_of(section: SectionView) -> str:
    """Each kind of hazard once, with its lanes: "oil in 1, sleepers in 2, 4"."""
    lanes: dict[str, list[str]] = {}
    for hazard in section.hazards:
        lanes.setdefault(hazard.kind, []).append(str(hazard.lane))
    return ", ".join(f"{kind} in {', '.join(each)}" for kind, each in lanes.items())


def ending_of(section: SectionView, view: RaceView) -> str:
    """What stands at a section's end, if anything does. The Road has its own names for both."""
    on_the_road = {"checkpoint": "fork", "flag": "destination"}
    return section.ends_at if view.laps else on_the_road.get(section.ends_at, "")


def paint_line(canvas: Canvas, view: RaceView) -> None:
    """Paints the coming sections on one row. The furthest lose their words first."""
    palette, sections = canvas.palette, in_view(view)
    room = canvas.width - 1 - (0 if view.laps else _GIVE_UP_WIDTH)
    full = [_in_a_line(each, step, palette, is_brief=False) for step, each in enumerate(sections)]
    brief = [_in_a_line(each, step, palette, is_brief=True) for step, each in enumerate(sections)]
    line: Line = []
    for count in range(len(sections), 0, -1):
        line = [span for each in full[:count] + brief[count:] for span in each]
        line = line[:-1] if line[-1].text == _ONWARD else line
        if length(line) <= room:
            break
    x = write(canvas, 1, 0, line, room)
    if not view.laps:
        paint_chance_of_giving_up(canvas, x, view)


def _in_a_line(section: SectionView, step: int, palette: Palette, is_brief: bool) -> Line:
    """A section, and the mark that parts it from the next."""
    kind = kind_of(section)
    line = [Span(kind, palette.text if step else palette.accent, bold=not step)]
    meaning, hazards = meaning_of(section), hazards_of(section) if step else ""
    if meaning and (step or section.limit is None):
        colour = palette.good if section.limit is None else palette.bad
        words = meaning.split()[-1] if is_brief else meaning
        line.append(Span(f" {words}", colour if step <= 1 else palette.dim, bold=step == 1))
    if hazards:
        line.append(Span(" !" if is_brief or step > 1 else f", {hazards}", palette.bad))
    if section.ends_at == "flag":
        return [
            *line,
            Span(" ▚▚ Finish" if palette.blocks else " # Finish", palette.text, bold=True),
        ]
    if section.ends_at:
        return [*line, Span(" ◆ ", palette.accent, bold=True)]
    return [*line, Span(_ONWARD, palette.line)]


def paint_tiles(canvas: Canvas, view: RaceView) -> None:
    """A tile of three rows for each section."""
    width = (canvas.width - (0 if view.laps else _GIVE_UP_WIDTH)) // TILES
    for step, section in enumerate(in_view(view)):
        _paint_tile(canvas, step * width, width, section, step, ending_of(section, view))
    if not view.laps:
        paint_chance_of_giving_up(canvas, canvas.width, view)


def _paint_tile(
    canvas: Canvas, x: int, width: int, section: SectionView, step: int, ending: str
) -> None:
    palette, room = canvas.palette, width - 2
    if step:
        canvas.text(x + 1, 0, f"{shape_of(section, palette)} {section.name}", width=room)
    else:
        canvas.fill(x, 0, width - 1, TILE_ROWS, palette.panel)
        canvas.text(x + 1, 0, f"Now: {section.name}", palette.accent, bold=True, width=room)
    kind = [Span(kind_of(section), palette.dim)]
    if (meaning := meaning_of(section)) and (step or section.limit is None):
        colour = palette.good if section.limit is None else palette.bad
        kind += [Span(", ", palette.dim), Span(meaning, colour, bold=step <= 1)]
    write(canvas, x + 1, 1, kind, room)
    hazards = hazards_of(section) if step else ""
    last = [Span(hazards, palette.bad) if hazards else Span(f"{section.lanes} lanes", palette.dim)]
    if ending:
        ending = f" {ending} "
        end = x + width - len(ending) - 1
        canvas.badge(end, 2, ending, palette.text if section.ends_at == "flag" else palette.accent)
        room = end - x - 2
    write(canvas, x + 1, 2, last, room)
    for y in range(TILE_ROWS):
        canvas.text(x + width - 1, y, "◆" if section.ends_at == "checkpoint" else "│", palette.line)
