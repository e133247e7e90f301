"""For choosing a field: a car's summary, and a car adjusted to another entry cost."""

from racetui.games.car.schema.cars import SIZE_NAMES, CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules

_WEAKEST, _STRONGEST = 1, 6


def sketch(car: CarSheet, rules: RaceRules) -> str:
    build = build_of(car, rules)
    items = ", ".join(rules.item(each).name for each in car.gear + car.signatures)
    return (
        f"Cost {build.cost} {SIZE_NAMES[car.size - 1]}. "
        f"Savvy {car.savvy}, Tech {car.tech}, Speed {build.speed}. {items or 'No gear'}."
    )


def tuned(car: CarSheet, rules: RaceRules, cost: int) -> CarSheet:
    """R1: the car as near a cost as it gets by adding to weak attributes or taking from strong."""
    points = {"savvy": car.savvy, "tech": car.tech, "speed": car.speed}
    short = round((cost - build_of(car, rules).cost) / rules.cars.point_cost)
    for _ in range(abs(short)):
        attribute = (min if short > 0 else max)(points, key=points.__getitem__)
        changed = points[attribute] + (1 if short > 0 else -1)
        points[attribute] = min(max(changed, _WEAKEST), _STRONGEST)
    return car.model_copy(update=points)
