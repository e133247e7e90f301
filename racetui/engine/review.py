"""Looking back over a game: who stood where, who was lucky, and which decisions cost most."""

from collections.abc import Iterator
from dataclasses import dataclass

from racetui.engine.drivers import HUMAN
from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Chosen, Journal, Rolled

NOTICEABLE = 0.01
"""The least loss of winning chance that counts as a blunder."""


@dataclass(slots=True)
class Blunder:
    """A person's decision that the ace rates `cost` lower than its own."""

    turn: int
    played: str
    better: str
    cost: float


def charted(journal: Journal) -> list[Checkpoint]:
    """The moments that charts show: the start, and the end of each turn since."""
    checkpoints = journal.checkpoints()
    return checkpoints[1:] or checkpoints


def levels(journal: Journal) -> dict[str, list[int | None]]:
    """Each runner's level at each charted moment, or None while it is out or yet to join."""
    moments = [{each.who: each for each in point.view.standings()} for point in charted(journal)]
    return {
        who: [now[who].level if who in now and not now[who].out else None for now in moments]
        for who in moments[-1]
    }


def luck(journal: Journal) -> dict[str, float]:
    """How many successes each runner rolled above what its dice should give."""
    totals: dict[str, float] = {}
    for entry in journal.entries:
        if isinstance(entry, Rolled) and not entry.under:
            totals[entry.who] = totals.get(entry.who, 0.0) + entry.luck
    return totals


def chances(game: Game, who: str) -> Iterator[float | None]:
    """The ace's estimate that `who` wins, at each charted moment. Each takes a little while."""
    for point in charted(game.journal):
        if point.result:
            yield float(any(each.won and each.who == who for each in point.result.standings))
        else:
            yield game.mode.chance(point.state, who)


def blunders(game: Game, who: str) -> Iterator[Blunder | None]:
    """The ace's verdict on each decision that a person made for `who`: None if it was sound."""
    for index, entry in enumerate(game.journal.entries):
        if isinstance(entry, Chosen) and entry.by == HUMAN and entry.who == who:
            yield _judge(game.fork_at(index), entry)


def _judge(then: Game, entry: Chosen) -> Blunder | None:
    choice = next((each.choice for each in then.choices if each.key == entry.key), None)
    advice = choice and not then.dropped and then.mode.advise(then.state, choice)
    if not choice or not advice or entry.option not in advice.chances:
        return None
    cost = advice.chances[advice.option] - advice.chances[entry.option]
    better = then.mode.label(then.state, choice, advice.option)
    return Blunder(then.turn, entry.label, better, cost) if cost >= NOTICEABLE else None
