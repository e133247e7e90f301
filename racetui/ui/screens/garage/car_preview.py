"""The garage's preview: a car on a strip of road, over its numbers, gear and warnings."""

from racetui.career.content import shipped_costs
from racetui.games.car.schema.cars import SIZE_NAMES, Behaviour, Build, CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.view import SectionView
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.backdrop import paint_road
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import LONGEST_LINE, paint_notes, warning
from racetui.ui.drawing.spans import Line, Span

_SECOND_COLUMN = 19


def paint_car_preview(canvas: Canvas, car: CarSheet, rules: RaceRules) -> None:
    palette, build, is_roomy = canvas.palette, build_of(car, rules), canvas.height >= 30
    x = canvas.text(1, 0, car.name, palette.accent, bold=True, width=canvas.width - 20)
    x = canvas.text(x + 1, 0, SIZE_NAMES[car.size - 1], palette.dim)
    canvas.badge(x + 2, 0, f" Cost {build.cost} ", palette.accent)

    road = Canvas(max(min(canvas.width - 2, LONGEST_LINE), 1), 9 if is_roomy else 5, palette)
    paint_on_road(road, car, build)
    canvas.paste(1, 1, road)
    y = road.height + 1 + is_roomy
    _paint_numbers(canvas, y, car, build)

    notes: list[Line] = [
        [Span("Race  ", palette.dim), Span(in_order(build.race), palette.text)],
        [Span("Road  ", palette.dim), Span(in_order(build.road), palette.text)],
        [Span("Cost  ", palette.dim), Span(cost_compared(build.cost), palette.text)],
    ]
    notes += [line for each in build.warnings for line in ([], warning(each, palette))]
    notes.append([])
    ids = car.gear + car.signatures
    for each in dict.fromkeys(ids):
        item, many = rules.item(each), f" ×{ids.count(each)}" if ids.count(each) > 1 else ""
        notes.append(
            [Span(f"{item.name}{many} ", palette.text, True), Span(item.card(), palette.dim)]
        )
    if car.blurb:
        notes += [[], [Span(car.blurb, palette.dim)]]
    paint_notes(canvas, y + 3 + is_roomy, notes)


def cost_compared(cost: int) -> str:
    """What a cost is measured against."""
    least, most = min(shipped_costs()), max(shipped_costs())
    shipped = f"{least} to {most}" if least < most else str(most)
    season = "Too dear for a season." if cost > most else f"A season allows {most}."
    return f"Shipped cars cost {shipped}. {season} Rivals are dealt to match yours."


def in_order(behaviours: tuple[Behaviour, ...]) -> str:
    return "/".join(behaviours)


def paint_on_road(canvas: Canvas, car: CarSheet, build: Build, who: str = "A") -> None:
    """Paints a car on the road, with its weapons firing ahead and its drops trailing behind."""
    palette, kit = canvas.palette, build.kit
    road = paint_road(canvas, SectionView("", curve=False, lanes=1))
    sprite = cars.sprites_for(palette, is_roomy=True)[car.size - 1]
    x = canvas.width // 2
    y = road.row(x, 1)
    cars.paint_car(canvas, x, y, sprite, who, palette.paint(who))
    tail = x - sprite.length // 2
    ahead = "═ - - " * bool(kit.forward) + " »═▶" * bool(kit.missiles)
    behind = "∙ ∙ " * bool(kit.drops) + "- ═" * bool(kit.rear) + "≈≈" * bool(kit.boosts)
    canvas.text(tail + sprite.length, y, ahead, palette.paint("G"), bold=True)
    canvas.text(tail - len(behind), y, behind, palette.paint("G"), bold=True)


def _paint_numbers(canvas: Canvas, y: int, car: CarSheet, build: Build) -> None:
    palette = canvas.palette
    attributes = (("Savvy", car.savvy), ("Tech", car.tech), ("Speed", build.speed))
    for row, (label, value) in enumerate(attributes, y):
        canvas.text(1, row, label, palette.dim)
        canvas.text(7, row, str(value), bold=True)
        canvas.bar(9, row, 6, value / 6, palette.good)
    if build.speed_penalty:
        canvas.text(9 + build.speed, y + 2, "×" * build.speed_penalty, palette.bad)
    totals = (
        ("Hull", str(build.hull), palette.text),
        ("Bonus Dice", str(build.bonus_dice), palette.text),
        (
            "Weight",
            f"{build.weight} of {build.free_weight}",
            palette.bad if build.speed_penalty else palette.text,
        ),
    )
    for row, (label, shown, colour) in enumerate(totals, y):
        canvas.text(_SECOND_COLUMN, row, label, palette.dim)
        canvas.text(_SECOND_COLUMN + 11, row, shown, colour, bold=True)
