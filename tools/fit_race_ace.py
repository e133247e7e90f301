"""Fits the car game's ace, and writes racetui/games/car/ai/ace/weights.py.

Run `python tools/fit_race_ace.py` after changing the rules or `features.py`. In each round the ace
plays games of many kinds against NPCs. Then its networks are moved towards what followed each
position, by temporal differences. The seeds are all above a billion, where no benchmark looks.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import textwrap
import time
from dataclasses import dataclass, fields, replace
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np

from racetui.engine.lineup import LETTERS, Entrant, Side
from racetui.engine.questions import ACTION_BOUNDARY, Choice
from racetui.engine.simulation import Playout, run_steps
from racetui.games.car.ai import npc
from racetui.games.car.ai.ace import features, value
from racetui.games.car.ai.ace.driver import best
from racetui.games.car.ai.ace.options import weigh
from racetui.games.car.ai.ace.pack import imagine
from racetui.games.car.choices import ChoiceKind
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.setup import Opening
from racetui.games.car.state import Phase
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

WEIGHTS = Path(value.__file__).with_name("weights.py")
FIRST_SEED = 10**9
UNITS = 20
TRAITS, PLACE, HOLDINGS = 31, 15, 11
TRACE = 0.85
"""How much of a position's target is the next one's target, and not the next one's value."""
STANDARD = CarSheet(name="Standard", savvy=3, tech=3, speed=3, gear=("twin-50s",))


# Games


@cache
def shipped(kind):
    """Every shipped track of a kind, ready to play, and the shipped cars."""
    library = Library()
    names = [each.id for each in library.tracks().items if each.sheet.kind == kind]
    cars = [each.sheet for each in library.runners(MODES[kind]).items]
    return {name: prepare(library, Request(name)) for name in names}, cars


def any_car(random, cars, rules):
    if random.random() < 0.75:
        return random.choice(cars)
    savvy, tech, speed = (random.choice((2, 2, 3, 3, 3, 4, 4, 5)) for _ in range(3))
    items = tuple(random.sample(sorted(rules.items()), random.randint(0, 3)))
    size = random.randint(1, 6)
    return CarSheet(name="Any", savvy=savvy, tech=tech, speed=speed, size=size, gear=items)


def any_race(random):
    """A race of like or unlike cars. Many begin part-way, to show positions the ace avoids."""
    tracks, cars = shipped("circuit")
    kind = random.random()
    ready = tracks["dust-bowl"] if kind < 0.25 else random.choice(list(tracks.values()))
    rules, track, laps = ready.setup.rules, ready.setup.track, None
    if kind < 0.25:
        field = [STANDARD] * 6
    elif kind < 0.55:
        field = [entry.car for entry in ready.setup.entries]
    else:
        field = [any_car(random, cars, rules) for _ in range(random.choice((2, 3, 4, 6, 6, 8, 11)))]
        laps = track.laps + random.choice((0, 0, 0, 0, 0, 2))
    entrants = [Entrant(who, who, car) for who, car in zip(LETTERS, field, strict=False)]
    setup = ready.mode.set_up(track, entrants, rules, laps)
    if random.random() < 0.4:
        return ready.mode, ready.mode.start(setup)
    order = tuple(random.sample(LETTERS[: len(field)], len(field)))
    to_go = random.randint(1, random.choice((4, setup.laps * len(track.sections))))
    race = ready.mode.start(setup.model_copy(update={"opening": Opening(order=order, to_go=to_go)}))
    return ready.mode, shaken(race, random)


def any_chase(random):
    tracks, cars = shipped("road")
    ready = random.choice(list(tracks.values()))
    setup = ready.setup
    if random.random() < 0.35:
        sides = [Side.PURSUED] * random.choice((1, 1, 2, 3)) + [Side.PURSUER] * random.randint(1, 6)
        entrants = [
            Entrant(who, who, any_car(random, cars, setup.rules), side)
            for who, side in zip(LETTERS, sides, strict=False)
        ]
        track = setup.track.model_copy(update={"patience": random.randint(-2, 6)})
        setup = ready.mode.set_up(track, entrants, setup.rules, None)
    race = ready.mode.start(setup)
    if random.random() < 0.4:
        random.shuffle(race.pack)
        shaken(race, random)
    return ready.mode, race


def shaken(race, random):
    for car in race.cars.values():
        car.dice, car.lane = random.randint(0, car.max_dice), random.randint(1, 3)
        if random.random() < 0.3:
            car.hull = random.randint(1, car.max_hull)
        car.uses = {item: random.randint(0, uses) for item, uses in car.uses.items()}
    race.merge()
    return race


class Recorder:
    """Drives one car, and notes the position after each of its actions and before each turn.

    An action's luck is its result less what the ace expected. Taking it off the targets makes
    them far steadier.
    """

    def __init__(self, race, me, weights):
        self.race, self.me, self.weights = race, me, weights
        self.rows, self.sizes, self.luck = [], [], []
        self.expected, self.has_acted = None, False

    def drive(self, race, choice):
        if self.weights is None:
            self.has_acted = True
            return (yield from npc.drive(race, choice))
        if len(choice.options) == 1:
            return choice.options[0]
        chances = weigh(race, choice, self.weights)
        self.has_acted = True
        is_a_roll = (
            choice.purpose not in (ChoiceKind.CALL, ChoiceKind.LANE)
            and race.phase is not Phase.START
        )
        if is_a_roll and self.expected is None:
            self.expected = max(chances.values())
        return best(chances)

    def watch(self, steps):
        """Passes a turn through. A boundary before pressing on is in the middle of an action."""
        answer, rested = None, False
        try:
            while True:
                asked = steps.send(answer)
                pressing = type(asked) is Choice and asked.purpose == ChoiceKind.PRESS_ON
                if rested and self.has_acted and not pressing:
                    self.note(self.between_actions)
                rested = asked is ACTION_BOUNDARY
                if rested and self.has_acted:
                    self.between_actions = self.race.copy()
                answer = yield asked
        except StopIteration:
            return

    def note(self, race):
        if race.decided or (not race.on_road and self.me.who not in race.pack):
            return
        me, pack = race.cars[self.me.who], imagine(race)
        traits, dangers = features.traits(race, me), features.lane_dangers(race)
        sides = tuple(race.cars[who].side for who in race.pack)
        for spot, snapshot in enumerate(pack):
            car = race.cars[snapshot.who]
            self.rows.append(
                traits[car.who]
                + features.place(sides, spot, snapshot.progress)
                + features.dice_holdings(race, car, car.dice)
                + features.holdings(race, car, snapshot, dangers)
                + (car is me, car is me or not car.is_rival(me))
            )
        self.sizes.append(len(pack))
        self.luck.append(self.settle(lambda: self.value_of(race, me, pack)))

    def value_of(self, race, me, pack):
        return value.Evaluator(race, me, self.weights).curve(pack)[me.dice]

    def settle(self, result):
        luck = 0.0 if self.expected is None else result() - self.expected
        self.expected, self.has_acted = None, False
        return luck


@dataclass
class Positions:
    """A row for each car of each position. `ending` is the result after a game's last, or NaN."""

    rows: np.ndarray
    sizes: np.ndarray
    luck: np.ndarray
    ending: np.ndarray

    @staticmethod
    def joined(parts):
        names = [each.name for each in fields(Positions)]
        return Positions(*(np.concatenate([getattr(p, name) for p in parts]) for name in names))


def play(job):
    """Plays some seeds. With no weights yet, the NPC rules take the ace's seat."""
    kind, seeds, weights = job
    parts, wins = [], 0
    for seed in seeds:
        random = Random(seed)
        mode, race = any_chase(random) if kind == "road" else any_race(random)
        side = race.cars[random.choice((race.pack[0], race.pack[-1]))].side
        me = race.cars[random.choice([who for who in race.pack if race.cars[who].side is side])]
        recorder, playout, turn = Recorder(race, me, weights), Playout(race), 0
        while (result := mode.result(race)) is None and (side or me.who in race.pack):
            if turn:
                recorder.note(race)
            steps, seats = recorder.watch(mode.turn(race)), {me.who: recorder.drive}
            run_steps(steps, playout, f"{seed}/{turn}/", seats, npc.drive)
            turn += 1
        won = bool(result) and any(each.won and each.who == me.who for each in result.standings)
        wins += won
        if recorder.sizes:
            ending = np.full(len(recorder.sizes), np.nan)
            ending[-1] = won - recorder.settle(lambda won=won: won)
            rows = np.array(recorder.rows, np.float16)
            parts.append(Positions(rows, np.array(recorder.sizes), np.array(recorder.luck), ending))
    return Positions.joined(parts), wins


# Learning


class Trainer:
    """The own and other networks of one mode, as in `value.py`, trained by Adam."""

    def __init__(self, networks, random):
        self.weights = []
        for network in networks:
            if network:
                first = np.hstack([network.traits, network.place]).T
                second = np.array(network.prices).T
            else:
                first = random.normal(0, 0.15, (TRAITS + PLACE, UNITS))
                second = random.normal(0, 0.05, (UNITS + 1, 1 + HOLDINGS))
            self.weights += [first.astype(np.float32), second.astype(np.float32)]
        self.random, self.steps = random, 0
        self.means = [np.zeros_like(each) for each in self.weights]
        self.squares = [np.zeros_like(each) for each in self.weights]

    def networks(self):
        def table(matrix):
            return tuple(map(tuple, matrix.T.astype(float).round(3).tolist()))

        pairs = (self.weights[:2], self.weights[2:])
        return [value.Network(table(a[:TRAITS]), table(a[TRAITS:]), table(b)) for a, b in pairs]

    def chances(self, rows, sizes, targets=None):
        """Each position's chance of winning, and with targets the gradients of its log loss."""
        rows = rows.astype(np.float32)
        starts, ours = np.cumsum(sizes) - sizes, rows[:, -1]
        scores, layers = np.empty(len(rows), np.float32), []
        for index, chosen in ((0, rows[:, -2] == 1), (2, rows[:, -2] == 0)):
            first, second = self.weights[index : index + 2]
            inputs, held = np.hsplit(rows[chosen, :-2], [TRAITS + PLACE])
            units = np.maximum(inputs @ first, 0)
            out = units @ second[:-1] + second[-1]
            grown = np.exp(np.minimum(out[:, 1:], 30))
            scores[chosen] = out[:, 0] + np.einsum("ij,ij->i", np.log1p(grown), held)
            layers.append((chosen, inputs, units, second, held * grown / (1 + grown)))
        masses = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes)) + 1e-20
        allies = np.add.reduceat(masses * ours, starts)
        rivals = np.add.reduceat(masses * (1 - ours), starts)
        chances = allies / (allies + rivals)
        if targets is None:
            return chances
        shares = masses / np.where(ours, np.repeat(allies, sizes), -np.repeat(rivals, sizes))
        errors = (shares * np.repeat(chances - targets, sizes) / len(sizes)).astype(np.float32)
        gradients = []
        for chosen, inputs, units, second, slopes in layers:
            error = errors[chosen, None]
            out = np.hstack([error, error * slopes])
            back = (out @ second[:-1].T) * (units > 0)
            gradients += [inputs.T @ back, np.vstack([units.T @ out, out.sum(0)])]
        return gradients

    def study(self, positions, rate):
        """One pass through the positions, in a random order."""
        sizes = positions.sizes
        starts = np.cumsum(sizes) - sizes

        def batch(chosen):
            counts = sizes[chosen]
            offsets = np.repeat(starts[chosen] - (np.cumsum(counts) - counts), counts)
            return positions.rows[offsets + np.arange(len(offsets))], counts

        every, batches = np.arange(len(sizes)), len(sizes) // 512 + 1
        values = np.concatenate([self.chances(*batch(c)) for c in np.array_split(every, batches)])
        targets = targets_for(positions, values.tolist())
        for chosen in np.array_split(self.random.permutation(every), batches):
            self.step(self.chances(*batch(chosen), targets[chosen]), rate)

    def step(self, gradients, rate):
        self.steps += 1
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        moments = zip(self.weights, gradients, self.means, self.squares, strict=True)
        for weights, gradient, mean, square in moments:
            gradient += 2e-5 * weights
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)


def centred(luck, values):
    """Luck must average nothing, but the ace often does better than its short look-ahead said."""
    luck, band_before = luck.copy(), np.roll(np.array(values) * 10, 1).astype(int)
    for band in range(11):
        if (chosen := (band_before == band) & (luck != 0)).any():
            luck[chosen] -= luck[chosen].mean()
    return luck


def targets_for(positions, values):
    targets, luck = positions.ending.tolist(), centred(positions.luck, values).tolist()
    for now in reversed(np.flatnonzero(np.isnan(positions.ending)).tolist()):
        later = now + 1
        targets[now] = TRACE * targets[later] + (1 - TRACE) * values[later] - luck[later]
    return np.array(targets, np.float32)


def write(weights):
    lines = ['"""The ace\'s networks, as `tools/fit_race_ace.py` wrote them. See `value.py`."""']
    for name, network in vars(weights).items():
        text = " | ".join(
            "; ".join(" ".join(str(round(n * 1000)) for n in row) for row in table)
            for table in vars(network).values()
        )
        lines += [
            "",
            f'{name.upper()} = """',
            *textwrap.wrap(text, 100, break_on_hyphens=False),
            '"""',
        ]
    draft = WEIGHTS.with_suffix(".tmp")
    draft.write_text("\n".join(lines) + "\n")
    draft.replace(WEIGHTS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--games", type=int, default=1500, help="races in a round")
    parser.add_argument("--kinds", nargs="+", choices=("race", "road"), default=["race", "road"])
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--memory", type=int, default=10, help="rounds whose games are kept")
    parser.add_argument("--seed", type=int, default=0, help="change it to carry on with new games")
    parser.add_argument("--afresh", action="store_true", help="ignore the present weights")
    options = parser.parse_args()
    weights = value.Networks(None, None, None, None) if options.afresh else value.fitted()
    random, began = np.random.default_rng(options.seed), time.monotonic()
    trainers = {
        kind: Trainer([getattr(weights, f"{kind}_{role}") for role in ("own", "other")], random)
        for kind in options.kinds
    }
    kept = {kind: [] for kind in trainers}
    with Pool(options.jobs) as pool:
        for number in range(options.rounds):
            first = FIRST_SEED * (1 + options.seed) + number * options.games
            player = None if options.afresh and not number else weights
            for kind, trainer in trainers.items():
                seeds = range(first, first + options.games // (3 if kind == "road" else 1))
                jobs = [(kind, seeds[n :: options.jobs], player) for n in range(options.jobs)]
                parts, wins = zip(*pool.map(play, jobs), strict=True)
                kept[kind] = [*kept[kind], Positions.joined(parts)][-options.memory :]
                positions = Positions.joined(kept[kind])
                rate = 0.01 if options.afresh and number < 3 else 0.003
                for slowing in (1, 1, 1, 0.5, 0.15) if len(kept[kind]) < 4 else (1, 0.15):
                    trainer.study(positions, rate * slowing)
                own, other = trainer.networks()
                weights = replace(weights, **{f"{kind}_own": own, f"{kind}_other": other})
                seconds, share = time.monotonic() - began, sum(wins) / len(seeds)
                print(f"Round {number + 1}, {kind}: won {share:.1%}; {seconds:.0f} s", flush=True)
                if player is None:
                    kept[kind] = []
            write(weights)


if __name__ == "__main__":
    main()
