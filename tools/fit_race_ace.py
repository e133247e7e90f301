"""Fits the car game's ace, and writes games/car/ai/weights.toml.

Run `python tools/fit_race_ace.py` after changing the rules or `features.py`. In each round the
ace plays NPCs, now and then at random so that it sees what other choices lead to. A logistic
regression then moves its weights towards what followed each position, by temporal differences.
The seeds are all above a billion, where no benchmark looks.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import tomllib
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from racetui.engine.events import Event
from racetui.engine.lineup import LETTERS, Entrant, Side
from racetui.engine.questions import ACTION_BOUNDARY, Choice
from racetui.engine.simulation import Playout, run_steps
from racetui.games.car.ai import npc
from racetui.games.car.ai.ace import best, rate
from racetui.games.car.ai.value import WEIGHTS_FILE, Evaluator, fitted
from racetui.games.car.events import EventKind
from racetui.games.car.forecast.positions import position_of
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.setup import Opening
from racetui.games.car.state import Phase
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

FIRST_SEED = 10**9
TRACE = 0.75
"""How much of a position's target is the next one's target, and not the next one's value."""
AT_RANDOM = {"prize": 0.5, "fork": 0.5, "plan": 0.06, "call": 0.05, "bonus": 0.05, "lane": 0.3}
"""How often each kind of choice is made at random."""

GOOD = (
    "first dice to defend",
    "frail rivals",
    "dice",
    "first dice",
    "dice to defend",
    "lengths",
    "boosts",
    "drops",
    "shots",
)
BAD = (
    "cars behind",
    "threats",
    "frail",
    "crippled",
    "further back",
    "lengths of the next car",
    "lengths ahead",
    "hull of the field",
    "dice ahead",
    "dice behind",
)
"""The features whose sign is known, so that noise cannot make the ace throw something away."""
LEAST = 0.01
SALOON = CarSheet(name="Saloon", savvy=3, tech=3, speed=3, gear=("twin-50s",))
PARTS = {
    "circuit": ("circuit", 2),
    "road": ("road", 2),
    "basic-circuit": ("circuit", 1),
    "basic-road": ("road", 1),
}


@dataclass
class Position:
    """What the ace saw at one moment. If it then chose at random, what followed is no guide."""

    table: str
    features: dict
    then_at_random: bool = False


# Playing


@cache
def shipped(kind, edition):
    """Every shipped track of a kind, ready to play, and the shipped cars."""
    library = Library()
    tracks = [
        each.id for each in library.tracks().items if each.is_shipped and each.info.kind == kind
    ]
    cars = [each.sheet for each in library.runners(MODES[kind]).items if each.is_shipped]
    return [prepare(library, Request(track, edition=edition)) for track in tracks], cars


def any_game(part, random):
    """A mode, a set-up and the ace's seat. Circuits often get a random field, or like cars."""
    kind, edition = PARTS[part]
    tracks, cars = shipped(kind, edition)
    ready = random.choice(tracks)
    setup, seats = ready.setup, [each for each in ready.setup.entries if not each.reserve]
    if kind == "road":
        side = random.choice(list(Side))
        return ready.mode, setup, random.choice([each.who for each in seats if each.side is side])
    if random.random() < 0.7:
        field = random.sample(cars, random.choice([2, 4, 5, 6, 6, 6, 7]))
        if random.random() < 0.5:
            field = [random.choice([field[0], SALOON])] * len(field)
        entrants = [Entrant(who, who, car) for who, car in zip(LETTERS, field, strict=False)]
        setup = ready.mode.set_up(setup.track, entrants, setup.rules, None)
    # Races that are joined late show it more of the endings, where each choice counts most.
    grid = random.sample([each.who for each in setup.entries], len(setup.entries))
    to_go = min(random.choice([3, 5, 8, 8, 12, 12]), setup.laps * len(setup.track.sections))
    setup = setup.model_copy(update={"opening": Opening(order=tuple(grid), to_go=to_go)})
    return ready.mode, setup, random.choice(grid[: to_go + 1])


def seen_by(race, who, this_section_done):
    car = race.cars[who]
    return Position(*Evaluator(race, car, {}, this_section_done).seen(position_of(race, car)))


def watched(race, who, steps, seen):
    """Runs a turn, and adds the positions that the ace values to `seen`.

    One is at the turn's start. With no plans, another is once its own call is behind it.
    """
    answer, settled, is_due = None, None, not race.rules.switches.plans
    while True:
        try:
            asked = steps.send(answer)
        except StopIteration:
            return
        if settled and not (type(asked) is Choice and asked.purpose == "press-on"):
            seen.append(settled)
            is_due = False
        settled, car = None, race.cars[who]
        phase = asked.detail if type(asked) is Event and asked.kind == EventKind.PHASE else ""
        if who in race.pack and not race.decided:
            has_acted = race.phase is Phase.PASSING and (car.acted or car.call == "hold")
            if phase == Phase.CHALLENGE:
                seen.append(seen_by(race, who, False))
            elif is_due and ((asked is ACTION_BOUNDARY and has_acted) or phase == Phase.MOVE):
                settled = seen_by(race, who, True)
        answer = yield asked


def play(part, seed, weights):
    """The positions of one game, and whether the ace won."""
    random, seen = Random(seed), []
    mode, setup, who = any_game(part, random)
    race = mode.start(setup)

    def ace(race, choice):
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        if seen and random.random() < AT_RANDOM.get(choice.purpose, 0):
            seen[-1].then_at_random = True
            return random.choice(choice.options)
        return best(rate(race, choice, weights))

    playout, turn = Playout(race), 0
    while (result := mode.result(race)) is None:
        steps = watched(race, who, mode.turn(race), seen)
        run_steps(steps, playout, f"{seed}/{turn}/", {who: ace}, npc.drive)
        turn += 1
    return seen, any(each.won and each.who == who for each in result.standings)


# Fitting


def logistic(scores):
    return 1 / (1 + np.exp(-scores))


def shares_of(table):
    """The groups whose weights add up to a table's, each with how hard it is pulled to zero.

    Most of a weight is shared, so a table that is seldom seen borrows from those that are like it.
    """
    _, stage, role = table.split("/")
    game = stage if stage in tuple(Side) else "race"
    return {f"game {game}": 0.3, f"role {game} {role}": 3.0, f"stage {stage}": 15.0, table: 40.0}


def targets(games, values):
    """What each position should have been worth: a blend of later values and the result."""
    found, index = np.zeros(len(values)), len(values)
    for positions, won in reversed(games):
        target = float(won)
        for position in reversed(positions):
            index -= 1
            found[index] = values[index] if position.then_at_random else target
            target = TRACE * found[index] + (1 - TRACE) * values[index]
    return found


class Regression:
    """Ridge logistic regression of every table at once, by Newton's method."""

    def __init__(self, positions):
        self.names = sorted({name for each in positions for name in each.features})
        self.tables = sorted({each.table for each in positions})
        self.rows = np.array(
            [[p.features.get(name, 0.0) for name in self.names] for p in positions]
        )
        self.table_of = np.array([self.tables.index(each.table) for each in positions])
        self.counted = np.array([not each.then_at_random for each in positions])
        pulls = {group: pull for table in self.tables for group, pull in shares_of(table).items()}
        self.sharing = np.array([[group in shares_of(t) for group in pulls] for t in self.tables])
        is_free = np.array([0.02 if name == "base" else 1.0 for name in self.names])
        self.ridge = np.outer(list(pulls.values()), is_free).ravel()
        self.shared = np.zeros((len(pulls), len(self.names)))

    def values(self, by_table):
        return logistic((self.rows * by_table[self.table_of]).sum(axis=1))

    def step(self, wanted):
        """One step towards these targets. Returns the weights of each table."""
        values = self.values(self.sharing @ self.shared)
        gradient, hessian = self.ridge * self.shared.ravel(), np.diag(self.ridge)
        for table, groups in enumerate(self.sharing):
            mine = (self.table_of == table) & self.counted
            rows, value = self.rows[mine], values[mine]
            gradient += np.kron(groups, rows.T @ (value - wanted[mine]))
            hessian += np.kron(np.outer(groups, groups), (rows.T * (value * (1 - value))) @ rows)
        self.shared -= np.linalg.solve(hessian, gradient).reshape(self.shared.shape)
        return self.sharing @ self.shared


def refit(games, weights):
    fit = Regression([position for positions, _ in games for position in positions])
    by_table = np.array([[weights.get(t, {}).get(n, 0.0) for n in fit.names] for t in fit.tables])
    for newton_steps in (4, 1, 1, 1):
        wanted = targets(games, fit.values(by_table).tolist())
        for _ in range(newton_steps):
            by_table = fit.step(wanted)
    return {
        table: {
            name: with_known_sign(name, weight)
            for name, weight, is_used in zip(
                fit.names, by_table[index], fit.rows[fit.table_of == index].any(axis=0), strict=True
            )
            if is_used
        }
        for index, table in enumerate(fit.tables)
    }


def with_known_sign(name, weight):
    if name in GOOD or name.endswith(" cards"):
        weight = max(weight, LEAST)
    elif name in BAD:
        weight = min(weight, -LEAST)
    return round(float(weight), 3)


def write(tables):
    """Writes these tables over those that the file has by now."""
    weights = tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8")) | tables
    lines = ["# The ace's weights, as tools/fit_race_ace.py wrote them. See features.py."]
    for table, row in sorted(weights.items()):
        lines += ["", f'["{table}"]', *(f'"{name}" = {weight}' for name, weight in row.items())]
    WEIGHTS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=1500, help="games in each round")
    parser.add_argument("--skip", type=int, default=0, help="seeds that earlier runs have used")
    options = parser.parse_args()
    weights = dict(fitted())
    for part in options.parts:
        games = []
        for number in range(options.rounds):
            first = FIRST_SEED + options.skip + number * options.games
            fresh = [play(part, seed, weights) for seed in range(first, first + options.games)]
            games = games[len(games) // 8 :] + fresh
            tables = refit(games, weights)
            weights |= tables
            write(tables)
            wins = sum(won for _, won in fresh) / len(fresh)
            print(f"{part}, round {number + 1}: won {wins:.1%}", flush=True)


if __name__ == "__main__":
    main()
