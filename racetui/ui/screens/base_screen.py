"""What every screen has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen

if TYPE_CHECKING:
    from racetui.ui.app import RacetuiApp

T = TypeVar("T")


def app_of(node: DOMNode) -> RacetuiApp:
    return cast("RacetuiApp", node.app)


class BaseScreen(Screen[T | None]):
    """A screen that Escape or `q` leaves, with no result. Leaving the last one quits."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "leave")]

    @property
    def racetui(self) -> RacetuiApp:
        return app_of(self)

    @property
    def is_changed(self) -> bool:
        """Whether quitting from here would lose work."""
        return False

    def on_screen_resume(self) -> None:
        self.racetui.check_size()

    def leave(self, result: T | None = None) -> None:
        if not self.is_active:
            return
        if len(self.app.screen_stack) > 2:
            self.dismiss(result)
        else:
            self.app.exit()

    def action_leave(self) -> None:
        self.leave()
