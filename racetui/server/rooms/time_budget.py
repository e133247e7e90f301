"""A shared race's time budget, which shortens the clock when the race is set to run over."""

from math import ceil

from racetui.engine.views import View
from racetui.games.car.view import RaceView
from racetui.server import limits


def seconds_to_answer(clock: int, seconds_left: float, view: View, is_follow_up: bool) -> int:
    """The seconds for the next question, when the race has `seconds_left` of its budget.

    What is left is shared equally among the turns to come. A chase has no known length, and so
    always has the whole clock.
    """
    seconds = float(clock)
    if isinstance(view, RaceView):
        if view.to_go:
            seconds = min(seconds, limits.PLAN_SHARE * seconds_left / view.to_go)
        else:  # One turn is kept in hand, since a fork can make a road longer.
            turns = view.to_destination + 1
            seconds = min(seconds, limits.ROAD_PLAN_SHARE * seconds_left / turns)
    if is_follow_up:
        seconds *= limits.FOLLOW_UP_SHARE
    return max(ceil(seconds), min(clock, limits.SHORTEST_CLOCK))
