"""Textual's command palette, filled with the actions of the screen under it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, runtime_checkable

from textual import on
from textual.app import SystemCommand
from textual.command import CommandPalette
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.markup import escape
from textual.screen import Screen
from textual.widgets import Input, OptionList
from textual.worker import WorkerCancelled

from racetui.ui.key_labels import labelled_keys
from racetui.ui.widgets.too_small import NARROW, at_least


class Commands(CommandPalette):
    """The command palette, with a caret that does not blink."""

    SMALLEST = NARROW
    DEFAULT_CSS = """
    Commands {
        SearchIcon {
            display: none;
        }

        & > Vertical {
            margin-top: 1;
        }

        CommandList {
            scrollbar-size-vertical: 1;
            text-style: none;

            & > .option-list--option {
                text-style: none;
            }

            & > .option-list--option-highlighted {
                color: $block-cursor-foreground;
                background: $accent;
                text-style: bold;
            }
        }
    }
    """

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        return super().arrange(at_least(size, self.SMALLEST))

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Turns off paging until the list is laid out, since Textual would fail on it."""
        is_paging = parameters in (("page_up",), ("page_down",))
        return not is_paging or bool(self.query_one(OptionList).scrollable_content_region)

    @on(Input.Submitted)
    async def _finish_search(self) -> None:
        """Waits for the search, in case Enter arrives together with the letters."""
        for search in [each for each in self.workers if each.node is self]:
            with suppress(WorkerCancelled):
                await search.wait()


@runtime_checkable
class HasCommands(Protocol):
    """A screen that has commands besides its bindings."""

    def commands(self) -> Iterator[SystemCommand]: ...


def command(label: str, key: str, run: Callable[[], object]) -> SystemCommand:
    """A line of the palette, which names the key that does the same."""
    name = f"{label[:1].upper()}{label[1:]}"
    return SystemCommand(escape(f"{name}  ({key})" if key else name), "", run)


def without_repeats(commands: Iterable[SystemCommand]) -> list[SystemCommand]:
    """The first command of each name, where several keys do the same."""
    by_name: dict[str, SystemCommand] = {}
    for each in commands:
        by_name.setdefault(each.title.partition("  (")[0], each)
    return list(by_name.values())


def screen_commands(screen: Screen[Any]) -> Iterator[SystemCommand]:
    """A command for each labelled key of the screen itself, but for the arrows."""
    for key in labelled_keys(screen):
        action = key.binding.action
        if key.node is screen and not key.is_arrow:
            run = partial(screen.app.run_action, action, screen)
            yield command(key.binding.tooltip or key.label, key.name, run)
    if isinstance(screen, HasCommands):
        yield from screen.commands()
