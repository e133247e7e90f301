"""The rows of the car editor."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from racetui.games.car.schema.cars import MOST_ITEMS, SIZE_NAMES, Behaviour, CarSheet, build_of
from racetui.games.car.schema.gear import Item
from racetui.games.car.schema.rules import RaceRules
from racetui.storage.content.user_content import Values
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.editor.editor_spec import (
    EditorSpec,
    Offer,
    blurb_row,
    number_row,
    part_rows,
)
from racetui.ui.screens.garage.car_preview import in_order, paint_car_preview
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, Heading, PickField

_POINTS = range(1, 7)
_ATTRIBUTES = {
    "savvy": "Savvy: dice to pass, block, bash and dodge.",
    "tech": "Tech: Auto Successes on curves, dice for Shoot and Control.",
    "speed": "Speed: Auto Successes on straights.",
}
_ORDERS = [Pickable(list(order), in_order(order)) for order in product(Behaviour, repeat=3)]


class CarEditorSpec(EditorSpec[CarSheet]):
    """How cars are listed, edited and previewed."""

    title = "Garage"
    noun = "car"
    invitation = "Start from a plain saloon, or pick any car below and change a copy of it."

    @property
    def rules(self) -> RaceRules:
        rules: RaceRules = self.files.rules
        return rules

    def blank(self) -> Values:
        attributes = dict.fromkeys([*_ATTRIBUTES, "size"], 3)
        return {"name": "", **attributes, "gear": [], "signatures": []}

    def fields(self, values: Values, offer: Offer) -> list[Field]:
        about_size = "A bigger car has more hull, and carries more weight before it slows."
        price = f"Each +1 costs {self.rules.cars.point_cost}."
        return [
            blurb_row(values),
            *(
                number_row(key.title(), values, key, _POINTS, f"{how} {price}")
                for key, how in _ATTRIBUTES.items()
            ),
            number_row("Size", values, "size", _POINTS, about_size, SIZE_NAMES[values["size"] - 1]),
            *_gear_rows(values["gear"], self.rules.gear, offer),
            *_signature_rows(values["signatures"], self.rules.signatures, offer),
            Heading("Behaviours"),
            _behaviour_row(values, "race", "in a Race"),
            _behaviour_row(values, "road", "on the Road"),
        ]

    def summary(self, model: CarSheet) -> str:
        build = build_of(model, self.rules)
        return f"{model.savvy}/{model.tech}/{build.speed}  cost {build.cost}"

    def paint(self, canvas: Canvas, model: CarSheet) -> None:
        paint_car_preview(canvas, model, self.rules)


def _gear_rows(fitted: list[str], gear: Mapping[str, Item], offer: Offer) -> list[Field]:
    choices = _cards(gear)
    add = Field("+ Add gear", act=partial(offer, "Gear", choices, fitted.append))
    rows = [Heading("Gear"), *part_rows("", fitted, choices)]
    return [*rows, add] if len(fitted) < MOST_ITEMS else rows


def _signature_rows(held: list[str], signatures: Mapping[str, Item], offer: Offer) -> list[Field]:
    """The rows for signatures. Unlike gear, each can be had only once."""
    choices = _cards(signatures)
    rows = [Heading("Signatures"), *part_rows("", held, choices, each_once=True)]
    if len(held) < MOST_ITEMS and (free := [each for each in choices if each.value not in held]):
        rows.append(Field("+ Add a signature", act=partial(offer, "Signatures", free, held.append)))
    return rows


def _cards(items: Mapping[str, Item]) -> list[Pickable]:
    return [
        Pickable(
            key,
            item.name,
            f"cost {item.cost:>2}  weight {item.weight}  {item.card()}",
            f"Cost {item.cost}, weight {item.weight}. {item.card()} {item.blurb}",
        )
        for key, item in items.items()
    ]


def _behaviour_row(values: Values, key: str, where: str) -> PickField:
    shared = values.get("behaviours")
    return PickField(
        key.title(),
        about=f"What an NPC does with this car {where}, from most to least likely.",
        value=values.get(key),
        choices=[Pickable(None, "as in its file" if shared else "from its gear"), *_ORDERS],
        change=partial(values.__setitem__, key),
    )
