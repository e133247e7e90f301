"""The Textual app: the library, settings and theme that all screens share.

It imports no screen. Whoever runs it says which screen comes first.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, cast

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.filter import LineFilter, NoColor
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widget import Widget

from racetui.schema import printable
from racetui.storage.content.library import Library
from racetui.storage.crash_log import log_crash
from racetui.storage.errors import FileError
from racetui.storage.settings import Theme, load_settings, save_settings
from racetui.ui.command_palette import Commands, command, screen_commands, without_repeats
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.offers import MenuItem, UnderWay
from racetui.ui.ordered_input import OrderedInputApp
from racetui.ui.ordinary_keys import is_foreign_letter, ordinary_key
from racetui.ui.textual_internals import HookedApp
from racetui.ui.theme.palette import palette_for
from racetui.ui.theme.textual_theme import AsciiOnly, theme_of
from racetui.ui.widgets.too_small import NARROW, TooSmall, fits, smallest_for

Opening = Callable[[], Screen[Any]]
"""Makes the first screen, once the app is running."""

_QUITTING = ("q", "ctrl+c", "ctrl+q")


class RacetuiApp(OrderedInputApp, HookedApp):
    """The app. It starts at the screen that `opening` makes."""

    CSS_PATH = Path(__file__).with_name("racetui.tcss")
    TITLE = "racetui"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+p", "command_palette", priority=True),
        Binding("ctrl+l", "redraw", priority=True),
    ]

    def __init__(
        self,
        library: Library | None,
        opening: Opening,
        ascii_only: bool = False,
    ) -> None:
        super().__init__()
        self.library = library or Library()
        self.settings, self._settings_error = load_settings(self.library.home)
        self.frames_per_second = 20.0
        self.keeps_files = True
        """False for a visitor with no SSH key, whose files are deleted on leaving."""
        self.saving_to: str = ""
        """Where the game in play is saved, for the message after a crash."""
        self._opening = opening
        self._forced_ascii = ascii_only
        self._ascii_only = AsciiOnly()
        self._no_colour = NoColor()
        self._apply_theme()

    @property
    def is_visitor(self) -> bool:
        """Whether this is a server's visitor, who gets no paths and no long computations."""
        return not self.library.allow_paths

    def menu(self, items: Sequence[MenuItem]) -> Sequence[MenuItem]:
        """The menu's top level, given the usual one. A server adds to it."""
        return items

    def under_way(self) -> list[UnderWay]:
        """What there is to go back to before any saved game, such as a seat in a server's room."""
        return []

    def draw_directly(self, widget: Widget, old: Canvas, new: Canvas) -> bool:
        """Shows a change to a canvas without Textual's help, if it can. A server has a way."""
        return False

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._check_size())
        self.push_screen(self._opening())
        if self._settings_error:
            self.toast(self._settings_error)

    async def action_quit(self) -> None:
        """Quits at once, unless a screen has unsaved work. Then it goes back there, to ask."""
        changed = [each for each in self.screen_stack if getattr(each, "is_changed", False)]
        if not changed:
            self.exit()
            return
        while self.screen is not changed[-1]:
            self.pop_screen()
        await self.screen.run_action("leave")

    def action_redraw(self) -> None:
        self.redraw_everything()

    def redraw_everything(self) -> None:
        """Sends every cell again, for a terminal that something else has written on."""
        self.refresh(layout=True)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, Commands):
            self.push_screen(Commands(placeholder="Type to find a command"))

    def get_system_commands(self, screen: Screen[Any]) -> list[SystemCommand]:
        """The palette's commands. None of Textual's is offered: its screenshot writes a file."""
        commands = list(screen_commands(screen))
        for theme in Theme:
            if theme is not self.settings.theme:
                use = partial(self.change_settings, theme=theme)
                commands.append(command(f"Theme: {theme.replace('-', ' ')}", "", use))
        commands.append(command("Redraw the screen", "ctrl+l", self.redraw_everything))
        commands.append(command("Quit", "ctrl+c", partial(self.simulate_key, "ctrl+c")))
        return without_repeats(commands)

    def toast(self, message: object, severity: SeverityLevel = "warning") -> None:
        """Shows a passing message, which is never read as markup. A visitor is told no paths."""
        if isinstance(message, FileError) and self.is_visitor:
            message = message.mistakes[0].cause
        text = "\n".join(printable(line) for line in str(message).splitlines()[:6])
        self.notify(text, severity=severity, markup=False, timeout=3 + len(text) / 20)

    def change_settings(self, **changes: object) -> None:
        """Applies settings at once, and keeps them for next time."""
        self.settings = self.settings.model_copy(update=changes)
        if changes.keys() & {"theme", "ascii"}:
            self._apply_theme()
            self.refresh_css(animate=False)
            for screen in self.screen_stack:
                screen.query("*").refresh()
        try:
            save_settings(self.library.home, self.settings)
        except FileError as error:
            self.toast(f"The settings were not saved. {error}")

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual answers NO_COLOR with shades of grey, which are still colours to a terminal.
        filters = [self._no_colour] if self.no_color else list(super().get_line_filters())
        return [*filters, self._ascii_only] if self.palette.ascii else filters

    def on_resize(self) -> None:
        self.call_later(self._check_size)

    def _check_size(self) -> None:
        """Covers the screen with a notice while the terminal is too small for it."""
        notices = self.screen.query_children(TooSmall)
        if self._fits_screen():
            notices.remove()
        elif not notices:
            self.screen.mount(TooSmall())

    def _fits_screen(self) -> bool:
        return not self.screen_stack or fits(self.size, smallest_for(self.screen))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key):
            await super().on_event(event)
        elif key := ordinary_key(event):
            await super().on_event(key)

    def accepts(self, event: events.Event) -> bool:
        """Under the notice that the terminal is too small, accepts only the ways out."""
        if self._fits_screen() or isinstance(event, events.MouseEvent):
            return True
        ways_out = (*_QUITTING, "escape") if fits(self.size, NARROW) else _QUITTING
        return isinstance(event, events.Key) and event.key in ways_out

    def unused_key(self, key: events.Key) -> None:
        if is_foreign_letter(key):
            self.clear_notifications()
            self.toast(f"{key.character} is not a key here. Letter keys need a Latin layout.")

    def _apply_theme(self) -> None:
        self.palette = palette_for(
            self.settings.theme,
            ascii_only=self._forced_ascii or self.settings.ascii,
            monochrome=self.no_color,
            few_colours=self.console.color_system in ("standard", "windows"),
        )
        theme = theme_of(self.palette, self.settings.theme)
        self.register_theme(theme)
        self.theme = theme.name

    def crash_message(self, error: Exception) -> str:
        """What is printed after a crash, once the terminal has been restored."""
        return log_crash(self.library.home, error, self.saving_to)


def app_of(node: DOMNode) -> RacetuiApp:
    """The app that a widget or a screen belongs to."""
    return cast(RacetuiApp, node.app)
