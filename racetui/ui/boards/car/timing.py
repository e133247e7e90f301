"""How long each event of a race is shown for. What does not touch a player is quick."""

from racetui.engine.journal import Beat
from racetui.games.car.events import EventKind
from racetui.games.car.state import Phase
from racetui.games.car.view import RaceView
from racetui.ui.boards.car.captions import has_caption

_FOR_EVERYONE: dict[str, float] = {
    EventKind.GRID: 0.8,
    EventKind.SECTION: 0.9,
    EventKind.WRECK: 1.6,
    EventKind.GIVE_UP: 0.9,
    EventKind.ELIMINATED: 1.2,
    EventKind.RESERVE: 0.9,
    EventKind.CUT_OFF: 0.9,
}
"""The seconds of the events that are never hurried."""
_MOMENTS: dict[str, float] = {
    EventKind.OVERTAKE: 1.1,
    EventKind.HELD_OFF: 1.0,
    EventKind.SIDE_BY_SIDE: 1.0,
    EventKind.SHOT: 1.3,
    EventKind.BASH: 1.3,
    EventKind.SKID: 1.2,
}
"""The seconds of the events that a spectator too sees in full."""
_SHIFTS: dict[str, float] = {
    EventKind.ATTEMPT: 0.3,
    EventKind.LANE: 0.3,
    EventKind.DRAFT: 0.3,
    EventKind.LENGTHS: 0.3,
    EventKind.TOW: 0.6,
    EventKind.SLIP: 0.8,
    EventKind.DROP_BACK: 0.8,
}
"""The seconds of the events that have no caption, but can move a car."""
_ASIDES = (
    EventKind.STEADY,
    EventKind.HAZARD,
    EventKind.TOO_FAST,
    EventKind.MANOEUVRE,
    EventKind.PERK,
    EventKind.PRIZE,
    EventKind.CALL_LOST,
)
"""The events that a player is shown only if they are the player's own."""

_CAPTION_SECONDS = 0.7
_QUIET_SECONDS = 0.1
_READING_SECONDS = 1.2
_FLAG_SECONDS = 2.4
_HURRY = 0.4
"""The share of its time that an event gets when it does not touch a player."""


def seconds_of(beat: Beat, people: tuple[str, ...]) -> float:
    event = beat.event
    if isinstance(beat.view, RaceView) and beat.view.phase == Phase.FINISH:
        return _FLAG_SECONDS
    if event.kind in _FOR_EVERYONE:
        return _FOR_EVERYONE[event.kind]
    if (event.kind, event.detail) == (EventKind.PHASE, Phase.PASSING) and not people:
        return _READING_SECONDS  # No question stops the race for a spectator to read the calls.
    if not has_caption(event) and event.kind not in _SHIFTS:
        return _QUIET_SECONDS if beat.view and beat.text else 0.0
    seconds = _MOMENTS.get(event.kind) or _SHIFTS.get(event.kind, _CAPTION_SECONDS)
    if event.who in people or event.other in people or (event.kind in _MOMENTS and not people):
        return seconds
    return 0.0 if people and event.kind in _ASIDES else seconds * _HURRY
