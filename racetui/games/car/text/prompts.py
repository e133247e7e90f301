"""The prompts of edition 1: each choice in words, with its odds."""

from collections.abc import Callable
from textwrap import shorten

from rich.cells import cell_len

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Offer, Prompt, ordinal, percent
from racetui.engine.questions import Choice, Option
from racetui.games.car.ai.default_choice import sensible
from racetui.games.car.choices import (
    NO,
    RULE_OF,
    YES,
    Act,
    Attempt,
    Call,
    ChoiceKind,
    Direction,
    PendingRoll,
    RollKind,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.rules import calls
from racetui.games.car.rules.lanes import hazard_ahead, lane_after
from racetui.games.car.rules.passing import carried_speed
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short

NOTE_WIDTH = 42

_ASSUMING = "Odds are before any Bonus Dice, against a rival on the NPC rules."

_LABELS: dict[str, str] = {
    Call.HOLD: "Hold",
    Call.PASS: "Pass",
    Call.WIDE: "Wide pass",
    Call.DROP_BACK: "Drop Back",
    Call.PUSH: "Push",
    Act.HOLD_OFF: "Hold Off",
    Act.BASH: "Bash",
    Direction.STAY: "Stay in lane",
    Direction.INSIDE: "Inside",
    Direction.OUTSIDE: "Outside",
}
_DECLINING: dict[str, str] = {
    ChoiceKind.DROP: "Drop nothing",
    ChoiceKind.BOOST: "Save it",
    ChoiceKind.PRESS_ON: "Settle in",
    ChoiceKind.PUNISH: "Hold fire",
}


def label(race: Race, choice: Choice, option: Option) -> str:
    """An option in a few words."""
    if choice.purpose == ChoiceKind.BONUS:
        return f"Bonus Dice: {option}"
    if choice.purpose == ChoiceKind.TARGET:
        return f"Aim at {_name(race.cars[str(option)])}"
    if option == NO:
        return _DECLINING[choice.purpose]
    if choice.purpose == ChoiceKind.PRESS_ON:
        return "Press on"
    act, weapon = split(option)
    if choice.purpose in (ChoiceKind.DROP, ChoiceKind.BOOST):
        return f"{'Drop' if choice.purpose == ChoiceKind.DROP else 'Use'} {_item(race, act)}"
    return f"Fire {_item(race, weapon)}" if weapon else _LABELS[act]


def prompt(race: Race, choice: Choice) -> Prompt:
    asked = _PROMPTS[choice.purpose](race, race.cars[choice.who], choice)
    for offer in asked.offers:
        offer.label = label(race, choice, offer.option)
    asked.default = sensible(race, choice)
    asked.details = tuple(shorten(line, 76, placeholder="...") for line in asked.details)
    return asked


def _asking(title: str, rule: str, offers: list[Offer], chance_of: str, *details: str) -> Prompt:
    return Prompt(title, offers, offers[0].option, rule, details, chance_of)


def _offer(option: Option, note: str, chance: float | None = None) -> Offer:
    return Offer(option, "", chance, note)


def _name(car: Car) -> str:
    return short(car.name)


def _item(race: Race, item: str) -> str:
    return short(race.setup.rules.item(item).name)


def fitting(*notes: str) -> str:
    """As many of these notes as fit on an option's line, the first mattering most."""
    kept = list(filter(None, notes))
    while len(kept) > 1 and cell_len("; ".join(kept)) > NOTE_WIDTH:
        kept.pop()
    return "; ".join(kept)


def _uses_left(car: Car, item: str) -> str:
    return f"{car.uses[item]} left" if item in car.uses else ""


def danger_in_lane(race: Race, lane: int) -> str:
    hazard = hazard_ahead(race, lane)
    return f"{short(hazard.kind)} ahead" if hazard else ""


def _all_in(car: Car, chance: float) -> str:
    if not car.dice:
        return ""
    return f"{percent(chance)} with {dice_in_words(car.dice)}"


def _earns(dice: int) -> str:
    return f"earns {dice_in_words(dice)}" if dice else ""


def _contest_offer(
    race: Race, car: Car, option: Option, pending: PendingRoll, *notes: str
) -> Offer:
    all_in = _all_in(car, odds.success(race, car, pending, car.dice))
    return _offer(option, fitting(*notes, all_in), odds.success(race, car, pending))


def _pass_offer(race: Race, option: Option, attempt: Attempt) -> Offer:
    car = attempt.passer
    chance, side = odds.best_pass(race, attempt)
    all_in = _all_in(car, odds.pass_chance(race, attempt, side, car.dice))
    earns = _earns(carried_speed(race, attempt.wide, side is Direction.INSIDE))
    return _offer(option, fitting("no fights" if attempt.wide else side, earns, all_in), chance)


def _hold_offer(race: Race, car: Car) -> Offer:
    ahead = race.neighbour(car, 1)
    if ahead is None:
        return _offer(Call.HOLD, "stay in front, and pick a lane")
    gain = calls.draft_dice(race, car)
    draft = f"draft for +{dice_in_words(gain)}" if gain else "no dice to gain"
    return _offer(Call.HOLD, fitting(draft, danger_in_lane(race, ahead.lane), f"lane {ahead.lane}"))


def _call_offer(race: Race, car: Car, option: Option) -> Offer:
    call, weapon = split(option)
    if call == Call.HOLD:
        return _hold_offer(race, car)
    if call == Call.MISSILES:
        rival: Car | None = calls.missile_targets(race, car)[0]
    else:
        rival = race.rival_ahead(car) if call in (Call.PASS, Call.WIDE) else race.rival_behind(car)
    assert rival is not None
    if weapon:
        pending = odds.pending_shot(race, car, rival, weapon)
        note = fitting(f"at {_name(rival)}", _uses_left(car, weapon))
        return _offer(option, note, odds.success(race, car, pending))
    if call == Call.DROP_BACK:
        pending = odds.pending_drop_back(race, car, rival)
        return _offer(option, f"get behind {_name(rival)}", odds.success(race, car, pending))
    return _pass_offer(race, option, Attempt(car, rival, call == Call.WIDE))


def _call(race: Race, car: Car, choice: Choice) -> Prompt:
    rival = race.rival_ahead(car)
    place = ordinal(race.pack.index(car.who) + 1)
    where = f"{place}, behind {_name(rival)}" if rival else "No rival ahead"
    offers = [_call_offer(race, car, option) for option in choice.options]
    assuming = "Odds are before any Bonus Dice, as the pack stands, on the NPC rules."
    return _asking(f"{where}. Your call?", "R5", offers, "Win", assuming)


def _lane(race: Race, car: Car, choice: Choice) -> Prompt:
    offers = []
    for way in choice.options:
        lane = lane_after(car.lane, way)
        guard = "nobody can pass inside" if lane == 1 else ""
        offers.append(_offer(way, fitting(f"lane {lane}", danger_in_lane(race, lane) or guard)))
    why = "Out in front" if choice.facts == "R5" else "A gap opens"
    return _asking(f"{why}: change lane?", choice.facts, offers, "")


def _side(race: Race, car: Car, choice: Choice) -> Prompt:
    attempt: Attempt = choice.facts
    offers = []
    for way in map(Direction, map(str, choice.options)):
        lane = lane_after(attempt.defender.lane, way, attempt.gap)
        all_in = _all_in(car, odds.pass_chance(race, attempt, way, car.dice))
        earns = _earns(carried_speed(race, attempt.wide, way is Direction.INSIDE))
        note = fitting(f"lane {lane}", danger_in_lane(race, lane), earns, all_in)
        offers.append(_offer(way, note, odds.pass_chance(race, attempt, way)))
    title = f"Pass {_name(attempt.defender)}: which side?"
    speed = carried_speed(race, attempt.wide, inside=False)
    trade = f"The inside rolls more dice. Overtaking on the outside earns {speed} Bonus Dice."
    is_a_trade = speed and race.setup.rules.passing.inside_dice and not attempt.wide
    return _asking(title, "R7", offers, "Win", *([trade] if is_a_trade else []), _ASSUMING)


def _drop(race: Race, car: Car, choice: Choice) -> Prompt:
    passer: Car = choice.facts.passer
    offers = [_offer(NO, "keep it for later")]
    for item in map(str, choice.options[1:]):
        note = fitting(f"Control {race.setup.rules.item(item).drop}", _uses_left(car, item))
        offers.append(_offer(item, note, odds.drop_chance(race, passer, item)))
    detail = "If it fails the Control roll, its attempt ends. Odds assume the NPC rules."
    return _asking(f"{_name(passer)} is coming: drop something?", "R12", offers, "Stop", detail)


def _roll_in_words(pending: PendingRoll) -> tuple[str, str, str]:
    """What a roll is for, what its chance is of, and what it is up against."""
    rival = _name(pending.rival) if pending.rival else ""
    if pending.kind is RollKind.START:
        return "The start", "Pole", "Highest starts in front. Odds assume the others roll as NPCs."
    if pending.kind is RollKind.CONTROL:
        needed = f"Successes needed: {pending.against}. The further short, the worse the skid."
        return "Keep control", "Safe", needed
    if pending.rival_pool:
        title, chance_of = _CHALLENGES[pending.kind]
        versus = f"{rival}: {pending.rival_pool.describe()}, + dice as an NPC"
        return title.format(rival), chance_of, versus
    title, chance_of = _DEFENCES[pending.kind]
    return title.format(rival), chance_of, f"{rival} has {pending.against}. A tie is enough."


_CHALLENGES = {
    RollKind.PASSING: ("Pass {}", "Win"),
    RollKind.SHOOT: ("Shoot {}", "Hit"),
    RollKind.BASH: ("Bash {}", "Win"),
    RollKind.DROP_BACK: ("Drop behind {}", "Win"),
}
_DEFENCES = {
    RollKind.PASSING: ("Keep {} behind", "Hold"),
    RollKind.SHOOT: ("Dodge fire from {}", "Dodge"),
    RollKind.BASH: ("Brace for {}", "Safe"),
    RollKind.DROP_BACK: ("Keep {} ahead", "Hold"),
}


def _boost(race: Race, car: Car, choice: Choice) -> Prompt:
    pending: PendingRoll = choice.facts
    offers = [_contest_offer(race, car, NO, pending)]
    for item in map(str, choice.options[1:]):
        boosted = odds.boosted(race, pending, item)
        note = f"+{race.setup.rules.item(item).boost} auto"
        offers.append(_contest_offer(race, car, item, boosted, note, _uses_left(car, item)))
    title, chance_of, versus = _roll_in_words(pending)
    own = f"{_name(car)}: {pending.pool.describe()}"
    return _asking(f"{title}: use a boost?", "R12", offers, chance_of, own, versus)


def _bonus(race: Race, car: Car, choice: Choice) -> Prompt:
    pending: PendingRoll = choice.facts
    offers = [_offer(n, "", odds.success(race, car, pending, int(n))) for n in choice.options]
    title, chance_of, versus = _roll_in_words(pending)
    own = f"{_name(car)}: {pending.pool.describe()}"
    rule = RULE_OF[pending.kind]
    return _asking(f"{title}: add Bonus Dice?", rule, offers, chance_of, own, versus)


def _attack_offer(race: Race, car: Car, target: Car, option: Option, run: int = 0) -> Offer:
    weapon, momentum = split(option)[1], race.setup.rules.momentum
    pending = odds.pending_attack(race, car, target, weapon, run)
    if weapon:
        left = _uses_left(car, weapon)
        return _contest_offer(race, car, option, pending, _earns(momentum.shot), left)
    backfires = 1 - odds.at_least(odds.margins(race, pending), 0)
    risk = f"backfires {percent(backfires)}"
    return _contest_offer(race, car, option, pending, _earns(momentum.bash), risk)


def _won(race: Race, car: Car, choice: Choice) -> Prompt:
    attempt: Attempt = choice.facts
    rival = attempt.defender
    earns = _earns(carried_speed(race, attempt.wide, car.lane < rival.lane))
    place = ordinal(race.pack.index(rival.who) + 1)
    offers = [_offer(Act.PASS, fitting(f"take {place} for certain", earns))]
    offers += [
        _attack_offer(race, car, rival, option, attempt.run) for option in choice.options[1:]
    ]
    detail = "A hit takes the spot and may do damage. Odds: no Bonus Dice, an NPC rival."
    return _asking(f"A clear run on {_name(rival)}: what now?", "R7", offers, "Hit", detail)


def _held(race: Race, car: Car, choice: Choice) -> Prompt:
    attempt: Attempt = choice.facts
    rival = attempt.passer
    falls_back = attempt.margin >= race.setup.rules.passing.fall_back_margin
    gain = "force it back" if falls_back else "keep your spot"
    offers = [_offer(Act.HOLD_OFF, f"{gain}, at no risk")]
    offers += [
        _attack_offer(race, car, rival, option, attempt.run) for option in choice.options[1:]
    ]
    return _asking(f"{_name(rival)} is beaten: what now?", "R7", offers, "Hit", _ASSUMING)


def _press_on(race: Race, car: Car, choice: Choice) -> Prompt:
    attempt: Attempt = choice.facts
    offers = [_pass_offer(race, YES, attempt), _offer(NO, "keep what you have won")]
    title = f"Through! Press on against {_name(attempt.defender)}?"
    return _asking(title, "R7", offers, "Win", _ASSUMING)


def _target(race: Race, car: Car, choice: Choice) -> Prompt:
    weapon: str = choice.facts
    offers = []
    for who in map(str, choice.options):
        pending = odds.pending_shot(race, car, race.cars[who], weapon)
        offers.append(_contest_offer(race, car, who, pending, ordinal(race.pack.index(who) + 1)))
    return _asking(f"{_item(race, weapon)}: which target?", "R5", offers, "Hit", _ASSUMING)


def _punish(race: Race, car: Car, choice: Choice) -> Prompt:
    target: Car = choice.facts
    offers = [_attack_offer(race, car, target, option) for option in choice.options[:-1]]
    offers.append(_offer(NO, "let it go"))
    return _asking(f"{_name(target)} is in your sights: shoot?", "R14", offers, "Hit", _ASSUMING)


_PROMPTS: dict[str, Callable[[Race, Car, Choice], Prompt]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _drop,
    ChoiceKind.BOOST: _boost,
    ChoiceKind.BONUS: _bonus,
    ChoiceKind.WON: _won,
    ChoiceKind.HELD: _held,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _target,
    ChoiceKind.PUNISH: _punish,
}
