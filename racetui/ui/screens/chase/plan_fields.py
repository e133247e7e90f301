"""The kinds of row that show and change one choice of a chase's plan."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from racetui.session.chase_setup.plan import LONGEST_LINE
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import NumberField, PickField, TextField

T = TypeVar("T")

PARTY, OPPOSITION = "Party", "Opposition"
PARTY_VEHICLE, THEIR_VEHICLE = "Party's vehicle", "Their vehicle"


def pick_row(
    planner: ChasePlanner, label: str, key: str, labels: Mapping[T, str], about: str = ""
) -> PickField:
    choices = [Pickable(value, words) for value, words in labels.items()]
    change = partial(planner.change, key)
    return PickField(
        label, about=about, value=getattr(planner.plan, key), choices=choices, change=change
    )


def limit_row(planner: ChasePlanner, label: str, key: str, most: int, about: str) -> NumberField:
    value, change = getattr(planner.plan, key), partial(planner.change, key)
    return NumberField(
        label,
        "" if value else "none",
        about=about,
        value=value,
        allowed=range(most + 1),
        change=change,
    )


def text_row(planner: ChasePlanner, label: str, key: str, example: str, about: str) -> TextField:
    """A row of text. Typing replaces last time's line, except that it adds to the party."""
    return TextField(
        label,
        about=about,
        value=getattr(planner.plan, key),
        change=partial(planner.change, key),
        longest=LONGEST_LINE,
        placeholder=f"as in {example}",
        starts_selected=label != PARTY,
    )
