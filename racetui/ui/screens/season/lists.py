"""The paddock's two lists: the standings and the shop."""

from racetui.career.season.shop import team_now
from racetui.career.season.state import PLAYER, Season, Trade
from racetui.engine.drivers import HUMAN
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import Line, Span, column, padded
from racetui.ui.screens.season import panels
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import ItemList, Rows

_DONE = {Trade.BUY: "yours", Trade.SELL: "sold"}
_WIDE = 61
"""From this width on, the shop tells what each item does beside its name."""


class _SeasonList(ItemList):
    """One of the paddock's lists. Only the one that has the focus shows its cursor."""

    def __init__(self, season: Season, rows: Rows) -> None:
        super().__init__(rows)
        self.season = season

    @property
    def shows_cursor(self) -> bool:
        return self.has_focus


class Standings(_SeasonList):
    """The teams in order of points."""

    def __init__(self, season: Season) -> None:
        super().__init__(season, self._team_lines)

    @property
    def who(self) -> str:
        return list(self.season.table())[self.cursor]

    def show(self, season: Season) -> None:
        self.season = season
        self.update()

    def paint_heading(self, canvas: Canvas) -> None:
        panels.paint_heading(canvas, 0, "Standings", self.has_focus)
        canvas.text(canvas.width - 19, 0, " Pts Hull     Cash ", canvas.palette.dim)

    def _team_lines(self, palette: Palette, width: int) -> list[Line]:
        season, lines = self.season, []
        style_width = max(width - 36, 0)
        for place, (who, points) in enumerate(season.table().items(), 1):
            team = team_now(season, who)
            style = team.rival.style if team.rival else "you"
            has_grudge = team.grudge == PLAYER or season.teams[PLAYER].grudge == who
            name = panels.name_line(place, team, min(width - 18, 17), palette)
            if style_width >= 10:
                name.append(Span(cut(style, style_width), palette.dim))
            lines.append(
                [
                    *padded(name, width - 18, palette),
                    Span("!" if has_grudge else " ", palette.bad, bold=True),
                    Span(f"{points:>3} ", palette.text, bold=True),
                    *padded(panels.hull_line(season, team, 7, palette), 7, palette),
                    Span(f"{words.dollars(team.money):>6}", palette.dim),
                ]
            )
        return lines


class Shop(_SeasonList):
    """What can be bought, sold or mended, under a first row that starts the round."""

    def __init__(self, season: Season) -> None:
        super().__init__(season, self._shop_lines)
        self._wares: list[words.ShopLine] = []

    @property
    def ware(self) -> words.ShopLine | None:
        return self._wares[self.cursor - 1] if self.cursor else None

    def show(self, season: Season, has_arrived: bool) -> None:
        """Shows the shop. The cursor starts on a deal, since a start cannot be taken back."""
        self.season, self._wares = season, words.wares(season)
        self.update(int(season.driver == HUMAN) if has_arrived else None)

    def paint_heading(self, canvas: Canvas) -> None:
        palette, season = canvas.palette, self.season
        heading = "Roadside" if season.round.is_ambush else "Shop"
        panels.paint_heading(
            canvas, 0, f"{heading} (shut)" if season.under_way else heading, self.has_focus
        )
        money = f" {words.dollars(team_now(season, PLAYER).money)} "
        x = canvas.width - len(money) - 1
        canvas.text(x - 10, 0, " You have ", palette.dim)
        canvas.badge(x, 0, money, palette.good)

    def _shop_lines(self, palette: Palette, width: int) -> list[Line]:
        season = self.season
        verb = "Back to" if season.under_way else "Risk" if season.round.is_ambush else "Race at"
        start = [Span(f"{verb} {season.round.track.name} »", palette.accent, bold=True)]
        return [start, *(self._ware_line(ware, palette, width) for ware in self._wares)]

    def _ware_line(self, ware: words.ShopLine, palette: Palette, width: int) -> Line:
        deal, item = ware.deal, words.item_of(self.season, ware.deal)
        verb, _, what = ware.label.partition(" ")
        colour = palette.dim if ware.is_done or ware.objection else palette.text
        line = [column(verb, 7, palette.dim), column(what, min(width - 20, 20), colour)]
        if item and width >= _WIDE:
            line.append(column(item.card(), width - 40, palette.dim))
        has_weight = item and item.weight and deal.trade is not Trade.REFILL
        price = words.dollars(deal.price) if deal.price >= 0 else f"+{words.dollars(-deal.price)}"
        colour = palette.good if ware.is_done else palette.bad if ware.objection else palette.text
        return [
            *padded(line, width - 13, palette),
            column(f"{item.weight}wt" if item and has_weight else "", 4, palette.dim),
            column(ware.wanted_by, 2, palette.ink(ware.wanted_by), bold=True),
            Span(f"{_DONE.get(deal.trade, 'done') if ware.is_done else price:>6}", colour),
        ]
