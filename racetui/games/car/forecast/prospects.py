"""A plan's forecast summed up in the one measure that every card shows."""

from math import fsum

from racetui.engine.prompts import Prospect, ordinal
from racetui.games.car.choices import AT_THE_CAR_AHEAD, Call, split
from racetui.games.car.forecast.calls import Try
from racetui.games.car.forecast.positions import Position
from racetui.games.car.forecast.turn import Forecast
from racetui.games.car.rules.lanes import lane_after
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Plan
from racetui.games.car.rules.targets import target_of

UNNAMED_RISK = 0.05
"""A card names its likeliest risk. If the others add up to this, it gives the sum of all."""

_ON_THE_ROAD: dict[str, str] = {
    Call.PASS: "Get by",
    Call.WIDE: "Get by",
    Call.DROP_BACK: "Slip back",
}


def prospect_of(forecast: Forecast, plan: Plan) -> Prospect:
    """In a Race, better is a higher place, and on the Road a call that comes off.

    Any damage is worse, and so in a Race is a lower place.
    """
    race, car, call = forecast.race, forecast.car, split(plan.call)[0]
    better, risks = 0.0, dict[str, float]()
    for position, chance in forecast.of(plan).items():
        verdict = _verdict(forecast, position)
        if verdict > 0:
            better += chance
        elif verdict < 0:
            risk = position.harm if car.who in position.order else "wrecked"
            risks[risk] = risks.get(risk, 0.0) + chance
    worse = min(fsum(risks.values()), 1.0)
    better = min(better, 1 - worse)
    risk, risk_chance = max(risks.items(), key=lambda each: each[1], default=("", 0.0))
    if worse - risk_chance >= UNNAMED_RISK:
        risk, risk_chance = "set back", worse

    target, place = target_of(race, car, plan.call), race.pack.index(car.who) + 1
    if target and call in (*AT_THE_CAR_AHEAD, Call.DROP_BACK):
        place = race.pack.index(target.who) + 1
    if race.on_road:
        headline, chance = (
            (_ON_THE_ROAD.get(call, "Hit"), better) if target else ("Unhurt", 1 - worse)
        )
    elif call in AT_THE_CAR_AHEAD:
        headline, chance = f"Take {ordinal(place)}", better
    elif better > 1 - better - worse:
        place -= 1
        headline, chance = f"Take {ordinal(place)}", better
    else:
        headline, chance = f"Stay {ordinal(place)}", 1 - worse
    return Prospect(
        headline,
        chance,
        better,
        1 - better - worse,
        worse,
        risk,
        risk_chance,
        place,
        _lane(forecast, plan),
        target.who if target else "",
    )


def _verdict(forecast: Forecast, position: Position) -> int:
    """Above 0 for a better position than the car has now, and below 0 for a worse."""
    who = forecast.car.who
    if position.damage:
        return -1
    if forecast.race.on_road:
        return int(bool(position.victim))
    return forecast.now.order.index(who) - position.order.index(who)


def _lane(forecast: Forecast, plan: Plan) -> int:
    """The lane that a plan heads for, as the pack stands."""
    race, position = forecast.race, forecast.revealed(plan)
    rival, card = target_of(race, forecast.car, plan.call), in_play(race, plan.play)
    if not rival or split(plan.call)[0] not in AT_THE_CAR_AHEAD or (card and card.strikes_at_once):
        return position.me.lane
    how = Try(wide=plan.call == Call.WIDE)
    (side,) = forecast.calls.sides(how, position.me, forecast.fighter(position, rival.who))
    return lane_after(rival.lane, side, 1 + how.wide)
