"""The keys that work on a screen just now, in the words that the key bar and the palette show."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, runtime_checkable

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen

KeyLabels = Mapping[str, str | tuple[str, str]]
"""By action: a label, or a key's name and a label. An empty label hides the key."""

_ARROWS = ("up", "down", "left", "right")
_SPELLED_OUT = ("enter", "backspace")


@runtime_checkable
class Relabels(Protocol):
    """A screen or a widget whose keys' labels depend on its state."""

    def key_labels(self) -> KeyLabels: ...


class LabelledKey(NamedTuple):
    """One binding of `node`, with the `name` of its key and a `label` for what it does."""

    node: DOMNode
    binding: Binding
    name: str
    label: str

    @property
    def is_arrow(self) -> bool:
        return self.binding.key in _ARROWS


def labelled_keys(screen: Screen[Any]) -> list[LabelledKey]:
    """The first key of each action that has a label: the focused widget's, then the screen's."""
    labels: dict[str, str | tuple[str, str]] = {}
    for node in (screen.focused or screen).ancestors_with_self:
        if isinstance(node, Relabels):
            labels |= node.key_labels()
    keys: dict[str, LabelledKey] = {}
    for node, binding, is_enabled, _ in screen.active_bindings.values():
        # A hidden binding counts only with a tooltip: Textual describes all of its own.
        is_described = binding.show or bool(binding.tooltip)
        label = labels.get(binding.action, binding.description if is_described else "")
        name, label = label if isinstance(label, tuple) else (key_name(binding), label)
        if label and is_enabled:
            keys.setdefault(binding.action, LabelledKey(node, binding, name, label))
    return list(keys.values())


def key_name(binding: Binding) -> str:
    """A binding's key as a person would write it: `?`, `↑`, `esc`, `ctrl+s`."""
    if binding.key_display:
        return binding.key_display
    modifiers, key = binding.parse_key()
    return "+".join([*modifiers, key if key in _SPELLED_OUT else format_key(key)])
