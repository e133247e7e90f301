"""Delivery of keys, pastes and clicks one at a time, each to the screen that the last one left.

Textual hands a key to the focused widget at once, but runs its binding only after the key has
bubbled back to the end of the app's queue. Keys that arrive in one read would therefore overtake
each other, and reach screens that are closing or not yet built.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message import Message
from textual.widget import Widget

from racetui.ui.double_clicks import DoubleClickGuard

_ORDERED = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
_MOST_ROUNDS = 8
"""An animation can keep a screen's queue from ever being empty."""
_LONGEST_WAIT = 2.0
"""Seconds after which a widget that handles no messages stops holding up the input."""


class OrderedInputApp(App[None]):
    """An app that finishes with one piece of input before it takes the next."""

    def __init__(self) -> None:
        self._key_out: events.Key | None = None
        """The key that the widgets have now. It is cleared if it comes back unhandled."""
        self._double_clicks = DoubleClickGuard()
        super().__init__()

    def accepts(self, event: events.Event) -> bool:
        """Whether to deliver a key, a paste or a click, now that its turn has come."""
        return True

    def unused_key(self, key: events.Key) -> None:
        """Called with a key that no widget took, before the bindings are tried."""

    def post_message(self, message: Message) -> bool:
        if message is self._key_out:
            self._key_out = None
            return True
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _ORDERED) or event.is_forwarded:
            await super().on_event(event)
            return
        await self._settle()
        if self._is_ending or not self.accepts(event):
            return
        if isinstance(event, events.Key):
            await self._deliver_key(event)
            return
        screen = self.screen
        is_click = isinstance(event, (events.MouseDown, events.MouseUp))
        if is_click and self._double_clicks.drops(event, screen):
            return
        await super().on_event(event)
        if isinstance(event, events.MouseUp):
            with suppress(NoWidget):
                await _drain(screen.get_widget_at(event.x, event.y)[0])

    @property
    def _is_ending(self) -> bool:
        """Whether the app has quit or crashed. Input that is still queued is then dropped."""
        return self.return_code is not None or not self.screen_stack

    async def _deliver_key(self, key: events.Key) -> None:
        """Offers a key to the widgets and then, if none took it, to the bindings."""
        screen, target = self.screen, self.focused or self.screen
        # A message stops bubbling at its sender.
        self._key_out = key.set_sender(self)
        await super().on_event(key)
        await _drain(target)
        is_unhandled, self._key_out = self._key_out is None, None
        if is_unhandled and screen.is_active:
            self.unused_key(key)
            await super().on_event(key)

    async def _settle(self) -> None:
        """Waits until the top screen is built, and it and its focused widget are idle."""
        for _ in range(_MOST_ROUNDS):
            if self._is_ending:
                return
            target = self.focused or self.screen
            await _drain(target)
            is_busy = any(each.message_queue_size for each in _path_up_from(target))
            if not is_busy and self.screen_stack and target is (self.focused or self.screen):
                return


def _path_up_from(widget: Widget) -> list[Widget]:
    return [each for each in widget.ancestors_with_self if isinstance(each, Widget)]


async def _drain(widget: Widget) -> None:
    """Waits until a widget, and then each of its ancestors, has handled the messages it has."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_LONGEST_WAIT):
            for each in _path_up_from(widget):
                reached = asyncio.Event()
                if each.call_later(reached.set):
                    await reached.wait()
