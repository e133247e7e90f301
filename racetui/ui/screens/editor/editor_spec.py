"""What cars, characters and parties each supply to the shared list and editor."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from textual.screen import Screen

from racetui.schema import FileModel
from racetui.storage.content.user_content import UserContent, Values
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.picker import Pickable
from racetui.ui.textual_internals import add_binding
from racetui.ui.widgets.fields import Field, NumberField, PickField, TextField

ModelT = TypeVar("ModelT", bound=FileModel)


class Offer(Protocol):
    """A function that lists some choices, and passes the value of the picked one to `take`."""

    def __call__(
        self, title: str, choices: Sequence[Pickable], take: Callable[[Any], object]
    ) -> None: ...


@dataclass(frozen=True, slots=True)
class Tool:
    """A key that opens a screen. One that `needs_item` is given the chosen model.

    `then` takes that screen's result, if it has one.
    """

    key: str
    label: str
    opens: Callable[[Any], Screen[Any]]
    needs_item: bool = True
    then: Callable[[Any], object] | None = None


@dataclass(kw_only=True)
class Part(Field):
    """A form's row that the Delete key removes."""

    remove: Callable[[], object]


@dataclass(kw_only=True)
class PickedPart(PickField, Part):
    """One of a list of parts, which can be swapped for another."""


def bind_tools(screen: Screen[Any], tools: Sequence[Tool]) -> None:
    """Binds each tool's key to the screen's action `tool`, which is given the tool's index."""
    for index, tool in enumerate(tools):
        add_binding(screen, tool.key, f"tool({index})", tool.label)


class EditorSpec(ABC, Generic[ModelT]):
    """How one kind of file (cars, characters or parties) is listed, edited and previewed."""

    title: ClassVar[str]
    noun: ClassVar[str]
    invitation: ClassVar[str]
    """What it takes to make one."""

    def __init__(self, files: UserContent, tools: Sequence[Tool] = ()) -> None:
        self.files = files
        self.tools = tools

    @abstractmethod
    def blank(self) -> Values:
        """The values that a new file starts with."""

    @abstractmethod
    def fields(self, values: Values, offer: Offer) -> list[Field]:
        """The rows under the name, which change `values` in place."""

    @abstractmethod
    def summary(self, model: ModelT) -> str:
        """A few words for the list."""

    @abstractmethod
    def paint(self, canvas: Canvas, model: ModelT) -> None:
        """Paints the preview."""


def text_row(label: str, values: Values, key: str, about: str = "", longest: int = 60) -> TextField:
    change = partial(values.__setitem__, key)
    return TextField(label, about=about, value=values.get(key, ""), change=change, longest=longest)


def blurb_row(values: Values) -> TextField:
    return text_row("Blurb", values, "blurb", "A line of description, if you like.", longest=400)


def number_row(
    label: str, values: Values, key: str, allowed: range, about: str = "", note: str = ""
) -> NumberField:
    change = partial(values.__setitem__, key)
    value = values.get(key) or allowed[0]
    return NumberField(label, note, about=about, value=value, allowed=allowed, change=change)


def part_rows(
    label: str, parts: list[str], choices: Sequence[Pickable], each_once: bool = False
) -> list[Field]:
    """A row for each part. `label` stands beside the first."""
    abouts = {each.value: each.about for each in choices}
    return [
        PickedPart(
            "" if index else label,
            about=abouts.get(part, ""),
            value=part,
            choices=[
                each
                for each in choices
                if not each_once or each.value == part or each.value not in parts
            ],
            change=partial(parts.__setitem__, index),
            remove=partial(parts.pop, index),
        )
        for index, part in enumerate(parts)
    ]
