"""Passes and fights at the table. The players roll them; the oracle decides around the rolls."""

from racetui.games.car.ai import npc_rules
from racetui.games.car.choices import Act, Call, Direction
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.gear import Shape
from racetui.oracle.challenges import target_of
from racetui.oracle.oracle import Oracle
from racetui.oracle.table import Contest, Piece, Step


def opponents(oracle: Oracle) -> tuple[Contest, Piece, Piece]:
    """The open contest, its attacker and its defender."""
    table = oracle.table
    assert table.contest is not None
    return table.contest, table.car(table.contest.attacker), table.car(table.contest.defender)


def begin_passing(oracle: Oracle) -> None:
    table = oracle.table
    table.queue = [car.who for car in table.pack if car.call not in (None, Call.HOLD)]
    table.is_calling = False
    next_call(oracle)


def next_call(oracle: Oracle) -> None:
    """Ends the contest and opens the next. One that came between the phases returns to them."""
    table = oracle.table
    table.contest = None
    table.step = Step.CALLS if table.is_calling else Step.READY
    while table.queue and not table.contest:
        car = table.car(table.queue.pop(0))
        call = car.call or Call.HOLD
        target = target_of(oracle, car, call)
        if target is None:
            oracle.say(car, "has nobody in reach, so its call lapses.")
        elif call in (Call.PASS, Call.WIDE):
            begin_pass(oracle, car, target, wide=call is Call.WIDE)
        elif call is Call.DROP_BACK:
            _begin_dropping_back(oracle, car, target)
        else:
            begin_fight(oracle, car, target, Act.SHOOT, car.weapon)


# A pass


def begin_pass(oracle: Oracle, passer: Piece, defender: Piece, wide: bool = False) -> None:
    """N9 for the side, and N5 for anything that the defender can drop."""
    table = oracle.table
    contest = table.contest = Contest(passer.who, defender.who, wide)
    if (next_in_line := table.behind(defender)[0]) is not passer:
        table.take_spot(passer, next_in_line)
        oracle.say(passer, f"moves up behind {defender.name}.")
    if not passer.is_player:
        contest.side = oracle.ask(
            npc_rules.side(oracle.rules, passer.who, (Direction.INSIDE, Direction.OUTSIDE))
        )
    how = "" if passer.is_player else f", {'wide' if wide else 'on the'} {contest.side}"
    oracle.say(passer, f"goes for {defender.name}{how}.")
    if not wide and _uses(oracle, defender, defender.kit.drops, "drops"):
        table.step = Step.DROP
        contest.committed = oracle.usual(passer, "to its Control roll")
    else:
        roll_to_pass(oracle)


def roll_to_pass(oracle: Oracle) -> None:
    """N5 for Nitro, and then N1."""
    contest, passer, defender = opponents(oracle)
    _uses(oracle, passer, _boosts(oracle, passer), "fires")
    contest.committed = oracle.usual(passer, "to pass")
    oracle.table.step = Step.WINNER if defender.is_player else Step.TOTAL


def defence(oracle: Oracle) -> tuple[int, int]:
    """N2's A and D: the defender's Auto Successes, and its dice with the inside die."""
    contest, _, defender = opponents(oracle)
    auto = getattr(defender, oracle.book.curve_autos) if oracle.table.on_curve else defender.speed
    dice = defender.savvy + (contest.side is Direction.OUTSIDE)
    return max(auto + contest.extra_auto, 0), max(dice + contest.extra_dice, 0)


def take_total(oracle: Oracle, total: int) -> None:
    """N2, once the passer's total is known. A pass that is already beaten goes straight to N4."""
    table = oracle.table
    contest, _, defender = opponents(oracle)
    auto, dice = defence(oracle)
    if total >= auto and (boost := _uses(oracle, defender, _boosts(oracle, defender), "fires")):
        auto += defender.gear[boost].boost
    facts = (defender.dice, total, auto, dice, table.is_last_section)
    thinking = npc_rules.defend(oracle.rules, defender.who, *facts)
    contest.committed = oracle.spend(defender, thinking, f"against {total}")
    table.step = Step.WINNER
    if total < auto:
        defender_wins(oracle)


def passer_wins(oracle: Oracle) -> None:
    """N3, and B3 after an overtake. A player who wins simply passes."""
    contest, passer, defender = opponents(oracle)
    if passer.is_player:
        overtake(oracle, presses_on=False)
        return
    weapons, behaviours = passer.kit.forward, oracle.table.behaviours(passer)
    act = oracle.ask(
        npc_rules.won(oracle.rules, passer.who, behaviours, contest.wide, bool(weapons))
    )
    if not _attacks(oracle, passer, defender, act, weapons):
        overtake(oracle)


def overtake(oracle: Oracle, presses_on: bool | None = None) -> None:
    contest, passer, defender = opponents(oracle)
    oracle.table.take_spot(passer, defender)
    oracle.say(passer, f"passes {defender.name}: swap them.")
    rival = None if contest.wide else target_of(oracle, passer, Call.PASS)
    if rival and presses_on is None:
        presses_on = oracle.ask(
            npc_rules.press_on(oracle.rules, passer.who, oracle.table.is_last_section)
        )
        oracle.say(passer, "presses on." if presses_on else "settles in.")
    if rival and presses_on:
        begin_pass(oracle, passer, rival)
    else:
        next_call(oracle)


def defender_wins(oracle: Oracle) -> None:
    """N4. A player who wins simply Holds Off."""
    contest, passer, defender = opponents(oracle)
    if not defender.is_player:
        weapons, behaviours = defender.kit.rear, oracle.table.behaviours(defender)
        held = npc_rules.held(oracle.rules, defender.who, behaviours, contest.wide, bool(weapons))
        if _attacks(oracle, defender, passer, oracle.ask(held), weapons):
            return
    oracle.say(defender, f"holds off {passer.name}.")
    next_call(oracle)


def give_up(oracle: Oracle, why: str) -> None:
    """Ends a contest with nothing changed."""
    oracle.say(opponents(oracle)[1], why)
    next_call(oracle)


def _boosts(oracle: Oracle, car: Piece) -> list[str]:
    shape = Shape.CURVE if oracle.table.on_curve else Shape.STRAIGHT
    return [each for each in car.kit.boosts if car.gear[each].boost_on in (None, shape)]


def _uses(oracle: Oracle, car: Piece, items: tuple[str, ...] | list[str], verb: str) -> str | None:
    """N5: the item that an NPC uses now, if it does."""
    if car.is_player or not items:
        return None
    item = oracle.pick(car, items)
    if item:
        car.use(item)
    oracle.say(car, f"{verb if item else 'saves'} its {car.gear[item or items[0]].name}.")
    return item


# Fights


def _attacks(oracle: Oracle, car: Piece, target: Piece, act: Act, weapons: tuple[str, ...]) -> bool:
    """Begins the fight that N3 or N4 chose, unless N5 saves every weapon."""
    weapon = oracle.pick(car, weapons) if act is Act.SHOOT else None
    if act is Act.BASH or weapon:
        begin_fight(oracle, car, target, act, weapon or "")
    return act is Act.BASH or weapon is not None


def begin_fight(oracle: Oracle, car: Piece, target: Piece, act: Act, weapon: str = "") -> None:
    """N1 for the attacker and for the target."""
    using = f" with its {car.gear[weapon].name}" if weapon in car.gear else ""
    car.use(weapon)
    oracle.say(car, f"{'bashes' if act is Act.BASH else 'shoots'} {target.name}{using}.")
    oracle.usual(car, f"to {act.title()}")
    oracle.usual(target, "to resist")
    oracle.table.contest, oracle.table.step = Contest(car.who, target.who), Step.FIGHT


def force_back(oracle: Oracle) -> None:
    _, _, target = opponents(oracle)
    table = oracle.table
    table.move(target, 1)
    if target.who in table.queue:
        table.queue.remove(target.who)
        oracle.say(target, "is forced back, and loses its call.")
    else:
        oracle.say(target, "is forced back.")
    next_call(oracle)


def wreck(oracle: Oracle, car: Piece) -> None:
    """Takes a car out of the pack, and out of any contest that it is in."""
    table, contest = oracle.table, oracle.table.contest
    table.move(car, len(table.cars))
    car.wrecked, car.call = True, None
    table.queue = [who for who in table.queue if who != car.who]
    oracle.say(car, "is out.")
    if contest and car.who in (contest.attacker, contest.defender):
        next_call(oracle)


def _begin_dropping_back(oracle: Oracle, car: Piece, enemy: Piece) -> None:
    oracle.say(car, f"tries to drop behind {enemy.name}.")
    for each in (car, enemy):
        if not each.is_player:
            thinking = npc_rules.usual_roll(oracle.rules, each.who, each.dice, last_section=False)
            oracle.spend(each, thinking, "to its roll")
    oracle.table.contest, oracle.table.step = Contest(car.who, enemy.who), Step.DROP_BACK


def drop_behind(oracle: Oracle) -> None:
    _, car, enemy = opponents(oracle)
    oracle.table.take_spot(car, enemy)
    oracle.say(car, f"is now behind {enemy.name}.")
    next_call(oracle)


def punish(oracle: Oracle) -> None:
    """Gives the car that won a Drop Back roll its free shot, if N5 finds it a weapon."""
    _, car, enemy = opponents(oracle)
    if enemy.is_player:
        begin_fight(oracle, enemy, car, Act.SHOOT)
    elif not _attacks(oracle, enemy, car, Act.SHOOT, enemy.kit.forward):
        oracle.say(enemy, "has nothing that it will fire.")
        next_call(oracle)


# Corrections


def skip(oracle: Oracle) -> None:
    """Calls a contest off. A passer that has not yet rolled gets its Bonus Dice back."""
    contest, passer, defender = opponents(oracle)
    step = oracle.table.step
    if step is Step.TOTAL or (step is Step.WINNER and defender.is_player):
        passer.dice = min(passer.dice + contest.committed, MOST_BONUS_DICE)
    give_up(oracle, "is skipped.")


def rejoin(oracle: Oracle, car: Piece) -> None:
    car.wrecked = False
    oracle.table.move(car, len(oracle.table.cars))
    oracle.say(car, "is back, in last place.")


def remove(oracle: Oracle, car: Piece) -> None:
    if not car.wrecked:
        wreck(oracle, car)
    oracle.table.cars.remove(car)
