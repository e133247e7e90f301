"""Looking back over a game: who stood where, who was lucky, and which decisions cost most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from racetui.engine.drivers import HUMAN
from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Chosen, Entry, Journal, Rolled

NOTICEABLE = 0.01
"""The least loss of winning chance that counts as a blunder."""

UNLUCKY = 1.0
"""The least shortfall of successes, or a rival's surplus, for which a roll is blamed."""

SETBACK = 0.05
"""The least loss of winning chance in a turn for which a roll is blamed."""

ASSUMPTION = "Chances assume that rivals obey the NPC rules and you play as the ace does."


@dataclass(slots=True)
class Blunder:
    """A person's decision that the ace rates `cost` lower than its own.

    `roll` names the roll that it was for, such as "Dodge against Wasp", if there was one.
    """

    turn: int
    played: str
    better: str
    cost: float
    roll: str = ""


@dataclass(slots=True)
class BadRoll:
    """The worst roll of a turn in which the chance of winning fell by `cost`, blunders aside."""

    turn: int
    roll: str
    result: str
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
                yield self._judge(index, entry)

    def worst_roll(
        self, chances: Sequence[float | None], blunders: Sequence[Blunder]
    ) -> BadRoll | None:
        """The roll behind the greatest setback that dice caused, given the other two lists."""
        turns = [point.turn for point in charted(self.game.journal)]
        setbacks = [
            (before - after - sum(each.cost for each in blunders if each.turn == turn), turn)
            for turn, (before, after) in zip(turns, pairwise(chances), strict=False)
            if before is not None and after is not None
        ]
        for cost, turn in sorted(setbacks, reverse=True):
            if cost >= SETBACK and (roll := self._worst_in(turn, cost)):
                return roll
        return None

    def _worst_in(self, turn: int, cost: float) -> BadRoll | None:
        entries = self.game.journal.entries
        start = next(
            index
            for index, each in enumerate(entries)
            if isinstance(each, Checkpoint) and each.turn == turn
        )
        worst, misfortune = None, UNLUCKY
        for index, roll in _rolls_after(entries, start):
            rival, is_own = _rival_in(entries, index), roll.who == self.who
            harm = -roll.luck if is_own else roll.luck
            if (is_own or rival == self.who) and harm >= misfortune:
                name = f"your {self._name(index)}"
                if not is_own:
                    name = f"{self.game.name_of(roll.who)}'s {roll.purpose}"
                dice = sum(count for count, _ in roll.groups)
                result = f"{roll.summary} from {dice} {'die' if dice == 1 else 'dice'}"
                worst, misfortune = BadRoll(turn, name, result, cost), harm
        return worst

    def _judge(self, index: int, entry: Chosen) -> Blunder | None:
        then = self.game.fork_at(index)
        choice = next((each.choice for each in then.choices if each.key == entry.key), None)
        advice = choice and not then.dropped and then.mode.advise(then.state, choice)
        if not choice or not advice or entry.option not in advice.chances:
            return None
        cost = advice.chances[advice.option] - advice.chances[entry.option]
        if cost < NOTICEABLE:
            return None
        better = then.mode.label(then.state, choice, advice.option)
        is_plan = bool(then.prompt(entry.key).parts)
        rolls = (
            self._name(at)
            for at, roll in _rolls_after(self.game.journal.entries, index)
            if roll.who == self.who and (is_plan or roll.action == entry.action)
        )
        return Blunder(then.turn, entry.label, better, cost, next(rolls, ""))

    def _name(self, index: int) -> str:
        """The roll at this place in the journal, and whom it was against."""
        entries = self.game.journal.entries
        roll, rival = entries[index], _rival_in(entries, index)
        assert isinstance(roll, Rolled)
        return f"{roll.purpose} against {self.game.name_of(rival)}" if rival else roll.purpose


def _rolls_after(entries: Sequence[Entry], start: int) -> Iterator[tuple[int, Rolled]]:
    """The rest of a turn's rolls for successes, each with its index."""
    for index in range(start + 1, len(entries)):
        entry = entries[index]
        if isinstance(entry, Checkpoint):
            return
        if isinstance(entry, Rolled) and not entry.under and (entry.luck or _counts(entry)):
            yield index, entry


def _counts(roll: Rolled) -> bool:
    """Whether a roll's dice succeed or fail, unlike those of a roll on a table."""
    return any(die.tone in ("hit", "miss") for die in roll.dice)


def _rival_in(entries: Sequence[Entry], index: int) -> str:
    """The other side of a roll: the runner that the action's next event pairs with its roller."""
    roll = entries[index]
    assert isinstance(roll, Rolled)
    for entry in entries[index:]:
        if isinstance(entry, Checkpoint) or entry.action != roll.action:
            break
        for beat in entry.beats:
            pair = (beat.event.who, beat.event.other)
            if beat.action == roll.action and all(pair) and roll.who in pair:
                return pair[1] if pair[0] == roll.who else pair[0]
    return ""
