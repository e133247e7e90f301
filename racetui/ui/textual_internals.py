"""Every use of a private Textual name. Check this module when Textual's pinned version changes."""

import codecs
from functools import partial
from itertools import takewhile
from typing import Any, ClassVar, TextIO

from rich.console import RenderableType
from rich.text import Text
from textual._compositor import LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

LAZY_MODULES = (
    "textual.system_commands",
    "textual.validation",
    "textual.widgets._input",
    "textual.widgets._loading_indicator",
    "textual.widgets._option_list",
    "textual.widgets._toast",
)
"""What Textual imports only on first use, for a server to import before it forks."""


class HookedApp(App[None]):
    """A Textual app with public hooks for frames and crashes."""

    def before_frame(self, is_whole_screen: bool) -> None:
        """Called before a frame is written. The whole screen is written after a resize."""

    def after_frame(self) -> None:
        """Called once a frame has been handed to the driver."""

    def crash_message(self, error: Exception) -> str:
        """What to print after a crash, in place of a traceback with every local variable."""
        return repr(error)

    def panic(self, *renderables: RenderableType) -> None:
        """Ends the app after an error. Textual leaves the exit code at 0 for some of them."""
        self._return_code = 1
        super().panic(*renderables)

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        self.before_frame(isinstance(renderable, LayoutUpdate))
        super()._display(screen, renderable)
        self.after_frame()

    def _fatal_error(self) -> None:
        assert self._exception is not None
        self.panic(Text(self.crash_message(self._exception)))


class SharedStylesheet(Stylesheet):
    """A stylesheet that parses each source once for all the apps of a process and its forks.

    Textual parses every source again for each app, and for each screen that brings one more.
    """

    _parsed: ClassVar[dict[object, list[RuleSet]]] = {}

    def reparse(self) -> None:
        self.parse()

    def _parse_rules(self, *source: Any, **options: Any) -> list[RuleSet]:
        key = (tuple(self._variables.values()), source, tuple(options.values()))
        if key not in self._parsed:
            self._parsed[key] = super()._parse_rules(*source, **options)
        return self._parsed[key]


def driver_of(app: App[None]) -> Driver | None:
    """The app's terminal driver, once the app is running."""
    return app._driver


def set_input_encoding(encoding: str) -> None:
    """Makes POSIX drivers read this encoding, and skip any bytes that are not in it."""
    from textual.drivers import linux_driver  # Windows has no termios.

    decoder = partial(codecs.getincrementaldecoder(encoding), errors="ignore")
    setattr(linux_driver, "getincrementaldecoder", lambda _: decoder)  # noqa: B010 - not exported


def input_parser() -> XTermParser:
    """Textual's parser of a terminal's input: `feed` it text, and `tick` it to end an Escape."""
    return XTermParser()


def set_output(driver: Driver, file: TextIO) -> None:
    """Makes a driver that has not yet started draw on `file`."""
    setattr(driver, "_file", file)  # noqa: B010 - only the drivers of real terminals have it


def add_binding(node: DOMNode, key: str, action: str, description: str) -> None:
    """Binds a key for one screen or widget alone. Only an app has a public way to do this."""
    node._bindings.bind(key, action, description)


def uncovered_region(widget: Widget) -> Region | None:
    """A widget's place on the terminal, if it is all in view with nothing in front of it."""
    screen = widget.screen
    if not screen.is_active or widget.app._batch_count:
        return None
    front_to_back = screen._compositor.visible_widgets
    region, clip = front_to_back.get(widget, (None, None))
    if region is None or clip is None or not clip.contains_region(region):
        return None
    in_front = takewhile(lambda each: each is not widget, front_to_back)
    return None if any(front_to_back[each][0].overlaps(region) for each in in_front) else region


def mark_painted(widget: Widget) -> None:
    """Clears a widget's dirty regions, as Textual's own `render_lines` does."""
    widget._dirty_regions.clear()
