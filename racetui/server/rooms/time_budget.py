"""A shared race's time budget, which shortens the clock while the race is behind schedule."""

from math import ceil

from racetui.engine.views import View
from racetui.games.car.view import RaceView
from racetui.server import limits


def seconds_to_answer(clock: int, seconds_left: float, view: View, is_follow_up: bool) -> int:
    """The seconds for the next question, when the race has `seconds_left` of its budget."""
    seconds = max(clock - _seconds_behind(clock, seconds_left, view), clock * limits.LEAST_SHARE)
    if is_follow_up:
        seconds *= limits.FOLLOW_UP_SHARE
    return max(ceil(seconds), min(clock, limits.SHORTEST_CLOCK))


def _seconds_behind(clock: int, seconds_left: float, view: View) -> float:
    """How late a race is, if each turn has an equal share. A chase has no length to be late for."""
    if not isinstance(view, RaceView):
        return 0
    turns_left = view.to_go or view.to_destination
    share_left = turns_left / (max(view.turn - 1, 0) + turns_left)
    needed = clock * (limits.SCHEDULED_CLOCKS * share_left + limits.SPARE_CLOCKS)
    return max(needed - seconds_left, 0)
