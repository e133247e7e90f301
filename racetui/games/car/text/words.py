"""Calls and plans in a few words each."""

from racetui.dice.d6 import dice_in_words
from racetui.games.car.choices import SECRET, Act, Call, split
from racetui.games.car.rules.lanes import hazard_ahead
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Plan, item_of
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short

_NAMES: dict[str, str] = {
    Call.WIDE: "Wide pass",
    Call.DROP_BACK: "Drop Back",
    Act.HOLD_OFF: "Hold Off",
    SECRET: "In secret",
}


def item_name(race: Race, item: str) -> str:
    return short(race.rules.item(item).name)


def call_name(race: Race, call: str) -> str:
    """The name of a call, or of what the winner of a Passing roll does."""
    act, weapon = split(call)
    return f"Fire {item_name(race, weapon)}" if weapon else _NAMES.get(act, act.title())


def play_name(race: Race, play: str) -> str:
    """The name of a manoeuvre, a boost or a drop. Empty for none."""
    if item := item_of(play):
        return item_name(race, item)
    return short(race.rules.manoeuvres[play].name) if play else ""


def plan_name(race: Race, plan: Plan) -> str:
    """A whole plan, such as "Wide pass + Feint, 4 dice"."""
    name = " + ".join(filter(None, [call_name(race, plan.call), play_name(race, plan.play)]))
    return f"{name}, {dice_in_words(plan.stake)}" if plan.stake else name


def intent(race: Race, car: Car) -> str:
    """What a car has shown that it will do this turn."""
    card = in_play(race, car.play)
    if card and card.strikes_at_once and not car.has_plan:
        return card.name
    return plan_name(race, Plan(car.call, car.play, car.staked))


def uses_left(car: Car, item: str) -> str:
    return f"{car.uses[item]} left" if item in car.uses else ""


def danger_in_lane(race: Race, lane: int) -> str:
    hazard = hazard_ahead(race, lane)
    return f"{short(hazard.kind)} ahead" if hazard else ""
