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


@dataclass(slots=True)
class Review:
    """The ace's opinion of one runner's game. Each item of either list takes a little while."""

    game: Game
    who: str

    def chances(self) -> Iterator[float | None]:
        """The chance that the runner wins, at each charted moment."""
        for point in charted(self.game.journal):
            if point.result:
                winners = [each.who for each in point.result.standings if each.won]
                yield float(self.who in winners)
            else:
                yield self.game.mode.chance(point.state, self.who)

    def blunders(self) -> Iterator[Blunder | None]:
        """A verdict on each decision that a person made for the runner: None if it was sound."""
        for index, entry in enumerate(self.game.journal.entries):
            if isinstance(entry, Chosen) and entry.by == HUMAN and entry.who == self.who:
                yield _judge(self.game.fork_at(index), entry)


def _judge(then: Game, entry: Chosen) -> Blunder | None:
    choice = next((each.choice for each in then.choices if each.key == entry.key), None)
    advice = choice and not then.dropped and then.mode.advise(then.state, choice)
    if not choice or not advice or entry.option not in advice.chances:
        return None
    cost = advice.chances[advice.option] - advice.chances[entry.option]
    better = then.mode.label(then.state, choice, advice.option)
    return Blunder(then.turn, entry.label, better, cost) if cost >= NOTICEABLE else None
