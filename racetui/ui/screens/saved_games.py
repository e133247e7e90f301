"""The screen that lists saved games, to resume, replay or delete."""

from functools import partial
from itertools import islice
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.games.modes import MODES
from racetui.storage.errors import FileError
from racetui.storage.saves.listing import SavedGame, saved_games
from racetui.storage.saves.loading import load_recording
from racetui.storage.saves.open_game import resume
from racetui.storage.saves.tidying import delete_save
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.carry_on import game_screen
from racetui.ui.screens.message_card import confirm
from racetui.ui.screens.replay import ReplayScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import LEFT_MARGIN, RIGHT_MARGIN, ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

PAGE = 60
"""Saves are read this many at a time, as the end of the list comes near."""

_NARROW, _WIDE = 70, 97


def screen(app: RacetuiApp) -> "SavedScreen":
    return SavedScreen()


class SavedScreen(BaseScreen[None]):
    """The saved games, newest first."""

    SMALLEST = NARROW
    CSS_PATH = "saved_games.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "replay", "replay"),
        Binding("d,delete", "delete", "delete"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.games: list[SavedGame] = []
        self._unread = iter(self.games)
        self._list = ItemList(self._lines)
        self._about = CanvasWidget(self._paint_about, "about")

    def compose(self) -> ComposeResult:
        yield TitleBar("Saved games")
        yield CanvasWidget(_paint_headings, "headings")
        yield self._list
        yield self._about
        yield KeyBar()

    @property
    def _game(self) -> SavedGame | None:
        return self.games[self._list.cursor] if self.games else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.games) or action not in ("replay", "delete")

    def key_labels(self) -> KeyLabels:
        game = self._game
        if game is None or game.header is None:
            return {"replay": ""}
        return {"select": "replay", "replay": ""} if game.finished else {"select": "resume"}

    def on_mount(self) -> None:
        self.watch(self._list, "scroll_y", self._read_more, init=False)

    def on_screen_resume(self) -> None:
        self._read_again()

    def on_option_list_option_highlighted(self) -> None:
        self._about.repaint()
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        self._open(replay=bool(self._game and self._game.finished))

    def action_replay(self) -> None:
        self._open(replay=True)

    def action_delete(self) -> None:
        if game := self._game:
            what = f"{_title(game)}, played {game.played:%Y-%m-%d %H:%M}."
            lines = [what, game.standing, "A deleted game cannot be brought back."]
            delete = partial(self._delete, game)
            confirm(self, "Delete this game?", lines, delete, yes="delete", no="keep it")

    def _read_again(self) -> None:
        """Lists the saves again, and keeps the cursor on its game, which may have moved."""
        path = self._game and self._game.path
        self._unread = saved_games(self.racetui.library.home)
        self.games = list(islice(self._unread, self._list.cursor + self.size.height + PAGE))
        self._list.update(next((i for i, each in enumerate(self.games) if each.path == path), None))
        self.on_option_list_option_highlighted()

    def _read_more(self) -> None:
        is_near_the_end = self._list.scroll_y + PAGE // 2 > self._list.max_scroll_y
        if is_near_the_end and (more := list(islice(self._unread, PAGE))):
            self.games += more
            self._list.update()

    def _open(self, replay: bool) -> None:
        if self._game is None:
            return
        path = self._game.path
        try:
            opened = ReplayScreen(load_recording(path)) if replay else game_screen(resume(path))
        except FileError as error:
            self.racetui.toast(error)
        else:
            self.app.push_screen(opened)

    def _delete(self, game: SavedGame) -> None:
        try:
            delete_save(game.path)
        except FileError as error:
            self.racetui.toast(error)
        self._read_again()

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [_line(game, palette, width) for game in self.games]

    def _paint_about(self, canvas: Canvas) -> None:
        palette, game, width = canvas.palette, self._game, canvas.width - 4
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        if game is None:
            canvas.text(2, 1, "No games yet. Each saves itself here.")
            return
        state = "Finished. " if game.finished else "Unfinished. "
        standing = [Span(state, palette.accent)] if game.header else []
        standing.append(Span(game.standing, palette.text))
        for y, line in enumerate(wrapped(standing, width)[:2], 1):
            write(canvas, 2, y, line)
        facts = [f"Seed {game.header.seed}", *game.header.tags] if game.header else []
        if not self.racetui.is_visitor:
            facts.append(game.path.name)
        canvas.text(2, 3, ", ".join(facts), palette.dim, width=width)


def _title(game: SavedGame) -> str:
    return game.header.title if game.header else game.path.stem


def _line(game: SavedGame, palette: Palette, width: int) -> Line:
    played = f"{game.played:%Y-%m-%d %H:%M}" if width >= _WIDE else f"{game.played:%d %b %H:%M}"
    standing = f"⚑ {game.standing}" if game.finished else game.standing
    if game.header is None:
        mode, colour = "Will not open", palette.bad
    else:
        mode, colour = MODES[game.header.mode].title, palette.dim if game.finished else palette.text
    return [Span(_columns(width, played, mode, _title(game), standing), colour)]


def _paint_headings(canvas: Canvas) -> None:
    width = canvas.width - LEFT_MARGIN - RIGHT_MARGIN
    headings = _columns(width, "Played", "Mode", "Track", "Standing")
    canvas.text(LEFT_MARGIN, 1, headings, canvas.palette.dim)


def _columns(width: int, *cells: str) -> str:
    if width < _NARROW:
        return f"{pad(cells[2], 14)} {cells[3]}"
    widths = (16, 16, 24) if width >= _WIDE else (12, 16, 15)
    return "  ".join([*map(pad, cells, widths), cells[-1]])
