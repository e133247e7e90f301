"""R17 and R18: what is the car's plan for this turn?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Prompt, counted, ordinal, percent
from racetui.engine.questions import Option, Reason, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    AT_THE_CAR_AHEAD,
    SECRET,
    Call,
    split,
)
from racetui.games.car.questions.call import MakeCall, legal_calls
from racetui.games.car.questions.hand import PARTS, Hand
from racetui.games.car.questions.question import Question
from racetui.games.car.rules import pools
from racetui.games.car.rules.destination import cut_off_car
from racetui.games.car.rules.drafting import draft_dice
from racetui.games.car.rules.manoeuvres import in_play, playable
from racetui.games.car.rules.plans import USE, Plan, plan_of
from racetui.games.car.rules.targets import attackers, next_in_line
from racetui.games.car.schema.cars import Temperament, temperament_of
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    intent,
    item_name,
    plan_name,
    play_name,
)


def stakes(race: Race, car: Car) -> list[int]:
    """R18: the amounts of Bonus Dice that a car may put up, from none to all."""
    most = min(car.dice, race.rules.plans.most_staked)
    return sorted({0, *(step for step in race.rules.plans.stakes if step < most), most})


def legal_plans(race: Race, car: Car) -> list[Plan]:
    """R17: every plan that a car can make, plain Hold first.

    A car that Holds, with no rival's call aimed at it, is offered nothing to defend with. If it
    leads in the last section of a Race, it has nothing left to decide.
    """
    threats, amounts = attackers(race, car), stakes(race, car)
    if race.to_go == 1 and race.pack[0] == car.who and not threats:
        return [Plan(Call.HOLD)]
    return [
        Plan(call, play, stake)
        for call in legal_calls(race, car)
        for play in _plays(race, car, call, threats)
        for stake in (amounts if threats or call != Call.HOLD else (0,))
    ]


def _plays(race: Race, car: Car, call: str, threats: list[Car]) -> list[str]:
    """R20: nothing, a manoeuvre that goes with the call, a boost or a drop."""
    cards, items = playable(race, car, call), []
    if call == Call.PASS:
        items = pools.ready_boosts(race, car)
    elif call == Call.HOLD and not threats:
        known = race.rules.manoeuvres
        cards = [each for each in cards if known[each].lengths or known[each].tow]
    elif call == Call.HOLD and any(_will_roll_to_pass(race, each) for each in threats):
        items = car.ready(car.kit.drops) if any(each.call != Call.WIDE for each in threats) else []
        items += [] if race.rival_ahead(car) else pools.ready_boosts(race, car)
    return ["", *cards, *(USE + item for item in items)]


def _will_roll_to_pass(race: Race, rival: Car) -> bool:
    card = in_play(race, rival.play)
    return split(rival.call)[0] in (*AT_THE_CAR_AHEAD, SECRET) and not (
        card and card.strikes_at_once
    )


@dataclass
class MakePlan(Question):
    purpose = "plan"

    def __post_init__(self) -> None:
        self.plans = legal_plans(self.race, self.car)

    @cached_property
    def hand(self) -> Hand:
        return Hand(self.race, self.car, self.plans)

    def options(self) -> Sequence[str]:
        return [plan.option for plan in self.plans]

    def label(self, option: Option) -> str:
        return plan_name(self.race, plan_of(option))

    def wording(self) -> Prompt:
        race, car = self.race, self.car
        rival, place = race.rival_ahead(car), ordinal(race.pack.index(car.who) + 1)
        if rival is None:
            where = f"{counted(car.lengths, 'length')} clear" if car.lengths else "In front"
        elif rival.lengths:
            where = f"{place}, {counted(rival.lengths, 'length')} behind {short(rival.name)}"
        else:
            where = f"{place}, right behind {short(rival.name)}"
        details = (
            _about_the_target(race, car, rival) if rival else "",
            _about_attackers(race, car),
        )
        asked = self.asking(f"{where}. Your move?", "R17", self.hand.offers(), "Chance", *details)
        return replace(asked, parts=PARTS)

    def default(self) -> Option:
        return self.hand.default.option

    def as_npc(self) -> Thinking[Option]:
        """B8: an NPC that takes over a car whose call is already secret rolls up a plain plan."""
        race, car = self.race, self.car
        call, dice = str((yield from MakeCall(race, car).as_npc())), 0
        if call != Call.HOLD:
            dice = yield from npc_rules.usual_roll(
                race.npc_rules, car.who, car.dice, race.to_go == 1
            )
        yield Reason("B8", "It makes a plan of that, with no manoeuvre.")
        plans = (Plan(call, "", stake) for stake in range(dice, -1, -1))
        return next((each.option for each in plans if each in self.plans), Call.HOLD)

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.plan(plan_of(option))

    def why(self, option: Option) -> str:
        """It quotes the card, and what the card's manoeuvre or dice add to it."""
        plan = plan_of(option)
        prospect = self.hand.prospect(plan)
        told = f"{prospect.headline}: {percent(prospect.chance)}"
        plain = plan._replace(play="") if plan.play else plan._replace(stake=0)
        without = self.hand.prospect(plain).chance
        if prospect.chance > without + 0.02:
            added = play_name(self.race, plan.play) or "dice"
            return f"{told}, against {percent(without)} without {added}."
        gain = draft_dice(self.race, self.car, plan.stake) if plan.call == Call.HOLD else 0
        if gain:
            return f"{told}, and {dice_in_words(gain)} more for later."
        if plan.call == Call.PUSH:
            return f"{told}, and any lengths gained will last."
        return f"{told}." if plan.play or plan.stake else f"{told}, and it costs no dice."


def _about_the_target(race: Race, car: Car, rival: Car) -> str:
    """The one thing that matters most about the car ahead."""
    name, temperament = short(rival.name), temperament_of(rival.behaviours)
    if next_up := next_in_line(race, rival):
        return f"{name} moves first. If it gets by, you face {short(next_up.name)}."
    if rival.lengths:
        gap = counted(rival.lengths, "length")
        return f"{name} is {gap} clear: a tight pass must win by {rival.lengths + 1}."
    if rival.call == SECRET:
        return f"{name} is planning in secret. The odds take it to pass."
    if temperament is Temperament.BRUISER:
        return f"{name} is a {temperament}: fail to pass, and it often rams you."
    if guns := rival.ready(rival.kit.rear):
        return f"{name} has a {item_name(race, guns[0])}: fail to pass, and it may shoot you."
    if drops := rival.ready(rival.kit.drops):
        return f"{name} may drop its {item_name(race, drops[0])} on a tight pass."
    if temperament is Temperament.GUNNER:
        return f"{name} is a {temperament}: once you are past, it will often shoot at you."
    return f"{name} is a {temperament}: it would rather pass than fight."


def _about_attackers(race: Race, car: Car) -> str:
    if cut_off_car(race, race.pack) is car:
        return "You are cut off: the more pursuers in front, the likelier their scrap hits."
    told = [f"{short(rival.name)} ({intent(race, rival)})" for rival in attackers(race, car)]
    return f"Coming at you: {', '.join(told)}." if told else ""
