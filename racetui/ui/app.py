"""The app: it holds what all screens share, and starts at the menu or at a given screen."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, NoColor
from textual.notifications import SeverityLevel
from textual.screen import Screen

from racetui.schema import printable
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.settings import load_settings, save_settings
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import palette_for
from racetui.ui.theme.textual_theme import AsciiOnly, theme_of
from racetui.ui.widgets.too_small import TooSmall, is_too_small

Opening = Callable[[], Screen[Any]]
"""Makes the first screen, once the app is running."""


class RacetuiApp(App[None]):
    CSS_PATH = "racetui.tcss"
    TITLE = "racetui"
    ALLOW_SELECT = False
    # The palette's screenshot command writes a file, which a guest must not be able to do.
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        library: Library | None = None,
        opening: Opening | None = None,
        ascii_only: bool = False,
    ) -> None:
        super().__init__()
        self.library = library or Library()
        self.settings, self._settings_error = load_settings(self.library.home)
        self.frames_per_second = 20.0
        self.saving_to: str = ""
        """Where the game in play is saved, for the message after a crash."""
        self._opening = opening
        self._forced_ascii = ascii_only or not self.console.encoding.startswith("utf")
        self._ascii_only = AsciiOnly()
        self._no_colour = NoColor()
        self._apply_theme()

    @property
    def is_visitor(self) -> bool:
        """A guest plays on someone else's machine: no paths, and no long computations."""
        return not self.library.allow_paths

    def on_mount(self) -> None:
        if self._opening:
            self.push_screen(self._opening())
        else:
            from racetui.ui.screens.menu import MenuScreen

            self.push_screen(MenuScreen())
        if self._settings_error:
            self.toast(self._settings_error)

    async def action_quit(self) -> None:
        """Quits at once, unless the screen has unsaved work to ask about first."""
        if isinstance(self.screen, BaseScreen) and self.screen.is_changed:
            self.screen.action_leave()
        else:
            self.exit()

    def toast(self, message: object, severity: SeverityLevel = "warning") -> None:
        """Shows a passing message, which is never read as markup. A guest is told no paths."""
        if isinstance(message, FileError) and self.is_visitor:
            message = message.mistakes[0].cause
        text = "\n".join(printable(line) for line in str(message).splitlines()[:6])
        self.notify(text, severity=severity, markup=False, timeout=3 + len(text) / 20)

    def change_settings(self, **changes: Any) -> None:
        """Applies settings at once, and keeps them for next time."""
        self.settings = self.settings.model_copy(update=changes)
        if changes.keys() & {"theme", "ascii"}:
            self._apply_theme()
            self.refresh_css(animate=False)
        try:
            save_settings(self.library.home, self.settings)
        except FileError as error:
            self.toast(f"The settings were not saved. {error}")

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual answers NO_COLOR with shades of grey, which are still colours to a terminal.
        filters = [self._no_colour] if self.no_color else list(super().get_line_filters())
        return [*filters, self._ascii_only] if self.palette.ascii else filters

    def on_resize(self) -> None:
        self.call_later(self.check_size)

    def check_size(self) -> None:
        """Covers the screen with a notice while the terminal is too small for it."""
        notices = self.screen.query_children(TooSmall)
        if not is_too_small(self.size):
            notices.remove()
        elif not notices:
            self.screen.mount(TooSmall())

    async def on_event(self, event: events.Event) -> None:
        is_unseen = isinstance(event, events.Key) and is_too_small(self.size)
        if not (is_unseen and getattr(event, "key", "") not in ("q", "ctrl+c", "ctrl+q")):
            await super().on_event(event)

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
        """What is printed after a crash, once the terminal is itself again."""
        from racetui.storage.crash_log import log_crash

        return log_crash(self.library.home, error, self.saving_to)

    def _fatal_error(self) -> None:
        # Textual's own would print a traceback with every local variable in it.
        assert self._exception is not None
        self.panic(Text(self.crash_message(self._exception)))
