"""The base class of every screen."""

from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.layout import DockArrangeResult
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

from racetui.ui.app import RacetuiApp, app_of
from racetui.ui.key_labels import KeyLabels
from racetui.ui.widgets.too_small import STANDARD, at_least

T = TypeVar("T")


class BaseScreen(Screen[T | None]):
    """A screen that Escape or `q` leaves, with no result. Leaving the last one quits."""

    ALLOW_SELECT = False
    SMALLEST: Size = STANDARD
    """The least terminal that it works in. A smaller one shows a notice instead."""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave", "back")]

    # Textual's own repaints the whole screen whenever the focus moves.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    @property
    def racetui(self) -> RacetuiApp:
        return app_of(self)

    @property
    def is_changed(self) -> bool:
        """Whether quitting from here would lose work, so that Ctrl+C should act as Escape does."""
        return False

    def key_labels(self) -> KeyLabels:
        """Labels that replace those of the bindings just now. `refresh_bindings` shows a change."""
        return {}

    def arrange(self, size: Size, _optimal: bool = False) -> DockArrangeResult:
        return super().arrange(at_least(size, self.SMALLEST))

    def leave(self, result: T | None = None) -> None:
        if not self.is_active:
            return
        if len(self.app.screen_stack) > 2:
            self.dismiss(result)
        else:
            self.app.exit()

    def action_leave(self) -> None:
        self.leave()
