"""`Board`: the base class of each mode's picture and roster. It draws views, not rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, TypeVar

from racetui.engine.events import Event, Weight
from racetui.engine.journal import Beat, Rolled
from racetui.engine.prompts import Prospect
from racetui.engine.state import Setup
from racetui.engine.views import View
from racetui.games.modes import ModeInfo
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK

ViewT = TypeVar("ViewT", bound=View)

_SECONDS = {Weight.ROUTINE: 0.2, Weight.NOTABLE: 0.6, Weight.DRAMATIC: 1.0}


@dataclass(slots=True)
class Scene(Generic[ViewT]):
    """One frame: `event` has taken the board `progress` of the way from `before` to `view`.

    At rest there is no event, and `before` is `view`. `clock` counts the seconds of animation so
    far, for scenery that rolls by; it stands still while a key is awaited. `people` are the
    runners that people drive, and `asked` is the one whose question is open.
    """

    view: ViewT
    before: ViewT
    event: Event | None = None
    progress: float = 1.0
    clock: float = 0.0
    people: tuple[str, ...] = ()
    asked: str = ""
    rolls: tuple[Rolled, ...] = ()
    """The rolls of this action so far. With no event, `progress` is the last one's tumble."""
    preview: Prospect | None = None
    """Where the move that is highlighted would take the runner who is asked."""

    @property
    def you(self) -> str:
        """The runner that the screen calls "you", if there is one: of several, the one asked."""
        if len(self.people) == 1:
            return self.people[0]
        return self.asked if self.asked in self.people else ""

    def between(self, start: float, end: float) -> float:
        """The position of something moving from `start` to `end`, easing in and out."""
        return start + (end - start) * self.progress**2 * (3 - 2 * self.progress)


class Board(ABC, Generic[ViewT]):
    """The picture and the roster of a mode. Both must fit whatever canvas they are given.

    At 80×24 the picture has 80×10 and the roster at most 7 rows; at 120×40, 120×18 and 13 rows.
    Colours come from `canvas.palette`. Without `palette.blocks`, shapes must read as line art;
    glyphs become ASCII by themselves.
    """

    legend: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Each symbol or heading, and what it means, for the help screen."""
    stands_alone: ClassVar[bool] = False
    """The picture names the runners and says how they are, so a player needs no roster or log."""
    is_artwork: ClassVar[bool] = False
    """The picture is mostly for show, so a table gives half of its room to the log."""
    map_size: ClassVar[tuple[int, int]] = (0, 0)
    """The columns and rows that `paint_map` wants, if there is a map."""

    def __init__(self, setup: Setup) -> None:
        """Makes a board. Only the `track` of `setup` may be used: a replay has no more of it."""

    @abstractmethod
    def paint(self, canvas: Canvas, scene: Scene[ViewT]) -> None: ...

    @abstractmethod
    def paint_roster(self, canvas: Canvas, scene: Scene[ViewT]) -> None: ...

    def paint_header(self, canvas: Canvas, scene: Scene[ViewT], title: str) -> None:
        """Paints the screen's top row: the game's title, and how it stands."""
        palette = canvas.palette
        canvas.fill(0, 0, canvas.width, 1, palette.panel)
        x = canvas.badge(0, 0, f" {cut(title, canvas.width // 3)} ", palette.accent)
        for index, phrase in enumerate(scene.view.status()):
            x = canvas.text(x + 2, 0, phrase, bold=index == 0, width=canvas.width - x - 3)

    def paint_map(self, canvas: Canvas, scene: Scene[ViewT]) -> None:
        """Paints the whole course, and where the runners are on it."""

    def height(self, screen_height: int) -> int:
        return (screen_height - 4) // 2

    def roster_rows(self, view: ViewT) -> int:
        """How many rows the roster needs to show everyone. The picture shrinks to make room."""
        return len(view.standings()) + 1

    def roster_width(self, screen_width: int) -> int:
        return min(38 + (screen_width - 80) * 2 // 5, 72)

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        """How long an event takes at normal speed, for players who drive `people`."""
        if not beat.text:
            return 0.0 if beat.view is None else _SECONDS[Weight.ROUTINE]
        return _SECONDS[beat.weight]


def board_for(info: ModeInfo, setup: Setup) -> Board[Any]:
    board: Board[Any] = resolve_name(info.board_class)(setup)
    return board


def paint_letter(canvas: Canvas, x: int, y: int, who: str) -> int:
    """A runner's letter on its colour, three columns wide. Returns the column after."""
    return canvas.badge(x, y, f" {who} ", canvas.palette.paint(who), BLACK)


def in_sight(runners: list[str], rows: int, scene: Scene[Any]) -> list[str]:
    """The runners that a roster of so many rows shows: those around the one that matters most."""
    wanted = (scene.asked, *scene.people, scene.event.who if scene.event else "")
    focus = next((runners.index(who) for who in wanted if who in runners), 0)
    top = max(min(focus - rows * 2 // 3, len(runners) - rows), 0)
    return runners[top : top + max(rows, 0)]
