"""The list of saved games."""

from itertools import islice

from textual.app import ComposeResult

from racetui.games.modes import MODES
from racetui.storage.errors import FileError, cause_of
from racetui.storage.saves.appending import SaveFile
from racetui.storage.saves.listing import SavedGame, saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.widgets.bars import KeyBar, Keys, TitleBar
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.row_list import RowList

PAGE = 60
"""Saves are read this many at a time, as the cursor nears them."""


def screen(app: RacetuiApp) -> "SavedScreen":
    return SavedScreen()


class SavedScreen(BaseScreen[None]):
    CSS_PATH = "saved_games.tcss"

    def __init__(self) -> None:
        super().__init__()
        self.games: list[SavedGame] = []
        self._unread = iter(self.games)
        self._rows = RowList(self._paint_game, 0)
        self._about = CanvasWidget(self._paint_about, "about")
        self._keys = KeyBar([])

    def compose(self) -> ComposeResult:
        yield TitleBar("Saved games", ["Every game saves itself as it is played"])
        yield CanvasWidget(self._paint_headings, "headings")
        yield self._rows
        yield self._about
        yield self._keys

    @property
    def _game(self) -> SavedGame | None:
        return self.games[self._rows.cursor] if self.games else None

    def on_screen_resume(self) -> None:
        self._read_again()

    def _read_again(self) -> None:
        """Keeps the cursor on its game, which moves to the top once it has been played."""
        path = self._game and self._game.path
        self._unread = saved_games(self.racetui.library.home)
        self.games = list(islice(self._unread, self._rows.cursor + PAGE))
        cursor = next((i for i, each in enumerate(self.games) if each.path == path), None)
        self._rows.show(len(self.games), cursor)
        self.on_row_list_moved()

    def on_row_list_moved(self) -> None:
        if self._rows.cursor + PAGE // 2 > len(self.games):
            self.games += islice(self._unread, PAGE)
            self._rows.count = len(self.games)
            self._rows.repaint()
        self._about.repaint()
        self._keys.show([*self._acts(), ("esc", "back")])

    def _acts(self) -> Keys:
        game = self._game
        if game is None:
            return []
        opens = [("enter", "replay")] if game.finished else [("enter", "resume"), ("r", "replay")]
        return [("↑↓", "move"), *(opens if game.header else []), ("d", "delete")]

    def on_row_list_picked(self) -> None:
        self._open(replay=bool(self._game and self._game.finished))

    def key_r(self) -> None:
        self._open(replay=True)

    def _open(self, replay: bool) -> None:
        from racetui.ui.screens.play.screen import PlayScreen
        from racetui.ui.screens.replay import ReplayScreen

        if not (self._game and self.is_active):
            return
        path = self._game.path
        try:
            opened = ReplayScreen(load_save(path)) if replay else PlayScreen(resume(path))
        except FileError as error:
            self.racetui.toast(error)
        else:
            self.app.push_screen(opened)

    def key_d(self) -> None:
        if not (self.is_active and (game := self._game)):
            return
        what = f"{_title(game)}, played {game.played:%Y-%m-%d %H:%M}."
        lines = [what, game.standing, "A deleted game cannot be brought back."]
        card = MessageCard("Delete this game?", lines, (("y", "delete"), ("esc", "keep it")))
        self.app.push_screen(card, lambda key: self._delete(game) if key == "y" else None)

    def key_delete(self) -> None:
        self.key_d()

    def _delete(self, game: SavedGame) -> None:
        try:
            # Taking the lock shows that nobody is playing this game.
            file = SaveFile(game.path)
            file.open()
            file.close()
            game.path.unlink(missing_ok=True)
        except FileError as error:
            self.racetui.toast(error)
        except OSError as error:
            self.racetui.toast(FileError(game.path, f"cannot be deleted: {cause_of(error)}"))
        self._read_again()

    def _paint_headings(self, canvas: Canvas) -> None:
        _paint_columns(canvas, 1, ("Played", "Mode", "Track", "Standing"), canvas.palette.dim)

    def _paint_game(self, canvas: Canvas, y: int, index: int) -> None:
        palette, game = canvas.palette, self.games[index]
        mode = MODES[game.header.mode].title if game.header else "Will not open"
        standing = f"{'⚑ ' if game.finished else ''}{game.standing}"
        colour = palette.bad if not game.header else palette.dim if game.finished else palette.text
        played = (
            f"{game.played:%Y-%m-%d %H:%M}" if canvas.width >= 100 else f"{game.played:%d %b %H:%M}"
        )
        _paint_columns(canvas, y, (played, mode, _title(game), standing), colour)

    def _paint_about(self, canvas: Canvas) -> None:
        palette, game, width = canvas.palette, self._game, canvas.width - 4
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        if game is None:
            canvas.text(2, 1, "There are no saved games yet. Play one, and it will be here.")
            return
        state = "" if not game.header else "Finished. " if game.finished else "Unfinished. "
        standing = [Span(state, palette.accent), Span(game.standing, palette.text)]
        for y, line in enumerate(wrapped(standing, width)[:2], 1):
            write(canvas, 2, y, line)
        facts = [f"Seed {game.header.seed}", *game.header.tags] if game.header else []
        if not self.racetui.is_visitor:
            facts.append(game.path.name)
        canvas.text(2, 3, ", ".join(facts), palette.dim, width=width)


def _title(game: SavedGame) -> str:
    return game.header.title if game.header else game.path.stem


def _paint_columns(canvas: Canvas, y: int, cells: tuple[str, ...], colour: str) -> None:
    x, widths = 2, (16, 16, 24) if canvas.width >= 100 else (12, 16, 15)
    for cell, width in zip(cells, (*widths, canvas.width - sum(widths) - 10), strict=True):
        canvas.text(x, y, cell, colour, width=width)
        x += width + 2
