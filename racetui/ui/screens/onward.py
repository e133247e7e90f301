"""A play screen whose result offers two ways on, and has a last word."""

from typing import ClassVar

from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.result.screen import Next, ResultScreen


class OnwardScreen(PlayScreen):
    """`AGAIN` names what `again` leads to, and `OTHER` what `other` does."""

    OTHER: ClassVar[str] = ""

    def other(self) -> None:
        raise NotImplementedError

    def last_word(self) -> str:
        return ""

    def show_result(self) -> None:
        def go_on(wanted: Next | None) -> None:
            ways = {Next.AGAIN: self.again, Next.OTHER: self.other, None: self.leave}
            if wanted is not Next.BOARD:
                self.call_later(ways[wanted])

        result = ResultScreen(self.session, self.AGAIN, self.OTHER, self.last_word())
        self.app.push_screen(result, go_on)
