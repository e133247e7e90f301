"""The chance that each of the pursued gets away, and so that each side wins."""

from collections.abc import Iterable
from functools import cache
from math import exp, fsum, log
from operator import mul

from racetui.engine.lineup import Side
from racetui.games.staged.ai.ace import weights
from racetui.games.staged.ai.ace.features import features
from racetui.games.staged.rules.exchanges import ending
from racetui.games.staged.state import Chase, Runner, Status


@cache
def _network() -> list[list[tuple[float, list[float]]]]:
    """Each layer's units, as a bias and a weight for each input."""
    numbers = iter([int(each) / weights.SCALE for each in weights.WEIGHTS.split()])
    return [
        [(next(numbers), [next(numbers) for _ in range(inputs)]) for _ in range(units)]
        for inputs, units in zip(weights.SIZES, weights.SIZES[1:], strict=False)
    ]


def escape_chance(chase: Chase, runner: Runner) -> float:
    """The estimate for one of the pursued, if everyone plays on by the NPC's tactics."""
    if not runner.running:
        return float(runner.status is Status.ESCAPED)
    if ending(chase):
        return 1.0
    signals = [float(each) for each in features(chase, runner)]
    for layer in _network():
        sums = [bias + fsum(map(mul, weights, signals)) for bias, weights in layer]
        signals = [each if each > 0 else 0.0 for each in sums]
    return _from_log_odds(sums[0])


def escape_chances(chase: Chase) -> dict[str, float]:
    return {
        who: escape_chance(chase, runner)
        for who, runner in chase.runners.items()
        if runner.side is Side.PURSUED and runner.status is not Status.REMOVED
    }


def win_chance(escapes: Iterable[float], side: Side) -> float:
    """S14: the pursued win if half get away. Their fates are taken to be independent."""
    exactly = [1.0]
    for chance in escapes:
        pairs = zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        exactly = [same * (1 - chance) + one_fewer * chance for same, one_fewer in pairs]
    pursued_win = min(fsum(exactly[len(exactly) // 2 :]), 1.0)
    return pursued_win if side is Side.PURSUED else 1 - pursued_win


def with_good_play(chance: float, runner: Runner) -> float:
    """A side's chance, corrected because the ace plays this runner better than the NPC would."""
    if not runner.running or not 1e-9 < chance < 1 - 1e-9:
        return chance
    slope, edge = weights.GOOD_PLAY
    return _from_log_odds(slope * log(chance / (1 - chance)) + edge)


def _from_log_odds(log_odds: float) -> float:
    return 1 / (1 + exp(-min(max(log_odds, -12.0), 12.0)))
