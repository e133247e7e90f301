"""R17 and R18: what a plan is, and the plans that a car can make."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from racetui.engine.lineup import Side
from racetui.engine.questions import Option
from racetui.games.car.choices import Call, Direction, split
from racetui.games.car.rules import calls
from racetui.games.car.rules.lanes import hazard_ahead, open_sides
from racetui.games.car.rules.manoeuvres import playable
from racetui.games.car.rules.passing import ready_boosts
from racetui.games.car.schema.manoeuvres import ManoeuvreCall
from racetui.games.car.state import Car, Race

SECRET = "secret"
"""The call of a car that will make a plan, until the plans are revealed."""
USE = "use:"
"""Goes before an item's id, where a plan plays a boost or a drop in place of a manoeuvre."""


class Move(StrEnum):
    """The call of a plan. It also settles the line, and what to do with a won Passing roll."""

    HOLD = "hold"
    MOVE_IN = "move-in"
    MOVE_OUT = "move-out"
    PUSH = "push"
    INSIDE = "inside"
    OUTSIDE = "outside"
    WIDE = "wide"
    BASH = "bash"
    SHOOT = "shoot"
    TAIL_GUN = "tail-gun"
    MISSILES = "missiles"
    DROP_BACK = "drop-back"


HOLDS = (Move.HOLD, Move.MOVE_IN, Move.MOVE_OUT)
PASSES = (Move.INSIDE, Move.OUTSIDE, Move.WIDE)
ATTACKS = (Move.BASH, Move.SHOOT)
LANE_CHANGES = {Move.MOVE_IN: Direction.INSIDE, Move.MOVE_OUT: Direction.OUTSIDE}


class Plan(NamedTuple):
    """A whole turn's decisions: a move and its weapon, what is played, and the dice staked."""

    move: Move
    weapon: str = ""
    play: str = ""
    stake: int = 0

    @property
    def call(self) -> str:
        """The call of R5 that it comes to."""
        if self.move in HOLDS:
            return Call.HOLD
        if self.move in (Move.INSIDE, Move.OUTSIDE, *ATTACKS):
            return Call.PASS
        return f"{self.move}:{self.weapon}" if self.weapon else self.move

    def side(self, open_to_it: tuple[Direction, ...]) -> Direction:
        """The side that it passes on: the inside unless it says otherwise, or whichever is open."""
        return open_to_it[-1] if self.move is Move.OUTSIDE else open_to_it[0]


@lru_cache(maxsize=4096)
def option_of(plan: Plan) -> str:
    """A plan's id, such as `hold`, `inside+4` or `shoot:twin-50s+strafe+2`."""
    move = f"{plan.move}:{plan.weapon}" if plan.weapon else plan.move
    return "+".join(str(part) for part in (move, plan.play, plan.stake) if part)


@lru_cache(maxsize=4096)
def plan_of(option: Option) -> Plan:
    """The plan that has this id."""
    first, *rest = str(option).split("+")
    stake = int(rest.pop()) if rest and rest[-1].isdigit() else 0
    move, weapon = split(first)
    return Plan(Move(move), weapon, rest[0] if rest else "", stake)


def way_of(plan: Plan) -> Direction:
    """The way in which a leader that Holds changes lane."""
    return LANE_CHANGES.get(plan.move, Direction.STAY)


def item_of(play: str) -> str:
    """The boost or drop that is played, if it is one."""
    return play.removeprefix(USE) if play.startswith(USE) else ""


def stakes(race: Race, car: Car) -> list[int]:
    """R18: the amounts of Bonus Dice that a car may put up, from none to all."""
    most = min(car.dice, race.rules.plans.most_staked)
    return sorted({0, *(step for step in race.rules.plans.stakes if step < most), most})


def attackers(race: Race, car: Car) -> list[Car]:
    """The rivals whose calls are, or may be, aimed at a car as the pack stands. Front first."""
    rivals = (race.cars[who] for who in race.pack if who != car.who)
    return [each for each in rivals if not each.acted and target_of(race, each, each.call) is car]


def target_of(race: Race, car: Car, call: str) -> Car | None:
    """Whom a car's call would take on now. A secret call is taken to be a pass."""
    call = split(call)[0]
    if call in (Call.PASS, Call.WIDE, SECRET):
        return race.rival_ahead(car)
    if call == Call.TAIL_GUN:
        return calls.tail_gun_target(race, car)
    if call == Call.MISSILES:
        return next(iter(calls.missile_targets(race, car)), None)
    return race.rival_behind(car) if call == Call.DROP_BACK else None


def legal_calls(race: Race, car: Car) -> list[str]:
    """R5 and R19: the usual calls, and Push for a car with rivals only behind it."""
    found = calls.legal_calls(race, car)
    has_room = race.rules.switches.lengths and car.lengths < race.rules.lengths.most
    if has_room and Call.PASS not in found and car.side is not Side.PURSUER:
        found.append(Call.PUSH)
    return found


def legal_plans(race: Race, car: Car) -> list[str]:
    """R17: every plan that a car can make, plain Hold first.

    A car that Holds, with no rival's call aimed at it, is offered nothing to defend with.
    """
    threats = attackers(race, car)
    may_be_passed = any(each.call in (Call.PASS, Call.WIDE, SECRET) for each in threats)
    amounts = stakes(race, car)
    return [
        option_of(Plan(move, weapon, play, stake))
        for move, weapon in _moves(race, car)
        for play in _plays(race, car, move, may_be_passed)
        for stake in (amounts if threats or move not in HOLDS else (0,))
    ]


def _moves(race: Race, car: Car) -> list[tuple[Move, str]]:
    """R5's calls, each divided by line and by what follows a won roll."""
    moves = [(Move.HOLD, "")]
    if race.pack[0] == car.who and (attackers(race, car) or hazard_ahead(race, car.lane)):
        sides = open_sides(race, car.lane, 1)
        moves += [(move, "") for move, side in LANE_CHANGES.items() if side in sides]
    for call, weapon in map(split, legal_calls(race, car)[1:]):
        rival = race.rival_ahead(car)
        if call == Call.PASS and rival:
            moves += [(Move(side), "") for side in open_sides(race, rival.lane, 1)]
            moves.append((Move.BASH, ""))
            moves += [(Move.SHOOT, gun) for gun in car.ready(car.kit.forward)]
        else:
            moves.append((Move(call), weapon))
    order = list(Move)
    return sorted(moves, key=lambda each: order.index(each[0]))


def _plays(race: Race, car: Car, move: Move, may_be_passed: bool) -> list[str]:
    """R20: nothing, a manoeuvre that goes with the move, a boost or a drop."""
    cards: list[str] = []
    if move in HOLDS:
        cards = playable(race, car, ManoeuvreCall.HOLD)
        if not may_be_passed:
            cards = [each for each in cards if not _only_defends(race, each)]
    elif move is Move.WIDE:
        cards = playable(race, car, ManoeuvreCall.PASS)
    elif move in PASSES:
        cards = playable(race, car, ManoeuvreCall.PASS, ManoeuvreCall(move))
    elif move in ATTACKS:
        cards = playable(race, car, ManoeuvreCall(move))
    items = ready_boosts(race, car) if may_be_passed or move in PASSES + ATTACKS else []
    if may_be_passed:
        items = items + car.ready(car.kit.drops)
    return ["", *cards, *(USE + item for item in items)]


def _only_defends(race: Race, card_id: str) -> bool:
    """Whether a manoeuvre for Hold leaves nothing behind it for a later turn."""
    card = race.rules.manoeuvres[card_id]
    return race.to_go == 1 or not (card.lengths or card.tow)
