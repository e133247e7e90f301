"""The question that is asked before the autopilot finishes a table game."""

from racetui.session.local import hand_over_to_npcs
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen

WARNING = (
    "This game follows a table. With --watch the NPC rules take every seat, and the program rolls "
    "every die, to the end.",
    "To show the game on a second screen instead, use: racetui watch",
)


class HandOverScreen(BaseScreen[None]):
    """A blank screen that asks whether the autopilot should finish a table game.

    Any answer but `y` leaves the save as it is.
    """

    def __init__(self, opened: OpenGame) -> None:
        super().__init__()
        self._opened = opened

    def on_mount(self) -> None:
        keys = (("y", "let the autopilot finish it"), ("esc", "leave it alone"))
        card = MessageCard("Let the autopilot finish this game?", WARNING, keys)
        self.app.push_screen(card, self._answered)

    def _answered(self, key: str | None) -> None:
        self.call_later(self._go_on, key)

    def _go_on(self, key: str | None) -> None:
        if key in ("y", "Y"):
            hand_over_to_npcs(self._opened)
            self.app.switch_screen(PlayScreen(self._opened))
        else:
            self.leave()
