"""A round of the season on the play screen, and the report that follows it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.career.season.state import PLAYER, Finish, Season
from racetui.engine.prompts import ordinal
from racetui.storage.saves.open_game import OpenGame
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.season import panels
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

TABLE_WIDTH = 76


class RoundScreen(PlayScreen):
    """The play screen for a round of a season, which leads back to the paddock."""

    AGAIN: ClassVar[str] = "standings"

    def __init__(self, opened: OpenGame, season: Season) -> None:
        super().__init__(opened)
        self._season = season

    def on_mount(self) -> None:
        if self.game.people and self.game.last_by_person() is None:
            self.app.push_screen(
                MessageCard(words.round_title(self._season), words.on_the_grid(self._season))
            )

    def again(self) -> None:
        self.leave()


class ReportScreen(BaseScreen[None]):
    """What the latest round paid, what it did to the table, and what is being said."""

    CSS_PATH = "season.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "leave")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        self._round = season.rounds[len(season.reports) - 1]

    def compose(self) -> ComposeResult:
        season, this = self._season, self._round
        what = "the ambush" if this.is_ambush else f"race {this.race} of {season.race_count}"
        yield TitleBar("Season", [f"After {what}", this.track.name], f"seed {season.seed}")
        yield CanvasWidget(self._paint).add_class("fill")
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"leave": ("enter", "the title" if self._season.is_over else "to the paddock")}

    def _paint(self, canvas: Canvas) -> None:
        palette, season = canvas.palette, self._season
        left, pitch = (canvas.width - TABLE_WIDTH) // 2, 2 if canvas.height >= 34 else 1
        headings = {
            0: "Standings",
            22: "Points",
            47: "Finish",
            56: "Prize",
            62: "Bounty",
            71: "Cash",
        }
        for x, heading in headings.items():
            canvas.text(left + x, 1, heading, palette.dim if x else palette.text, bold=not x)
        for place, who in enumerate(season.table(), 1):
            self._paint_team(canvas, left, 1 + place * pitch, place, who)
        top = 2 + (len(season.teams) + 1) * pitch - (pitch - 1)
        talk = Canvas(TABLE_WIDTH + 2, max(canvas.height - top, 2), palette)
        area = panels.paint_frame(talk, "Paddock talk")
        panels.paint_paragraphs(talk, area, words.talk(season), season.names)
        if left > 0:
            canvas.paste(left - 1, top, talk)

    def _paint_team(self, canvas: Canvas, x: int, y: int, place: int, who: str) -> None:
        palette, season = canvas.palette, self._season
        team, table, finish = season.teams[who], season.table(), season.reports[-1].of(who)
        if who == PLAYER:
            canvas.fill(x - 1, y, TABLE_WIDTH + 2, 1, palette.panel)
        write(canvas, x, y, panels.name_line(place, team, 18, palette))
        if self._round.race > 1 and not self._round.is_ambush:
            climb = season.position(who, self._round.race - 1) - place
            arrow = f"{'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else ""
            canvas.text(x + 18, y, arrow, palette.good if climb > 0 else palette.bad)
        gained, scale = finish.points if finish else 0, 15 / max(*table.values(), 1)
        held, whole = round((table[who] - gained) * scale), round(table[who] * scale)
        end = canvas.text(x + 22, y, f"{table[who]:>2} ", bold=True)
        end = canvas.text(end, y, "■" * held, palette.ink(who))
        end = canvas.text(end, y, "□" * (whole - held), palette.ink(who))
        canvas.text(end + 1, y, f"+{gained}" if gained else "", palette.dim)
        if finish:
            self._paint_finish(canvas, x, y, finish)
        canvas.text(x + 69, y, f"{words.dollars(team.money):>6}")

    def _paint_finish(self, canvas: Canvas, x: int, y: int, finish: Finish) -> None:
        palette, report = canvas.palette, self._season.reports[-1]
        went = "safe" if self._round.is_ambush else ordinal(report.place(finish.who))
        colour = palette.bad if finish.wrecked else palette.text
        canvas.text(x + 47, y, "wrecked" if finish.wrecked else went, colour)
        colour = palette.good if finish.money > 0 else palette.bad
        canvas.text(x + 55, y, f"{words.dollars(finish.money):>6}", colour)
        if finish.bounty:
            canvas.text(x + 62, y, f"{words.dollars(finish.bounty):>6}", palette.accent, bold=True)
