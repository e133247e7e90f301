"""The play screen for a shared race, with its clock and who it is waiting for."""

from time import monotonic
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.timer import Timer

from racetui.engine.questions import Option
from racetui.engine.views import View
from racetui.server.limits import SCENERY_FRAMES
from racetui.server.rooms.messages import SeatStatus
from racetui.server.rooms.remote_session import RemoteSession
from racetui.server.worker.online.base import online_app
from racetui.server.worker.online.dialogs import TauntDialog
from racetui.ui.boards.board import Board, paint_letter
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.message_card import confirm
from racetui.ui.screens.play.heading import Heading
from racetui.ui.screens.play.playback import Playback
from racetui.ui.screens.play.question_screen import TIME_TO_NOTICE
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.widgets.buttons import Button, paint_buttons

URGENT_SECONDS = 5
LEAST_CATCH_UP_SECONDS = 1.0

_WAITED_FOR = (SeatStatus.THINKING, SeatStatus.AWAY)
_COLUMN = 25
_TAKEN_OVER = "The NPC rules are driving for you."
_ALL_AWAY = "When the time is up, NPCs drive on."
_ROOM_FOR_LETTERS = 100


class SharedRaceScreen(PlayScreen):
    """Plays or watches a race that others are in. It closes when the race is over."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "taunt", "taunt"),
        Binding("q,escape", "leave", "leave", key_display="q"),
    ]

    session: RemoteSession

    def __init__(self, race: RemoteSession) -> None:
        super().__init__(race)
        self._next_second: Timer | None = None
        self._least_pace = 0.0
        self._own_answer = ""
        self._asked_at = monotonic()
        self._entries_seen = len(race.journal.entries)
        self._question_seen = race.question

    # Following the race

    def on_mount(self) -> None:
        self._count_down()

    def on_screen_resume(self) -> None:
        self.on_rooms_news()

    def on_rooms_news(self) -> None:
        race = self.session
        if not self.is_active:
            return
        if online_app(self).rooms.race is not race or self.is_over:
            self.leave()
            return
        has_moved = len(race.journal.entries) != self._entries_seen
        if has_moved or race.question != self._question_seen:
            if has_moved or race.question:
                self._own_answer = ""
            self._entries_seen, self._question_seen = len(race.journal.entries), race.question
            self._asked_at = monotonic()
            self._least_pace = pace_to_keep_up(self.playback, self.board, race.clock.starts_at)
            self.play_on()
        elif self.playback.is_caught_up and not self.is_waiting():
            self.panel.repaint()
        self._count_down()

    @property
    def pace(self) -> float:
        return max(super().pace, self._least_pace)

    def tick(self, seconds: float) -> bool:
        """Animates the race. On a busy server the scenery, most of a frame's cost, stands still."""
        scenery = self.playback.clock
        is_running = super().tick(seconds)
        if self.racetui.frames_per_second < SCENERY_FRAMES:
            self.playback.clock = scenery
        return is_running

    @property
    def is_watching(self) -> bool:
        return not self.session.seat

    def answer(self, option: Option) -> None:
        shown = self.questions.question
        if shown and shown == self.session.question:  # The clock may have only just run out.
            offers = shown.prompt.offers
            self._own_answer = next(each.label for each in offers if each.option == option)
            super().answer(option)
            self._question_seen = None
            self.header.repaint()

    def show_result(self) -> None:
        self.call_later(self.leave)

    def _count_down(self) -> None:
        """Repaints the clock, and again whenever the seconds that it shows change."""
        if self._next_second:
            self._next_second.stop()
        self.header.repaint()
        ends_at, left = self.session.clock.ends_at, self.session.seconds_left
        if ends_at is not None and left:
            delay = max(ends_at - (left - 1) - monotonic(), 0.01)
            self._next_second = self.set_timer(delay, self._count_down)

    # Keys

    def on_key(self, event: events.Key) -> None:
        """Any key takes a seat back from the NPC rules. None answers a question not yet seen."""
        is_too_soon = self.is_waiting() and event.time < self._asked_at + TIME_TO_NOTICE
        if self.session.status is SeatStatus.NPC:
            self.session.take_back()
            self.redraw()
        elif is_too_soon and (event.key == "enter" or event.key.isdigit()):
            event.prevent_default()
            event.stop()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "taunt":
            lobby = online_app(self).rooms.lobby
            return lobby is not None and lobby.you is not None and not lobby.daily
        return action != "skip" and super().check_action(action, parameters)

    def key_labels(self) -> KeyLabels:
        can_skip = not (self.is_waiting() or self.playback.is_caught_up)
        return {**super().key_labels(), "space": "skip" if can_skip else ""}

    def action_space(self) -> None:
        """Finishes the animation. Nobody can pause a shared race."""
        if not self.is_waiting():
            self.action_skip()

    def action_taunt(self) -> None:
        self.app.push_screen(TauntDialog())

    def action_leave(self) -> None:
        if self.session.status in (None, SeatStatus.OUT) or self.session.journal.result:
            self.leave()
            return
        lobby = online_app(self).rooms.lobby
        if lobby and lobby.daily:
            fate = "The NPC rules will finish it, and that will be your result for today."
        else:
            fate = "The NPC rules will drive for you. Join the room again to take over."
        confirm(self, "Leave this race?", [fate], self.leave, yes="leave", no="stay")

    # Drawing

    def header_note(self) -> Line:
        """The seconds that are left and, if there is room, the letters of those still thinking."""
        palette, clock = self.racetui.palette, self.session.clock
        thinking = [who for who, status in clock.seats.items() if status in _WAITED_FOR]
        if not online_app(self).rooms.is_connected:
            return [Span("reconnecting… ", palette.bad, bold=True)]
        if clock.ends_at is None or not thinking:
            return []
        left = self.session.seconds_left
        colour = palette.bad if left <= URGENT_SECONDS else palette.accent
        seconds = Span(
            f" {left:2}s " if left < 100 else f" {left // 60}:{left % 60:02} ",
            palette.on_accent,
            on=colour,
        )
        if self.room.width < _ROOM_FOR_LETTERS:
            return [seconds]
        letters = [Span(f"{who} ", palette.ink(who), bold=True) for who in thinking]
        return [Span(" thinking: ", palette.dim), *letters, seconds]

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        if self.is_waiting() or not self.playback.is_caught_up:
            heading = super().paint_panel(canvas, area)
        else:
            heading = self._paint_waiting(canvas, area)
        if self.session.status is SeatStatus.NPC:
            canvas.fill(0, area.bottom - 2, canvas.width, 2, canvas.palette.page)
            canvas.centred(area.bottom - 2, _TAKEN_OVER, bold=True)
            paint_buttons(self.panel, canvas, area.bottom - 1, [Button("enter", "Take over")])
        return heading

    def _paint_waiting(self, canvas: Canvas, area: Region) -> Heading:
        self._paint_people(canvas, area)
        if self._own_answer:
            x = canvas.text(area.x, area.bottom - 1, "You chose: ", canvas.palette.dim)
            canvas.text(x, area.bottom - 1, self._own_answer, width=area.right - x)
        names, seats = self.playback.story.names, self.session.clock.seats
        late = [names[who] for who, status in seats.items() if status in _WAITED_FOR]
        if late and not {SeatStatus.THINKING, SeatStatus.READY} & set(seats.values()):
            canvas.text(area.x, area.bottom - 1, _ALL_AWAY, canvas.palette.dim, width=area.width)
        return f"Waiting for {names_in_words(late)}" if late else "", ""

    def _paint_people(self, canvas: Canvas, area: Region) -> None:
        palette, names = canvas.palette, self.playback.story.names
        top = area.y + 1 if area.height > 4 else area.y
        seats = self.session.clock.seats
        fits_in_a_column = len(seats) < area.bottom - top
        across = max(min(area.width // _COLUMN, 3), 1 if fits_in_a_column else 2)
        for index, (who, status) in enumerate(seats.items()):
            row, column = divmod(index, across)
            x, y = area.x + column * (area.width // across), top + row
            x = paint_letter(canvas, x, y, who) + 1
            x = canvas.text(x, y, names[who], palette.ink(who), width=area.width // across - 14) + 1
            colours = {SeatStatus.READY: palette.good, SeatStatus.THINKING: palette.accent}
            canvas.text(x, y, status, colours.get(status, palette.dim))


def pace_to_keep_up(playback: Playback, board: Board[View], shown_by: float) -> float:
    """How fast what is left of a journal must be played, to be over at a time of `monotonic`."""
    entries = playback.journal.entries[playback.shown :]
    seconds = sum(board.seconds(beat, playback.people) for entry in entries for beat in entry.beats)
    return seconds / max(shown_by - monotonic(), LEAST_CATCH_UP_SECONDS)


def names_in_words(names: list[str]) -> str:
    """A list such as "Ann, Bob and Cy", or for more than three, how many they are."""
    if len(names) > 3:
        return f"{len(names)} people"
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
