"""The smallest game that uses the whole engine: two runners race to a number of points."""

from dataclasses import dataclass, replace

from racetui.engine.corrections import EditableField
from racetui.engine.events import Event, Sentence
from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.engine.mode import Mode
from racetui.engine.pools import Pool, Throw
from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import ACTION_BOUNDARY, Choice, Reason, Roll, RollGroup
from racetui.engine.views import Result, Standing

GOAL = 40


class Dice(Pool):
    def __init__(self, count, sides=6):
        self.groups = ((count, sides),)

    def read(self, faces):
        return sum(faces)

    def allows(self, outcome):
        ((count, sides),) = self.groups
        return count <= outcome <= count * sides

    def parse(self, typed):
        return Throw(int(typed))

    def describe(self):
        return "{}d{}".format(*self.groups[0])

    def how_to_type(self):
        return "Type the total."

    def summary(self, outcome):
        return str(outcome)


@dataclass
class Scores:
    setup: None
    points: dict

    def copy(self):
        return replace(self, points=dict(self.points))

    def standings(self):
        order = sorted(self.points, key=lambda who: -self.points[who])
        return [Standing(who, f"Runner {who}", n, won=n == 1) for n, who in enumerate(order, 1)]


def by_the_die(state, choice):
    face = yield Roll(choice.who, "Nerve", "X1", Dice(1))
    yield Reason("X1", "Rolled {}.", (face,))
    return 2 if face > 3 else 1


class Toy(Mode):
    """Each runner picks one die or two and scores them, plus `bonus`. Then both roll for wind."""

    kind = "toy"
    bonus = 0
    field = set_up = briefing = None

    def start(self, setup):
        return Scores(setup, {"A": 0, "B": 0})

    def turn(self, state):
        for who in "AB":
            yield ACTION_BOUNDARY
            count = yield Choice(who, "dice", (1, 2))
            scored = (yield Roll(who, "Score", "X2", Dice(count))) + self.bonus
            state.points[who] += scored
            yield Event("scored", "X2", who, amount=scored)
        yield ACTION_BOUNDARY
        winds = yield RollGroup("Wind", [Roll(who, "Wind", "X3", Dice(1)) for who in "AB"])
        for who, wind in zip("AB", winds, strict=True):
            state.points[who] += wind
            yield Event("blown", "X3", who, amount=wind)

    def result(self, state):
        return Result("Over", state.standings()) if max(state.points.values()) >= GOAL else None

    def drivers(self):
        return {"npc": by_the_die}

    def broken_invariants(self, state):
        return []

    def view(self, state):
        return state.copy()

    def narrate(self, state, event):
        return Sentence(f"{event.who} {event.kind} {event.amount}.")

    def prompt(self, state, choice):
        return Prompt("How many?", [Offer(n, str(n)) for n in choice.options], 1)

    def label(self, state, choice, option):
        return f"{option} dice"

    def editable_fields(self, state):
        """A runner with ten points or more can no longer be corrected."""
        points = state.points.items()
        return [
            EditableField(who, "points", "Points", range(100), n) for who, n in points if n < 10
        ]

    def correct(self, state, correction):
        state.points[correction.who] = correction.value


def toy_game(rollers="program", seed=1, **seats):
    game = Game(Toy(), None, seed, Seating({"A": "human", "B": "npc", **seats}, Rollers(rollers)))
    game.run()
    return game
