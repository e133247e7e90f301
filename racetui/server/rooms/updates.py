"""Bringing one viewer up to date with its room. All that a worker learns of a race is sent here."""

from racetui.server.rooms import messages as m
from racetui.server.rooms.race import SharedRace
from racetui.server.rooms.room import Room
from racetui.server.rooms.viewer import Role, Viewer

PREVIEWED_TURNS = 2
"""How much of a race's past the welcome screen is sent, to fill its log."""


def update_viewer(viewer: Viewer, room: Room) -> None:
    """Sends whatever has changed. A viewer that is not reading catches up later, all at once."""
    if viewer.version_sent == room.version or viewer.outbox.is_full:
        return
    viewer.version_sent = room.version
    if race := room.race:
        seat = room.seat_of(viewer)
        _send_entries(viewer, race, room.stored.game, seat)
        viewer.send_if_changed(race.clock())
        viewer.send_if_changed(m.Asked(race.questions.get(seat)))
    viewer.send_if_changed(room.lobby(viewer))


def _send_entries(viewer: Viewer, race: SharedRace, game: str, seat: str) -> None:
    public = race.public
    if viewer.game_sent != game:
        is_preview = viewer.role is Role.PREVIEWING
        first = public.turn_starts[-PREVIEWED_TURNS:][0] if is_preview else 0
        viewer.outbox.send(m.RaceBegun(game, public.header, public.entries[first:], seat))
    elif fresh := public.entries[viewer.entries_sent :]:
        viewer.outbox.send(m.RaceMoved(fresh))
    viewer.game_sent, viewer.entries_sent = game, len(public.entries)
