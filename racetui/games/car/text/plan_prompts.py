"""Edition 2's choices in words, with the odds of what is at stake."""

from collections.abc import Callable
from textwrap import shorten

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Gauge, Offer, Prompt, Prospect, counted, ordinal, percent
from racetui.engine.questions import Choice, Option
from racetui.games.car.ai.default_plan import sensible
from racetui.games.car.choices import (
    NO,
    RULE_OF,
    YES,
    Attempt,
    Call,
    ChoiceKind,
    PendingRoll,
    RollKind,
)
from racetui.games.car.forecast import forecast
from racetui.games.car.forecast.forecast import Forecast
from racetui.games.car.forecast.outcomes import (
    CERTAINLY_NOTHING,
    NOTHING,
    Chances,
    Outcome,
    chance_of_winning,
)
from racetui.games.car.rules import calls, plans
from racetui.games.car.rules import limits as sections
from racetui.games.car.rules.journey import EscortOrder, pursued_cars
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.passing import carried_speed, lengths_earned
from racetui.games.car.rules.plans import SECRET, Move, Plan, item_of, plan_of
from racetui.games.car.state import Car, Phase, Race
from racetui.games.car.text import prompts as step_prompts
from racetui.games.car.text import words
from racetui.games.car.text.phrases import short
from racetui.games.car.text.prompts import danger_in_lane

PARTS = ("Call", "Manoeuvre", "Dice")
_DETAIL_WIDTH = 76
_SUCCESS = "Success"
"""Heads the chance that a call comes off. "Win" would be read as winning the race."""
_PUT_TO_EVERY_CAR = (ChoiceKind.PLAN, ChoiceKind.PRIZE, ChoiceKind.FORK, ChoiceKind.ORDER)


def label(race: Race, choice: Choice, option: Option) -> str:
    """An option in a few words."""
    rules = race.setup.rules
    if not rules.switches.plans and choice.purpose not in _PUT_TO_EVERY_CAR:
        return step_prompts.label(race, choice, option)
    if choice.purpose == ChoiceKind.PLAN:
        return words.plan_name(race, plan_of(option))
    if choice.purpose == ChoiceKind.PRIZE:
        return rules.prizes[str(option)].name
    if choice.purpose == ChoiceKind.FORK:
        return rules.forks[str(option)].name
    if choice.purpose == ChoiceKind.BONUS:
        return f"Add {dice_in_words(int(option))}" if option else "Add no dice"
    if choice.purpose == ChoiceKind.ORDER:
        return str(option).title()
    if choice.purpose == ChoiceKind.MANOEUVRE:
        return "No manoeuvre" if option == NO else rules.manoeuvres[str(option)].name
    if choice.purpose == ChoiceKind.WEAPON and option == NO:
        return "Pass instead"
    if choice.purpose == ChoiceKind.CALL and option == SECRET:
        return "Plan in secret"
    return step_prompts.label(race, choice, option)


def prompt(race: Race, choice: Choice) -> Prompt:
    car = race.cars[choice.who]
    if not race.rules.switches.plans and choice.purpose not in _PUT_TO_EVERY_CAR:
        return step_prompts.prompt(race, choice)
    is_planned = car.plan or choice.purpose in _PUT_TO_EVERY_CAR
    asked = (_PROMPTS[choice.purpose] if is_planned else _for_an_npc)(race, car, choice)
    for offer in asked.offers:
        offer.label = label(race, choice, offer.option)
    asked.default = sensible(race, choice)
    asked.details = tuple(shorten(each, _DETAIL_WIDTH, placeholder="...") for each in asked.details)
    return asked


def _for_an_npc(race: Race, car: Car, choice: Choice) -> Prompt:
    """A step of a call that was declared openly. A person sees it only in an NPC's place."""
    offers = [Offer(option, "") for option in choice.options]
    return Prompt(_NPC_TITLES[choice.purpose], offers, choice.options[0], "R17")


_NPC_TITLES: dict[str, str] = {
    ChoiceKind.CALL: "Which call does it declare?",
    ChoiceKind.MANOEUVRE: "Does it play a manoeuvre?",
    ChoiceKind.WEAPON: "Which gun does it fire?",
    ChoiceKind.LANE: "Does it change lane?",
    ChoiceKind.SIDE: "On which side does it pass?",
    ChoiceKind.DROP: "Does it drop something?",
    ChoiceKind.BOOST: "Does it use a boost?",
    ChoiceKind.BONUS: "How many Bonus Dice does it add?",
    ChoiceKind.WON: "It has a clear run: what now?",
    ChoiceKind.HELD: "It has beaten the passer: what now?",
    ChoiceKind.PRESS_ON: "Does it press on?",
    ChoiceKind.TARGET: "Which car does it aim at?",
    ChoiceKind.PUNISH: "Does it take the free shot?",
}


# The plan


def _plan(race: Race, car: Car, choice: Choice) -> Prompt:
    ahead = Forecast(race, car)
    offers = [_plan_offer(ahead, option) for option in choice.options]
    details = tuple(filter(None, [_about_the_target(race, car), _about_attackers(ahead)]))
    return Prompt(_plan_title(race, car), offers, Move.HOLD, "R17", details, _SUCCESS, PARTS)


def _plan_title(race: Race, car: Car) -> str:
    rival, place = race.rival_ahead(car), ordinal(race.pack.index(car.who) + 1)
    if rival is None:
        where = f"{counted(car.lengths, 'length')} clear" if car.lengths else "In front"
    elif rival.lengths:
        where = f"{place}, {counted(rival.lengths, 'length')} behind {short(rival.name)}"
    else:
        where = f"{place}, right behind {short(rival.name)}"
    shut = " Inside shut." if rival and rival.lane == 1 else ""
    return f"{where}.{shut} Your plan?"


def _about_the_target(race: Race, car: Car) -> str:
    """Names the car that the odds are against, and says if it may be another by then."""
    rival = race.rival_ahead(car)
    if rival is None:
        return ""
    name, next_up = short(rival.name), race.rival_ahead(rival)
    against = f"Your target is {name}"
    if rival.call == SECRET:
        return f"{against}, taken to drive as an NPC. It may move first."
    if rival.call in (Call.PASS, Call.WIDE) and next_up and not race.on_road:
        return f"{against}, but if it gets by you face {short(next_up.name)}."
    if rival.call == Call.PUSH:
        return f"{against}. These odds leave out what its Push may gain."
    spot = race.pack.index(car.who)
    acting = [race.cars[who] for who in race.pack[:spot] if race.cars[who].call != Call.HOLD]
    if acting:
        return f"{against}. Cars ahead move first, and may change that."
    return f"{against}, which Holds with {dice_in_words(rival.dice)}."


def _about_attackers(ahead: Forecast) -> str:
    race, told = ahead.race, []
    for rival in ahead.attackers:
        call = "secret; taken as a pass" if rival.call == SECRET else words.intent(race, rival)
        dice = f", {dice_in_words(rival.dice)}" if len(ahead.attackers) == 1 else ""
        told.append(f"{short(rival.name)} ({call}{dice})")
    two_back = race.neighbour(ahead.car, -2)
    if told:
        coming = f"Coming at you: {', '.join(told)}."
        if two_back and two_back not in ahead.attackers and two_back.call in (Call.PASS, Call.WIDE):
            # The odds leave this car out: it gets its chance only if the order changes first.
            both = f"{coming} Then maybe {short(two_back.name)}"
            in_full = f"{both} ({words.intent(race, two_back)})."
            return in_full if len(in_full) <= _DETAIL_WIDTH else f"{both}."
        return coming
    if two_back and (card := in_play(race, two_back.play)) and card.second_car:
        return (
            f"No call is aimed at you, but {short(two_back.name)}'s {card.name} may take you too."
        )
    return "No call is aimed at you."


def _plan_offer(ahead: Forecast, option: Option) -> Offer:
    race, plan = ahead.race, plan_of(option)
    parts = (
        words.move_name(race, plan),
        words.play_name(race, plan.play) or words.NO_PLAY,
        str(plan.stake),
    )
    place, target, chances = race.pack.index(ahead.car.who) + 1, ahead.target(plan), ahead.of(plan)
    worse = sum(p for each, p in chances.items() if each.spots < 0 or each.damage)
    better = sum(p for each, p in chances.items() if each.spots > 0 and not each.damage)
    same, to = max(1 - better - worse, 0), place - (better > 0)
    prospect = Prospect(
        f"{'Take' if better else 'Stay'} {ordinal(to)}",
        better or same,
        better,
        same,
        worse,
        "passed",
        worse,
        to,
        ahead.lane(plan),
        target.who if target else "",
    )
    gauge = Gauge(
        plan.stake, ahead.car.dice, sections.limit_ahead(race), _too_fast(ahead, plan.stake)
    )
    chance = None if plan.move in plans.HOLDS else chance_of_winning(ahead.own_call(plan))
    outcomes = words.outcomes_of_plan(race, ahead.car, plan, ahead.of(plan))
    notes = (_warning(ahead, plan), _about_the_play(ahead, plan) or _gain(ahead, plan))
    note = "; ".join(filter(None, notes))
    note = note if len(note) <= _DETAIL_WIDTH else notes[0] or notes[1]
    return Offer(
        option,
        "",
        chance,
        note,
        parts,
        outcomes,
        tag="One use" * bool(plan.play),
        prospect=prospect,
        gauge=gauge,
    )


def _warning(ahead: Forecast, plan: Plan) -> str:
    """What waits in the next section for a car that follows this plan."""
    race, lane = ahead.race, ahead.lane(plan)
    if too_fast := _too_fast(ahead, plan.stake, lane):
        return too_fast
    skid = 1 - ahead.next_section(lane, plan.stake).get(NOTHING, 0.0)
    return f"{danger_in_lane(race, lane)}: {percent(skid)} to skid" if skid else ""


def _too_fast(ahead: Forecast, dice: int, lane: int = 0) -> str:
    """A warning, if so many dice in one roll are over the limit of the next curve."""
    limit = sections.limit_ahead(ahead.race)
    if limit is None or dice <= limit:
        return ""
    skid = 1 - ahead.next_section(lane or ahead.car.lane, dice).get(NOTHING, 0.0)
    return f"over the limit of {limit}: {percent(skid)} to skid"


def _about_the_play(ahead: Forecast, plan: Plan) -> str:
    if card := in_play(ahead.race, plan.play):
        return card.effects()
    if not (item_id := item_of(plan.play)):
        return ""
    item, left = ahead.rules.item(item_id), ahead.car.uses.get(item_id)
    effect = f"+{item.boost} auto on one roll" if item.boost else f"Control {item.drop} on a passer"
    return f"{effect}, {left} left" if left else effect


def _gain(ahead: Forecast, plan: Plan) -> str:
    """What a call brings if it comes off."""
    race, car, rules = ahead.race, ahead.car, ahead.rules
    target = ahead.target(plan)
    if plan.move is Move.PUSH:
        return f"roll to pull away: a length for every {rules.lengths.push_successes} successes"
    if target is None:
        return _gain_of_holding(ahead, plan)
    if plan.move in plans.PASSES:
        wide = plan.move is Move.WIDE
        dice = carried_speed(race, wide, inside=plan.move is Move.INSIDE)
        lengths = min(lengths_earned(race, wide), rules.lengths.most)
        earns = f"getting by earns {counted(lengths, 'length')}"
        earns += f" and {dice_in_words(dice)}" if dice else ""
        return f"{earns}; no fights" if wide else earns
    if plan.move is Move.DROP_BACK:
        return f"get behind {short(target.name)}"
    left = f"; {car.uses[plan.weapon]} left" if plan.weapon in car.uses else ""
    if plan.move in plans.ATTACKS:
        return f"win a Passing roll, then attack{left}"
    return f"shoot at {short(target.name)}{left}"


def _gain_of_holding(ahead: Forecast, plan: Plan) -> str:
    race, car = ahead.race, ahead.car
    in_front = race.neighbour(car, 1)
    dice = ahead.rules.plans.easing_dice
    if in_front:
        dice = calls.draft_on_offer(race, car) + sections.extra_draft(race, car)
    dice = min(dice, car.max_dice - car.dice + plan.stake)
    gain = f"you gain {dice_in_words(dice) if dice > 0 else 'no dice'}"
    (held,) = ahead.own_call(plan)
    if in_front and held.closed < 0:
        lost = counted(-held.closed, "length")
        return f"{gain}, and lose {lost} to {short(in_front.name)}"
    lane = ahead.lane(plan)
    return f"{gain}, and {'stay in' if lane == car.lane else 'move to'} lane {lane}"


# What a plan leaves open


def _press_on(race: Race, car: Car, choice: Choice) -> Prompt:
    attempt: Attempt = choice.facts
    chances, rival = forecast.pressing_on(race, attempt), attempt.defender
    outcomes = words.outcomes_of_plan(race, car, plan_of(car.plan), chances)
    settled = words.outcomes_of_plan(race, car, Plan(Move.HOLD), CERTAINLY_NOTHING)
    offers = [
        Offer(YES, "", chance_of_winning(chances), outcomes=outcomes),
        Offer(NO, "", None, "keep what you have won", outcomes=settled),
    ]
    gap = f"is {counted(rival.lengths, 'length')} clear, and " if rival.lengths else ""
    detail = f"{short(rival.name)} {gap}has {dice_in_words(rival.dice)}."
    if car.staked:
        detail += f" Your stake of {car.staked} still counts."
    title = f"Through! Press on against {short(rival.name)}?"
    return Prompt(title, offers, NO, "R7", (detail,), _SUCCESS)


def _added_dice(race: Race, car: Car, choice: Choice) -> Prompt:
    pending: PendingRoll = choice.facts
    ahead, offers = Forecast(race, car), []
    forecasts = [ahead.answering(pending, int(added)) for added in choice.options]
    heading, figures = _most_at_stake(forecasts)
    for added, chances, figure in zip(choice.options, forecasts, figures, strict=True):
        outcomes = words.outcomes_of_defence(race, car, chances)
        note = _too_fast(ahead, int(added)) if race.phase is Phase.PASSING else ""
        offers.append(Offer(added, "", figure, note, outcomes=outcomes))
    rival = short(pending.rival.name) if pending.rival else ""
    staked = f" + {car.staked} staked" if car.staked else ""
    versus = f"Successes needed: {pending.against}. The further short, the worse the skid."
    if pending.rival:
        lengths = race.lengths_between(pending.rival, car)
        gap = f" Your lengths make up for {lengths} more." if lengths else ""
        versus = f"{rival} has {pending.against}. A tie is enough.{gap}"
    details = (f"{short(car.name)}: {pending.pool.describe()}{staked}", versus)
    title = f"{_DEFENCES[pending.kind].format(rival)}: add Bonus Dice?"
    return Prompt(title, offers, 0, RULE_OF[pending.kind], details, heading)


def _most_at_stake(forecasts: list[Chances]) -> tuple[str, list[float]]:
    """Of the spot and the hull, the one that dice do more for, and each amount's chance of it."""

    def chances_of(is_kept: Callable[[Outcome], bool]) -> list[float]:
        return [min(sum(p for each, p in all_.items() if is_kept(each)), 1.0) for all_ in forecasts]

    figures = {
        "Keep spot": chances_of(lambda each: not (each.spots or each.damage)),
        "No damage": chances_of(lambda each: not each.damage),
    }
    return max(figures.items(), key=lambda each: max(each[1]) - min(each[1]))


_DEFENCES = {
    RollKind.PASSING: "{} presses on at you",
    RollKind.SHOOT: "Dodge fire from {}",
    RollKind.BASH: "Brace for {}",
    RollKind.CONTROL: "Keep control",
}


def _prize(race: Race, car: Car, choice: Choice) -> Prompt:
    rules = race.setup.rules
    offers = [Offer(each, "", note=rules.prize_card(str(each))) for each in choice.options]
    place = ordinal(race.pack.index(car.who) + 1)
    details = ("You keep it to the flag. The cars behind you pick from what is left.",)
    return Prompt(f"{place} at the checkpoint: take a prize", offers, NO, "R22", details, "")


def _fork(race: Race, car: Car, choice: Choice) -> Prompt:
    """The ways at a fork. A risky one's row is full of odds, so the detail says what it does."""
    ahead, offers, risky = Forecast(race, car), [], []
    for option in choice.options:
        fork = race.setup.rules.forks[str(option)]
        chances = ahead.control(fork.control, 0, hazard=True)
        outcomes = words.outcomes_of_defence(race, car, chances)
        offers.append(
            Offer(option, "", note="" if fork.control else fork.card(), outcomes=outcomes)
        )
        risky += [f"{fork.name}: {fork.card()}."] if fork.control else []
    title = f"A fork, {counted(race.to_destination, 'section')} from safety. Which way?"
    details = (" ".join([*risky, "Odds are before any Bonus Dice."]),)
    return Prompt(title, offers, choice.options[0], "R27", details, "")


_ORDERS: dict[Option, str] = {
    EscortOrder.SCREEN: "it rides behind you, and takes the fire",
    EscortOrder.RUN: "it goes ahead, and you take the fire",
    EscortOrder.HUNT: "it drops back to attack the pursuers",
}


def _order(race: Race, car: Car, choice: Choice) -> Prompt:
    offers = [Offer(option, "", note=_ORDERS[option]) for option in choice.options]
    escort = ", ".join(f"{short(each.name)} (hull {each.hull})" for each in pursued_cars(race)[1:])
    details = (f"You win if any car of yours gets away. Escort: {escort}.",)
    return Prompt("Your orders for the escort?", offers, EscortOrder.SCREEN, "R28", details, "")


_PROMPTS: dict[str, Callable[[Race, Car, Choice], Prompt]] = {
    ChoiceKind.PLAN: _plan,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.BONUS: _added_dice,
    ChoiceKind.PRIZE: _prize,
    ChoiceKind.FORK: _fork,
    ChoiceKind.ORDER: _order,
}
