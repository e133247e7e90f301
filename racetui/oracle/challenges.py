"""The oracle's start of a turn: a new section, and every NPC's call."""

from racetui.engine.lineup import Side
from racetui.games.car.ai import npc_rules
from racetui.games.car.choices import Call
from racetui.oracle.oracle import Oracle, bonus_dice, stock
from racetui.oracle.table import Piece, Step

_CALLS = {
    Call.HOLD: "holds",
    Call.PASS: "calls a pass",
    Call.WIDE: "calls a wide pass",
    Call.TAIL_GUN: "calls a shot at the car behind",
    Call.MISSILES: "calls a shot at a car further up",
    Call.DROP_BACK: "calls Drop Back",
}


def begin_turn(oracle: Oracle) -> None:
    """Moves the pack on a section, and settles the Challenge of every NPC from front to back."""
    table = oracle.table
    ends_a_lap = table.turn and table.turn % table.lap_length == 0
    if table.turn and not table.on_road:
        table.to_go -= 1
        table.on_curve = not table.on_curve
    table.turn += 1
    oracle.say(None, f"Turn {table.turn}")
    if ends_a_lap and oracle.book.lap:
        oracle.say(None, f"A new lap: each NPC regains up to {bonus_dice(oracle.book.lap)}")
    for car in table.pack:
        car.call = None
        if not car.is_player:
            oracle.gain(car, oracle.book.lap if ends_a_lap else 0)
            _declare(oracle, car)
    table.step, table.is_calling = Step.CALLS, True


def _declare(oracle: Oracle, car: Piece) -> None:
    car.call = decide_call(oracle, car)
    drafts = car.call is Call.HOLD and not car.loner and oracle.table.ahead_of(car)
    gained = oracle.gain(car, oracle.book.draft) if drafts else 0
    drafting = f" and drafts: +{gained}" if gained else ""
    oracle.say(car, f"{_CALLS[car.call]}{drafting}.")


def decide_call(oracle: Oracle, car: Piece) -> Call:
    """Puts the table's facts to the NPC rules, as the game does its own."""
    table = oracle.table
    can_pass = table.rival_among(car, table.ahead_of(car)) is not None
    is_in_front = table.on_road and car.side is Side.PURSUER and not can_pass
    may_drop_back = is_in_front and table.rival_among(car, table.behind(car)) is not None
    facts = npc_rules.Situation(
        loner=car.loner,
        sections=table.sections_left,
        rival_ahead=can_pass,
        drops_back_as=car.road[0] if may_drop_back else None,
        tail_guns=stock(car, car.kit.rear) if target_of(oracle, car, Call.TAIL_GUN) else (),
        missiles=stock(car, car.kit.missiles) if target_of(oracle, car, Call.MISSILES) else (),
    )
    call, car.weapon = oracle.ask(npc_rules.call(oracle.rules, car.who, facts))
    return call


def target_of(oracle: Oracle, car: Piece, call: Call) -> Piece | None:
    """The rival that a call would be made against now. N6: Missiles go furthest forward."""
    table, reach = oracle.table, oracle.game_rules.shoot
    ahead, behind = table.ahead_of(car), table.behind(car)
    within_reach = {
        Call.HOLD: [],
        Call.PASS: ahead,
        Call.WIDE: ahead,
        Call.TAIL_GUN: behind[:1],
        Call.MISSILES: ahead[reach.missiles_nearest - 1 : reach.missiles_furthest][::-1],
        Call.DROP_BACK: behind,
    }
    return table.rival_among(car, within_reach[call])
