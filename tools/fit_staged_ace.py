"""Fits the staged chase's ace, and rewrites games/staged/ai/ace/weights.py. Needs numpy.

    python -m tools.fit_staged_ace network [--games N]
    python -m tools.fit_staged_ace good-play [--games N]

`network` fits the chance that one of the pursued gets away, by temporal differences, to games of
NPCs who now and then stray at random. `good-play` then fits what it is worth to have the ace in a
seat. Both play mostly on made-up maps, so that the ace does not learn the shipped ones by heart.
"""

import argparse
import re
import textwrap
from array import array
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.staged_maps import made_up, staged_tracks
from racetui.engine.lineup import Side
from racetui.engine.questions import ACTION_BOUNDARY
from racetui.engine.simulation import play_out
from racetui.games.staged.ai import npc
from racetui.games.staged.ai.ace import driver as ace
from racetui.games.staged.ai.ace import weights as fitted
from racetui.games.staged.ai.ace.escape_chance import escape_chances, win_chance
from racetui.games.staged.ai.ace.features import features
from racetui.games.staged.mode import StagedMode
from racetui.games.staged.rules.exchanges import ending, winner
from racetui.games.staged.rules.moves import Act
from racetui.games.staged.state import Status
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

FITTED = Path(fitted.__file__)
HIDDEN = (40, 16)
SCALE = 1000
AT_RANDOM = 0.08
AT_RANDOM_IN_A_FIGHT = 0.3
"""Staying to meddle is what an NPC does least, so it is what most needs trying."""
LOOK_BACK = 0.9
"""How much of a later estimate an earlier one is fitted to, step by step."""
EPOCHS = 30

TEMPLATE = '''"""The ace's fitted numbers. Written by tools/fit_staged_ace.py."""

GOOD_PLAY = (1.0, 0.0)
"""The slope and the shift of a side's log odds when the ace plays one of its runners."""

SIZES = {sizes}
SCALE = {scale}
WEIGHTS = """
{weights}
"""
"""Layer by layer and unit by unit: a bias and then each input's weight, times SCALE."""
'''


class Watched(StagedMode):
    """Shows the state to `watch` at every rest."""

    def __init__(self, watch):
        self.watch = watch

    def turn(self, state):
        steps, answer = super().turn(state), None
        try:
            while True:
                asked = steps.send(answer)
                if asked is ACTION_BOUNDARY and not ending(state):
                    self.watch(state)
                answer = yield asked
        except StopIteration:
            return


def setups(games):
    """A seed and a setup for each game: one in three shipped, the rest made up."""
    shipped = [prepare(Library(), Request(track)).setup for track in staged_tracks()]
    for seed in range(games):
        if seed % 12 < 4:
            yield seed, shipped[seed // 12 % len(shipped)]
        else:
            if seed % 4 == 0:
                setup = made_up(seed)
            yield seed, setup


def gather(games):
    """Every position's features, runner by runner, and three things about each.

    They are how many positions follow it, whether the runner escaped in the end, and whether
    someone strayed from the NPC's move on the way to the next.
    """
    rows, labels = array("f"), []
    random, seen, strayed = Random("fit"), {}, {}

    def wayward(chase, choice):
        usual, runner = (yield from npc.drive(chase, choice)), chase.runners[choice.who]
        in_a_fight = runner.completed and chase.beside(runner, allies=False)
        if random.random() >= (AT_RANDOM_IN_A_FIGHT if in_a_fight else AT_RANDOM):
            return usual
        options = [option for option in choice.options if not option.startswith(Act.RUN_ON)]
        option = options[int(random.random() * len(options))]
        for each in chase.running(Side.PURSUED) if option != usual else ():
            strayed[each.who, len(seen[each.who]) - 1] = True
        return option

    def watch(chase):
        for runner in chase.running(Side.PURSUED):
            seen.setdefault(runner.who, []).append(features(chase, runner))

    mode = Watched(watch)
    for seed, setup in setups(games):
        seen.clear()
        strayed.clear()
        end = play_out(mode, mode.start(setup), seed, {}, wayward).state
        for who, positions in seen.items():
            escaped = end.runners[who].status is Status.ESCAPED
            for index, position in enumerate(positions):
                rows.extend(position)
                labels.append((len(positions) - 1 - index, escaped, (who, index) in strayed))
    return np.frombuffer(rows, "f").reshape(len(labels), -1), *np.array(labels).T


def forward(layers, inputs):
    signals = [inputs]
    for weights in layers:
        sums = signals[-1] @ weights[1:] + weights[0]
        signals.append(np.maximum(sums, 0))
    return signals[:-1], 1 / (1 + np.exp(-np.clip(sums[:, 0], -12, 12)))


def gradients(layers, inputs, targets):
    signals, chances = forward(layers, inputs)
    error, found = (chances - targets)[:, None] / len(inputs), []
    for weights, signal in zip(reversed(layers), reversed(signals), strict=True):
        found.append(np.vstack([error.sum(0), signal.T @ error]))
        error = error @ weights[1:].T * (signal > 0)
    return found[::-1]


def fit_network(games):
    rows, to_go, escaped, strayed = gather(games)
    random, sizes = np.random.default_rng(1), (rows.shape[1], *HIDDEN, 1)
    shapes = [(inputs + 1, units) for inputs, units in pairwise(sizes)]
    layers = [random.normal(0, shape[0] ** -0.5, shape).astype("f") for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in layers] for _ in range(2))
    by_distance = [np.flatnonzero(to_go == left) for left in range(1, to_go.max() + 1)]
    targets, faithful = escaped.astype("f"), np.flatnonzero(strayed == 0)
    for epoch in range(EPOCHS):
        rate = 0.003 * (1 - epoch / EPOCHS) ** 2 + 0.00005
        for batch in np.array_split(random.permutation(faithful), len(faithful) // 512):
            slopes = gradients(layers, rows[batch], targets[batch])
            for weights, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.005 * (slope**2 - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.01 * weights)
        chances = forward(layers, rows)[1]
        for now in by_distance:
            # What follows a stray move says nothing of how the NPC would have fared.
            trust = LOOK_BACK * (1 - strayed[now + 1])
            targets[now] = trust * targets[now + 1] + (1 - trust) * chances[now + 1]
        print(f"epoch {epoch}: Brier score {np.mean((chances - escaped) ** 2):.4f}", flush=True)
    numbers = " ".join(str(round(float(n) * SCALE)) for each in layers for n in each.T.flat)
    weights = textwrap.fill(numbers, 100, break_on_hyphens=False)
    FITTED.write_text(TEMPLATE.format(sizes=sizes, scale=SCALE, weights=weights))


def fit_good_play(games):
    log_odds, won, random = [], [], Random("good play")
    for seed, setup in setups(games):
        seat = setup.entrants[int(random.random() * len(setup.entrants))]

        def watch(chase, seat=seat):
            chance = win_chance(escape_chances(chase).values(), seat.side)
            if chase.runners[seat.who].running and 0.001 < chance < 0.999:
                log_odds.append(np.log(chance / (1 - chance)))

        mode = Watched(watch)
        end = play_out(mode, mode.start(setup), seed, {seat.who: ace.drive}, npc.drive).state
        won += [winner(end) is seat.side] * (len(log_odds) - len(won))
    inputs, line = np.column_stack([log_odds, np.ones(len(won))]), np.array([1.0, 0.0])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ line))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        line += np.linalg.solve(curvature, inputs.T @ (won - chances))
    found = f"GOOD_PLAY = ({line[0]:.3f}, {line[1]:.3f})"
    FITTED.write_text(re.sub("GOOD_PLAY = .*", found, FITTED.read_text()))
    print(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["network", "good-play"])
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    if asked.part == "network":
        fit_network(asked.games or 24_000)
    else:
        fit_good_play(asked.games or 600)
