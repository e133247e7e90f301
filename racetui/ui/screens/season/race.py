"""A season's race on the play screen."""

from typing import ClassVar

from rich.cells import cell_len

from racetui.career.season.state import Season
from racetui.games.car.view import RaceView
from racetui.storage.saves.open_game import OpenGame
from racetui.text.season import words
from racetui.text.season.stakes import stakes
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import named, write
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen


class SeasonRaceScreen(PlayScreen):
    """The play screen with a line of what is at stake. It leads back to the season."""

    AGAIN: ClassVar[str] = "carry on"
    BANNER_ROWS: ClassVar[int] = 1

    def __init__(self, opened: OpenGame, season: Season) -> None:
        super().__init__(opened)
        self._season = season

    def on_mount(self) -> None:
        season = self._season
        if self.game.people and self.game.last_by_person() is None:
            title = f"{season.rules_of(season.stop).name}: {season.place_name(season.stop)}"
            self.app.push_screen(MessageCard(title, words.on_the_grid(season)))

    def again(self) -> None:
        self.leave()

    def paint_banner(self, canvas: Canvas) -> None:
        view, palette = self.playback.view, canvas.palette
        assert isinstance(view, RaceView)
        names = {who: team.name for who, team in self._season.teams.items()}
        told, *others = stakes(self._season, view)
        for phrase in others:
            if cell_len(longer := f"{told} │ {phrase}") <= canvas.width - 2:
                told = longer
        write(canvas, 1, 0, named(told, names, palette, palette.text), canvas.width - 1)
