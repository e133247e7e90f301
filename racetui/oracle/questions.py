"""The oracle's questions: what it needs to be told next, and what else it can be asked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from racetui.engine.questions import Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.choices import Act, Call, Direction
from racetui.oracle import contests
from racetui.oracle.challenges import begin_turn, target_of
from racetui.oracle.oracle import Oracle, bonus_dice
from racetui.oracle.table import Piece, Step


@dataclass(slots=True)
class Answer:
    """One thing that the player can tell the oracle, and the function that acts on it."""

    label: str
    act: Callable[[], object]


@dataclass(slots=True)
class Question:
    """What the oracle asks the player.

    With no `answers` it wants the passer's total. Enter gives the first if it `has_default`.
    """

    title: str
    text: str
    answers: list[Answer] = field(default_factory=list)
    has_default: bool = False


def question(oracle: Oracle) -> Question:
    return _QUESTIONS[oracle.table.step](oracle)


def _ready(oracle: Oracle) -> Question:
    table = oracle.table
    if table.turn and table.is_last_section:
        winner = f"{table.pack[0].name} wins. " if table.pack else ""
        again = Answer("Race again", partial(restart, oracle))
        return Question("The flag", f"{winner}If the race is longer, press s.", [again])
    answers = [Answer("Settle every NPC's Challenge", partial(begin_turn, oracle))]
    if table.turn:
        shape = " If the road changes shape, press c." * table.on_road
        text = f"Every call is settled. Move the pack on.{shape}"
        return Question("Next section", text, answers, has_default=True)
    text = "Match the list to your table: n adds a car, e edits, [ and ] move, s sets up."
    return Question("On the grid", text, answers, has_default=True)


def restart(oracle: Oracle) -> None:
    oracle.table.restart()
    oracle.say(None, "A new game")


def _calls(oracle: Oracle) -> Question:
    def undecided() -> list[Piece]:
        players = [car for car in oracle.table.pack if car.is_player and car.call is None]
        return [car for car in players if target_of(oracle, car, Call.PASS)]

    def declare(car: Piece, call: Call) -> None:
        car.call = call
        if not undecided():
            contests.begin_passing(oracle)

    text = "Roll events by your book first: l asks a lane change, p opens a free pass."
    if not undecided():
        go_on = Answer("Begin the Passing phase", partial(contests.begin_passing, oracle))
        return Question("The Challenges are in", text, [go_on], has_default=True)
    car = undecided()[0]
    calls = {Call.HOLD: "No pass", Call.PASS: "Pass", Call.WIDE: "Wide pass"}
    answers = [Answer(label, partial(declare, car, call)) for call, label in calls.items()]
    return Question(f"What does {car.name} call?", text, answers, has_default=True)


def _drop(oracle: Oracle) -> Question:
    contest, passer, defender = contests.opponents(oracle)
    answers = [
        Answer("It comes on", partial(contests.roll_to_pass, oracle)),
        Answer("The attempt ends", partial(contests.give_up, oracle, "gives up the attempt.")),
        Answer("It is wrecked", partial(contests.wreck, oracle, passer)),
    ]
    text = f"Roll Control for {passer.name}{_adding(passer, contest.committed)}."
    return Question(f"{defender.name} has dropped something", text, answers)


def _total(oracle: Oracle) -> Question:
    contest, passer, defender = contests.opponents(oracle)
    text = (
        f"Roll for {passer.name}{_adding(passer, contest.committed)}. Type its total, with autos."
    )
    return Question(_pass_title(passer, defender, contest.wide), text)


def _winner(oracle: Oracle) -> Question:
    contest, passer, defender = contests.opponents(oracle)
    answers = [
        Answer("Passer", partial(contests.passer_wins, oracle)),
        Answer("Defender", partial(contests.defender_wins, oracle)),
        Answer("Tie", partial(contests.give_up, oracle, "ends up side by side: no change.")),
    ]
    if passer.is_player != defender.is_player and not contest.wide:
        player, rival = (passer, defender) if passer.is_player else (defender, passer)
        fight = partial(contests.begin_fight, oracle, player, rival)
        answers += [Answer(f"You {act.title()}", partial(fight, act)) for act in _ATTACKS]
    if passer.is_player and not contest.wide and target_of(oracle, defender, Call.PASS):
        answers.append(Answer("You press on", partial(contests.overtake, oracle, True)))
    if defender.is_player:
        adding = _adding(passer, contest.committed)
        text = f"Roll for {passer.name}{adding}, on the {contest.side}, then defend. Who wins?"
    else:
        text = f"Roll for {defender.name}{_adding(defender, contest.committed)}. Who wins?"
    return Question(_pass_title(passer, defender, contest.wide), text, answers)


def _fight(oracle: Oracle) -> Question:
    _, attacker, target = contests.opponents(oracle)
    answers = [
        Answer("Stays put", partial(contests.next_call, oracle)),
        Answer("Forced back", partial(contests.force_back, oracle)),
        Answer("Wrecked", partial(contests.wreck, oracle, target)),
    ]
    text = f"Roll it with the dice above; b asks for Control dice. What of {target.name}?"
    return Question(f"{attacker.name} attacks {target.name}", text, answers, has_default=True)


def _drop_back(oracle: Oracle) -> Question:
    _, car, enemy = contests.opponents(oracle)
    answers = [
        Answer("It gets behind", partial(contests.drop_behind, oracle)),
        Answer("It loses, and is shot at", partial(contests.punish, oracle)),
        Answer("No change", partial(contests.give_up, oracle, "stays where it is.")),
    ]
    return Question(f"{car.name} drops back on {enemy.name}", "Roll it by your book.", answers)


def _pass_title(passer: Piece, defender: Piece, wide: bool) -> str:
    return f"{'Wide pass' if wide else 'Pass'}: {passer.name} on {defender.name}"


def _adding(car: Piece, count: int) -> str:
    return "" if car.is_player else f" with {bonus_dice(count)}"


_ATTACKS = (Act.BASH, Act.SHOOT)
_QUESTIONS: dict[Step, Callable[[Oracle], Question]] = {
    Step.READY: _ready,
    Step.CALLS: _calls,
    Step.DROP: _drop,
    Step.TOTAL: _total,
    Step.WINNER: _winner,
    Step.FIGHT: _fight,
    Step.DROP_BACK: _drop_back,
}


# One rule, out of turn


def ask_lane(oracle: Oracle, car: Piece) -> None:
    """N8, and N9 if it does change."""
    if oracle.ask(npc_rules.change_lane(oracle.rules, car.who)):
        way = oracle.ask(
            npc_rules.side(oracle.rules, car.who, (Direction.INSIDE, Direction.OUTSIDE))
        )
        oracle.say(car, f"changes lane, to the {way} if that is open.")
    else:
        oracle.say(car, "keeps its lane.")


def single_rules(oracle: Oracle, car: Piece) -> list[Answer]:
    """Each rule that can be asked on its own. These spend dice and uses, but move no car."""
    rules, table, who, kit = oracle.rules, oracle.table, car.who, car.kit
    listed, last = table.behaviours(car), table.is_last_section

    def told(label: str, thinking: Callable[[], Thinking[str | bool]]) -> Answer:
        def act() -> None:
            decision = oracle.ask(thinking())
            words = ("no", "yes")[decision] if isinstance(decision, bool) else decision
            oracle.say(car, f"decides: {words.replace('-', ' ')}.")

        return Answer(label, act)

    def expend(item: str) -> None:
        is_used = oracle.pick(car, [item]) is not None
        if is_used:
            car.use(item)
        oracle.say(car, f"{'uses' if is_used else 'saves'} its {car.gear[item].name}.")

    def start_roll() -> None:
        oracle.spend(car, npc_rules.usual_roll(rules, who, car.dice, False), "to the roll")

    return [
        Answer("N1  Bonus Dice for a roll", partial(oracle.usual, car, "to its roll")),
        told(
            "N3  It won as the passer",
            partial(npc_rules.won, rules, who, listed, False, bool(kit.forward)),
        ),
        told(
            "N4  It won as the defender",
            partial(npc_rules.held, rules, who, listed, False, bool(kit.rear)),
        ),
        *(
            Answer(f"N5  Use its {item.name}?", partial(expend, each))
            for each, item in car.gear.items()
            if each in car.uses
        ),
        told("N6  A special challenge?", partial(npc_rules.special, rules, who)),
        told("N7  Drop back?", partial(npc_rules.drop_back, rules, who, listed[0])),
        Answer("N8  Change lane?", partial(ask_lane, oracle, car)),
        told(
            "N9  Which side?",
            partial(npc_rules.side, rules, who, (Direction.INSIDE, Direction.OUTSIDE)),
        ),
        told(
            f"{'N10' if car.loner else 'B2 '} Position",
            partial(npc_rules.position, rules, who, car.loner, last),
        ),
        Answer("B1  Bonus Dice for the start roll", start_roll),
        told("B3  Press on?", partial(npc_rules.press_on, rules, who, last)),
    ]
