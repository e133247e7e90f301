"""What the online screens share: the app that holds the rooms client, and the news from it."""

from textual.dom import DOMNode
from textual.message import Message

from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.start_message import Entrance
from racetui.ui.app import RacetuiApp
from racetui.ui.widgets.too_small import STANDARD

OFFLINE = "The rooms cannot be reached just now."

WIDTHS = [(0, "-narrow"), (STANDARD.width, "-wide")]
"""The classes by which `online.tcss` lays a screen out for a phone."""


class RoomsNews(Message, bubble=False):
    """Sent to the top screen once the rooms client has taken in these updates."""

    def __init__(self, updates: list[m.Update]) -> None:
        super().__init__()
        self.updates = updates


class OnlineApp(RacetuiApp):
    """An app with a link to the rooms."""

    rooms: RoomsClient
    entrance: Entrance
    has_key: bool

    def pass_on_news(self, updates: list[m.Update]) -> None:
        for update in updates:
            if isinstance(update, m.Notice):
                self.toast(update.text)
            elif isinstance(update, m.Taunted):
                self.toast(f"{update.name}: {m.TAUNTS[update.number]}", "information")
        # Any message to a covered screen has Textual draw the whole of the top one again. So
        # those hear only of a new race, and catch up with the rest when they are uncovered.
        has_new_race = any(isinstance(update, m.RaceBegun) for update in updates)
        for screen in self.screen_stack if has_new_race else self.screen_stack[-1:]:
            screen.post_message(RoomsNews(updates))


def online_app(node: DOMNode) -> OnlineApp:
    assert isinstance(node.app, OnlineApp)
    return node.app
