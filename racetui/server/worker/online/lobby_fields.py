"""The rows of the lobby's form: a player's car and side, and the host's track, clock and rivals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from racetui.career.content import SHIPPED
from racetui.engine.drivers import ACE, NPC
from racetui.server.limits import CLOCKS, MISSES_BEFORE_NPC
from racetui.server.rooms import field
from racetui.server.rooms.messages import Lobby, Pick, Settings
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, PickField, ValueField

_T = TypeVar("_T")

_RIVALS = (
    Pickable(NPC, "NPCs", about="The other seats follow the NPC rules, to the die."),
    Pickable(ACE, "Aces", about="The other seats go to the ace, which plays to win."),
)
_CLOCK_ABOUT = (
    "The time for each answer. When it runs out the highlighted option is played, and after "
    f"{MISSES_BEFORE_NPC} in a row the NPC rules drive until you press a key."
)


def lobby_fields(lobby: Lobby, send: Callable[[Pick | Settings], None]) -> list[Field]:
    """Only what this viewer may change has arrows. Each change is passed to `send`."""
    track = field.track_for(lobby.settings.track, lobby.daily)
    may_pick = lobby.you is not None and not lobby.daily
    own = _own_fields(lobby, track, send) if may_pick else []
    settings = _settings_fields(lobby.settings, send)
    if may_pick and lobby.you is not None and lobby.players[lobby.you].is_host:
        return [*own, *settings]
    return [*own, *map(_read_only, settings)]


def _own_fields(lobby: Lobby, track: field.Track, send: Callable[[Pick], None]) -> list[Field]:
    assert lobby.you is not None
    player, seat = lobby.players[lobby.you], field.seat_players(track, lobby.players)[lobby.you]
    pick = Pick(player.car, player.side)
    fields: list[Field] = []
    if seat and track.has_cars:
        cars = field.cars()
        mode, rules = track.usual.mode, SHIPPED.rules(track.usual.info)
        choices = [
            Pickable(name, name, mode.sketch(car, rules), car.blurb) for name, car in cars.items()
        ]
        if seat.runner_name not in cars:  # One that only this track has.
            choices.insert(0, Pickable("", seat.runner_name, about=mode.sketch(seat.runner, rules)))
        car = seat.runner_name if seat.runner_name in cars else ""
        fields.append(_pick_field("Car", car, choices, lambda car: send(replace(pick, car=car))))
    if seat and seat.side:
        about = track.usual.mode.briefing(track.usual.setup)[0]
        sides = [Pickable(side, side.value, about=about) for side in track.usual.mode.sides]
        fields.append(
            _pick_field("Side", seat.side, sides, lambda side: send(replace(pick, side=side)))
        )
    return fields


def _settings_fields(settings: Settings, send: Callable[[Settings], None]) -> list[PickField]:
    tracks = [
        Pickable(each.id, each.name, each.usual.info.title, each.blurb)
        for each in field.tracks().values()
    ]
    clocks = [Pickable(seconds, f"{seconds} seconds", about=_CLOCK_ABOUT) for seconds in CLOCKS]
    return [
        _pick_field("Track", settings.track, tracks, lambda to: send(replace(settings, track=to))),
        _pick_field("Clock", settings.clock, clocks, lambda to: send(replace(settings, clock=to))),
        _pick_field(
            "Rivals", settings.rivals, _RIVALS, lambda to: send(replace(settings, rivals=to))
        ),
    ]


def _pick_field(
    label: str, value: _T, choices: Sequence[Pickable], change: Callable[[_T], None]
) -> PickField:
    about = next(each.about for each in choices if each.value == value)
    return PickField(label, about=about, value=value, choices=choices, change=change)


@dataclass(kw_only=True)
class _FixedField(ValueField):
    """A value that is shown, and that someone else chooses."""

    value: str

    def shown(self) -> str:
        return f"  {self.value}"


def _read_only(row: PickField) -> Field:
    return _FixedField(row.label, about=row.about, value=row.shown())
