"""The drawn parts of the lobby: the starting grid or the last result, and the people."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from racetui.engine.views import Result
from racetui.server.limits import LONGEST_NICKNAME, ROOM_PLAYERS
from racetui.server.rooms import field
from racetui.server.rooms.messages import Lobby, Player
from racetui.server.rooms.remote_session import RemoteSession
from racetui.ui.boards.board import Scene, board_for, paint_letter
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.screens.result.podium import paint_placings
from racetui.ui.widgets.canvas_widget import CanvasWidget

_TALLEST_RESULT = 14
_LEAST_GRID_ROWS = 6


def paint_grid(canvas: Canvas, lobby: Lobby) -> None:
    """The game as it would stand before its first turn, if it began now."""
    if canvas.height < _LEAST_GRID_ROWS:
        return
    track = field.track_for(lobby.settings.track, lobby.daily)
    game = field.prepare_race(track, lobby.players, lobby.settings.rivals)
    view = game.mode.view(game.mode.start(game.setup))
    seats = field.seat_players(track, lobby.players)
    own = None if lobby.you is None else seats[lobby.you]
    people = (own.who,) if own else ()
    board_for(game.info, game.setup).paint(canvas, Scene(view, view, people=people))


def paint_result(canvas: Canvas, race: RemoteSession, result: Result) -> None:
    height = min(canvas.height, _TALLEST_RESULT)
    page = Canvas(min(canvas.width, 100), height, canvas.palette)
    top = 3 if height >= len(result.standings) + 3 else 1
    page.centred(top // 2, cut(result.headline, page.width), canvas.palette.accent, bold=True)
    paint_placings(page, Region(0, top, page.width, max(height - top, 0)), result, race.seats)
    canvas.paste((canvas.width - page.width) // 2, (canvas.height - height) // 2, page)


class People(CanvasWidget):
    """The list of people. Where its height is `auto`, it leaves out the open places."""

    rows = 1

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.rows

    def show(self, lobby: Lobby) -> None:
        if self.rows != len(lobby.players) + 1:
            self.rows = len(lobby.players) + 1
            self.clear_cached_dimensions()
            self.refresh(layout=True)
        self.repaint()


def paint_people(canvas: Canvas, lobby: Lobby, is_racing: bool) -> None:
    """A row for each place in the room: who has it, their runner, their score, and if ready."""
    palette = canvas.palette
    track = field.track_for(lobby.settings.track, lobby.daily)
    seats = field.seat_players(track, lobby.players)
    name_x = 6
    runner_x = name_x + LONGEST_NICKNAME + 1
    state_x = min(canvas.width - 6, runner_x + 34)
    score_x = state_x - 7
    canvas.text(name_x, 0, "Player", palette.dim)
    canvas.text(runner_x, 0, "Car" if track.has_cars else "Runner", palette.dim)
    canvas.text(score_x, 0, "Score" if lobby.races else "", palette.dim)
    for index, (player, seat) in enumerate(zip(lobby.players, seats, strict=True)):
        y = index + 1
        if index == lobby.you:
            canvas.text(0, y, "▶", palette.accent)
        if seat:
            paint_letter(canvas, 2, y, seat.who)
        ink = palette.ink(seat.who) if seat else palette.dim
        canvas.text(name_x, y, player.name, ink, bold=True)
        width = (score_x + 2 if lobby.races else state_x - 1) - runner_x
        canvas.text(runner_x, y, _runner_in_words(seat, width), width=width)
        canvas.text(score_x + 2, y, f"{player.score:3}" if lobby.races else "", bold=True)
        if not is_racing:
            _paint_readiness(canvas, state_x, y, player)
    for index in range(len(lobby.players), 0 if lobby.daily else ROOM_PLAYERS):
        canvas.text(name_x, index + 1, "open", palette.line)


def _runner_in_words(seat: field.Seat | None, width: int) -> str:
    if seat is None:
        return "watches"
    if seat.side is None:
        return seat.runner_name
    both = f"{seat.runner_name}, {seat.side}"
    return both if cell_len(both) <= width else f"{seat.side}: {seat.runner_name}"


def _paint_readiness(canvas: Canvas, x: int, y: int, player: Player) -> None:
    if player.is_ready:
        canvas.badge(x, y, "ready", canvas.palette.good)
    else:
        canvas.text(x, y, "host" if player.is_host else "…", canvas.palette.dim)
