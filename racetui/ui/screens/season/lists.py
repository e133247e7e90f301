"""The paddock's two lists: the standings and the shop."""

from racetui.career.season.shop import team_now
from racetui.career.season.state import PLAYER, Season, Trade
from racetui.engine.drivers import HUMAN
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.season import panels
from racetui.ui.widgets.row_list import RowList

_DONE = {Trade.BUY: "yours", Trade.SELL: "sold"}
_WIDE = 64
"""From this width on, the shop tells what each item does beside its name."""


class _Column(RowList):
    """Only the list that has the focus shows its cursor."""

    def __init__(self, season: Season, count: int) -> None:
        super().__init__(self._paint_line, count)
        self.season = season

    def paint_row(self, canvas: Canvas, y: int, index: int) -> None:
        raise NotImplementedError

    def _paint_line(self, canvas: Canvas, y: int, index: int) -> None:
        if not self.has_focus:
            canvas.fill(0, y, canvas.width, 1, canvas.palette.page)
        self.paint_row(canvas, y, index)


class Standings(_Column):
    def __init__(self, season: Season) -> None:
        super().__init__(season, len(season.teams))

    @property
    def who(self) -> str:
        return list(self.season.table())[self.cursor]

    def turn_to(self, season: Season) -> None:
        self.season = season
        self.repaint()

    def paint_heading(self, canvas: Canvas) -> None:
        panels.paint_heading(canvas, 0, "Standings", self.has_focus)
        canvas.text(canvas.width - 21, 0, " Pts Hull     Cash ", canvas.palette.dim)

    def paint_row(self, canvas: Canvas, y: int, index: int) -> None:
        palette, season, x = canvas.palette, self.season, canvas.width - 20
        who, points = list(season.table().items())[index]
        team = team_now(season, who)
        panels.paint_name(canvas, 2, y, index + 1, team, 17)
        if x >= 31:
            canvas.text(19, y, team.rival.style if team.rival else "you", palette.dim, width=x - 20)
        if team.grudge == PLAYER or season.teams[PLAYER].grudge == who:
            canvas.text(x - 1, y, "!", palette.bad, bold=True)
        canvas.text(x, y, f"{points:>3}", bold=True)
        panels.paint_hull(canvas, x + 4, y, season, team, room=7)
        canvas.text(x + 11, y, f"{words.dollars(team.money):>6}", palette.dim)


class Shop(_Column):
    """Its first row sets off, and the rest are wares."""

    def __init__(self, season: Season) -> None:
        super().__init__(season, 1)
        self._wares: list[words.Ware] = []

    @property
    def ware(self) -> words.Ware | None:
        return self._wares[self.cursor - 1] if self.cursor else None

    def turn_to(self, season: Season, has_arrived: bool) -> None:
        """The cursor arrives on a ware, since a deal can be taken back and a start cannot."""
        self.season, self._wares = season, words.wares(season)
        self.show(1 + len(self._wares), int(season.driver == HUMAN) if has_arrived else None)

    def paint_heading(self, canvas: Canvas) -> None:
        palette, season = canvas.palette, self.season
        heading = "Roadside" if season.round.is_ambush else "Shop"
        panels.paint_heading(canvas, 0, heading + " (shut)" * season.under_way, self.has_focus)
        money = f" {words.dollars(team_now(season, PLAYER).money)} "
        x = canvas.width - len(money) - 1
        canvas.text(x - 10, 0, " You have ", palette.dim)
        canvas.badge(x, 0, money, palette.good)

    def paint_row(self, canvas: Canvas, y: int, index: int) -> None:
        palette, season = canvas.palette, self.season
        if index == 0:
            verb = (
                "Back to" if season.under_way else "Risk" if season.round.is_ambush else "Race at"
            )
            label = f"{verb} {season.round.track.name} »"
            canvas.text(2, y, label, palette.accent, bold=True, width=canvas.width - 4)
            return
        ware, right = self._wares[index - 1], canvas.width - 2
        deal, is_dim = ware.deal, ware.is_done or bool(ware.objection)
        verb, _, what = ware.label.partition(" ")
        canvas.text(2, y, verb, palette.dim)
        canvas.text(9, y, what, palette.dim if is_dim else palette.text, width=min(right - 21, 19))
        if item := words.item_of(season, deal):
            if canvas.width >= _WIDE:
                canvas.text(28, y, item.card(), palette.dim, width=right - 42)
            if item.weight and deal.trade is not Trade.REFILL:
                canvas.text(right - 12, y, f"{item.weight}wt", palette.dim)
        if ware.wanted_by:
            canvas.text(right - 8, y, ware.wanted_by, palette.ink(ware.wanted_by), bold=True)
        price = "+" * (deal.price < 0) + words.dollars(abs(deal.price))
        colour = palette.good if ware.is_done else palette.bad if ware.objection else palette.text
        canvas.text(
            right - 6, y, f"{_DONE.get(deal.trade, 'done') if ware.is_done else price:>6}", colour
        )
