"""The ace's rating of each option of a choice: the chance of winning after it."""

from collections.abc import Callable
from math import fsum
from operator import mul

from racetui.dice.d6 import count_chances
from racetui.engine.questions import Choice, Option
from racetui.games.car.ai.ace.fights import FINE, Outcomes, best_of, mixed, shifted
from racetui.games.car.ai.ace.lookahead import Lookahead
from racetui.games.car.ai.ace.pack import Pack, changed, imagine, placed, without
from racetui.games.car.ai.ace.value import Curve, Networks
from racetui.games.car.choices import (
    NO,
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
from racetui.games.car.forecast.margin_odds import Opponent, spread
from racetui.games.car.rules import calls, pools
from racetui.games.car.rules.lanes import lane_after, open_sides
from racetui.games.car.state import Race


def weigh(race: Race, choice: Choice, networks: Networks) -> dict[Option, float]:
    """The chance of winning after each option, rounded so that every machine ranks them alike."""
    ace, pack = Lookahead(race, race.cars[choice.who], networks), imagine(race)
    if choice.purpose == ChoiceKind.BONUS:
        chances = _amounts(ace, pack, choice.facts, len(choice.options))
    else:
        value_of = _VALUE_OF[choice.purpose]
        chances = [
            value_of(ace, pack, choice.facts, str(each))[ace.me.dice] for each in choice.options
        ]
    rounded = (min(max(round(chance, 9), 0.0), 1.0) for chance in chances)
    return dict(zip(choice.options, rounded, strict=True))


def _call(ace: Lookahead, pack: Pack, facts: None, option: str) -> Curve:
    race, me = ace.race, ace.me
    call, weapon = split(option)
    pack = ace.at_its_turn(pack)
    if call == Call.HOLD:
        if ahead := race.neighbour(me, 1):
            drafting = ace.worth(changed(pack, me.who, lane=ahead.lane))
            return shifted(drafting, calls.draft_dice(race, me))
        ways = (Direction.STAY, *open_sides(race, me.lane, 1))
        return best_of([_lane(ace, pack, None, way) for way in ways])
    if call == Call.MISSILES:
        targets = calls.missile_targets(race, me)[:3]
        return best_of([_target(ace, pack, weapon, each.who) for each in targets])
    rival = race.rival_ahead(me) if call in (Call.PASS, Call.WIDE) else race.rival_behind(me)
    assert rival is not None
    if call == Call.TAIL_GUN:
        return _target(ace, pack, weapon, rival.who)
    if call == Call.DROP_BACK:
        return ace.drop_back(pack, rival)
    return ace.challenge(pack, Attempt(me, rival, call == Call.WIDE))


def _lane(ace: Lookahead, pack: Pack, facts: object, way: str) -> Curve:
    return ace.worth(changed(pack, ace.me.who, lane=lane_after(ace.me.lane, way)))


def _side(ace: Lookahead, pack: Pack, attempt: Attempt, way: str) -> Curve:
    return ace.on_side(pack, attempt, Direction(way))


def _drop(ace: Lookahead, pack: Pack, attempt: Attempt, item: str) -> Curve:
    if item == NO:
        return ace.being_passed(pack, attempt)
    pack = ace.after_spending(changed(pack, ace.me.who, using=item), attempt.passer)
    needed = ace.rules.item(item).drop
    return ace.control(pack, attempt.passer, needed, ace.being_passed(pack, attempt))


def _boost(ace: Lookahead, pack: Pack, pending: PendingRoll, item: str) -> Curve:
    if item != NO:
        pack = changed(pack, ace.me.who, using=item)
        pending = odds.boosted(ace.race, pending, item)
    return ace.roll(pending.pool, *_roll_in_hand(ace, pack, pending), FINE)


def _won(ace: Lookahead, pack: Pack, attempt: Attempt, option: str) -> Curve:
    if option == Act.PASS:
        return ace.overtake(pack, attempt)
    return ace.attack(pack, ace.me, attempt.defender, split(option)[1], attempt.run, FINE)


def _held(ace: Lookahead, pack: Pack, attempt: Attempt, option: str) -> Curve:
    if option == Act.HOLD_OFF:
        return ace.hold_off(pack, attempt.passer, attempt.margin)
    return ace.attack(pack, ace.me, attempt.passer, split(option)[1], attempt.run, FINE)


def _press_on(ace: Lookahead, pack: Pack, attempt: Attempt, option: str) -> Curve:
    return ace.worth(pack) if option == NO else ace.challenge(pack, attempt)


def _target(ace: Lookahead, pack: Pack, weapon: str, who: str) -> Curve:
    return ace.attack(pack, ace.me, ace.race.cars[who], weapon, amounts=FINE)


def _punish(ace: Lookahead, pack: Pack, target: object, option: str) -> Curve:
    if option == NO:
        return ace.worth(pack)
    ahead = ace.race.neighbour(ace.me, 1)
    assert ahead is not None
    return _target(ace, pack, split(option)[1], ahead.who)


_VALUE_OF: dict[str, Callable[..., Curve]] = {
    ChoiceKind.CALL: _call,
    ChoiceKind.LANE: _lane,
    ChoiceKind.SIDE: _side,
    ChoiceKind.DROP: _drop,
    ChoiceKind.BOOST: _boost,
    ChoiceKind.WON: _won,
    ChoiceKind.HELD: _held,
    ChoiceKind.PRESS_ON: _press_on,
    ChoiceKind.TARGET: _target,
    ChoiceKind.PUNISH: _punish,
}


def _roll_in_hand(ace: Lookahead, pack: Pack, pending: PendingRoll) -> tuple[Opponent, Outcomes]:
    """What the roll in hand is up against, and what each of its margins leads to."""
    me, rival, attempt = ace.me, pending.rival, pending.attempt
    if rival is None:
        assert pending.against is not None
        steady = ace.passing_roll(pack, attempt) if attempt else None
        return Opponent(0, pending.against), ace.skids(pack, me, pending.against, steady)
    if pending.rival_pool is None:
        assert pending.against is not None
        opponent, first, second = Opponent(0, pending.against), rival, me
        if attempt:
            return opponent, ace.as_defender(pack, attempt)
    elif attempt:
        return ace.defender(pack, rival, pending.rival_pool), ace.as_passer(pack, attempt)
    else:
        opponent, first, second = ace.opponent(pack, rival, pending.rival_pool), me, rival
        pack = ace.after_spending(pack, rival)
    if pending.kind is RollKind.DROP_BACK:
        return opponent, ace.braking(pack, first, second)
    return opponent, ace.fight(pack, first, second, pending.kind is RollKind.SHOOT)


def _amounts(ace: Lookahead, pack: Pack, pending: PendingRoll, count: int) -> list[float]:
    """The value of each number of Bonus Dice, from 0."""
    if pending.kind is RollKind.START:
        return start(ace, pack, count)
    opponent, outcomes = _roll_in_hand(ace, pack, pending)
    values = []
    for spent in range(count):
        chances = ace.margins(pending.pool.dice + spent, pending.pool.auto, opponent, outcomes)
        left = ace.me.dice - ace.cost(spent)
        values.append(fsum(map(mul, chances, (curve[left] for curve in outcomes.curves))))
    return values


def start(ace: Lookahead, pack: Pack, count: int) -> list[float]:
    """R4: the value of each number of Bonus Dice on the start roll, by the spot that it earns."""
    race, me = ace.race, ace.me
    usual, own = len(ace.rules.npc.usual), pools.start(race, me)
    rivals = []
    for snapshot in without(pack, me.who):
        pool = pools.start(race, race.cars[snapshot.who])
        rivals.append(Opponent(pool.dice, pool.auto, snapshot.dice, usual))
        pack = changed(pack, snapshot.who, dice=-ace.cost((snapshot.dice * usual + 3) // 6))
    grids = [ace.worth(_on_the_grid(placed(pack, me.who, spot))) for spot in range(len(pack))]
    totals = range(own.auto, own.auto + own.dice + count)
    by_total = [mixed(_spots(total, ace.hits, rivals), grids) for total in totals]
    values = []
    for spent in range(count):
        worths = (curve[me.dice - ace.cost(spent)] for curve in by_total)
        values.append(fsum(map(mul, count_chances(own.dice + spent, ace.hits), worths)))
    return values


def _on_the_grid(pack: Pack) -> Pack:
    return tuple(snapshot._replace(lane=1 + spot % 2) for spot, snapshot in enumerate(pack))


def _spots(total: int, hits: int, rivals: list[Opponent]) -> list[float]:
    """The chance of each spot for a start total, taking every roll-off as an even chance."""
    spots = [1.0]
    for rival in rivals:
        lost, tied, _ = spread(0, total, hits, rival, -1, 1)
        beaten = lost + tied / 2
        pairs = zip([*spots, 0.0], [0.0, *spots], strict=True)
        spots = [same * (1 - beaten) + ahead * beaten for same, ahead in pairs]
    return spots
