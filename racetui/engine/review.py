"""Looking back over a game: who stood where, who was lucky, and which decisions cost most."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from math import sqrt

from racetui.engine import seeded
from racetui.engine.drivers import ACE, HUMAN
from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Chosen, Corrected, Entry, Journal, Rolled
from racetui.engine.pools import Pool, Throw
from racetui.engine.prompts import percent

NOTICEABLE = 0.01
"""The least loss of winning chance that counts as a blunder."""

MOST_BLUNDERS = 3

SETBACK = 0.05
"""The least loss of winning chance for which a turn, or a roll in it, is named."""

NO_BLUNDER = "The coach found no mistakes in your decisions."
ASSUMPTION = "Chances assume that rivals obey the NPC rules and you play as the ace does."


@dataclass(slots=True)
class Blunder:
    """A person's decision that left a `chance` of winning, where the ace's would leave the `best`.

    `roll` names the roll that it was for, such as "Dodge against Wasp", if there was one.
    """

    turn: int
    played: str
    better: str
    chance: float
    best: float
    roll: str = ""

    @property
    def cost(self) -> float:
        return self.best - self.chance

    def in_words(self, turn_word: str) -> str:
        about = ", ".join(filter(None, [f"{turn_word} {self.turn}", self.roll]))
        return f"{about}: {self.played} ({percent(self.best)} to {percent(self.chance)})."


@dataclass(slots=True)
class BadRoll:
    """A roll that fell `luck` successes from its average, to the runner's harm.

    `otherwise` is the runner's chance of winning after the turn, had it been an average roll.
    """

    name: str
    luck: float
    otherwise: float


@dataclass(slots=True)
class Setback:
    """A turn over which the chance of winning fell, and the unlucky roll in it that cost most."""

    turn: int
    before: float
    after: float
    roll: BadRoll | None = None

    @property
    def cost(self) -> float:
        return self.before - self.after

    def in_words(self, turn_word: str) -> str:
        fall = f"{turn_word} {self.turn} in all, {percent(self.before)} to {percent(self.after)}."
        if self.roll is None:
            return f"{fall} No single unlucky roll explains it."
        size = f"{round(abs(self.roll.luck), 1):g}"
        luck = f"{size} {'success' if size == '1' else 'successes'}"
        return (
            f"{fall} {self.roll.name} was {luck} {'over' if self.roll.luck > 0 else 'under'} "
            f"average; an average roll leaves you {percent(self.roll.otherwise)}."
        )


def costliest(blunders: Iterable[Blunder | None]) -> list[Blunder]:
    """The few blunders that a review names, worst first."""
    return sorted(filter(None, blunders), key=lambda each: -each.cost)[:MOST_BLUNDERS]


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
        return map(self._chance_at, charted(self.game.journal))

    def blunders(self) -> Iterator[Blunder | None]:
        """A verdict on each decision that a person made for the runner: None if it was sound."""
        for index, entry in enumerate(self.game.journal.entries):
            if isinstance(entry, Chosen) and entry.by == HUMAN and entry.who == self.who:
                yield self._judge(index, entry)

    def setback(self, chances: Sequence[float | None]) -> Setback | None:
        """The turn with the greatest fall in these `chances`, if any fall is worth naming."""
        turns = [point.turn for point in charted(self.game.journal)]
        falls = [
            Setback(turn, before, after)
            for turn, (before, after) in zip(turns, pairwise(chances), strict=False)
            if before is not None and after is not None and before - after >= SETBACK
        ]
        worst = max(falls, key=lambda each: each.cost, default=None)
        if worst:
            rolls = self._bad_rolls(worst.turn)
            costly = [each for each in rolls if each.otherwise - worst.after >= SETBACK]
            worst.roll = max(costly, key=lambda each: each.otherwise, default=None)
        return worst

    def _chance_at(self, point: Checkpoint) -> float | None:
        if point.result:
            return float(any(each.won and each.who == self.who for each in point.result.standings))
        return self.game.mode.chance(point.state, self.who)

    def _bad_rolls(self, turn: int) -> Iterator[BadRoll]:
        """The runner's rolls in a turn that were well under average, and its rivals' well over."""
        entries = self.game.journal.entries
        start = next(
            index
            for index, each in enumerate(entries)
            if isinstance(each, Checkpoint) and each.turn == turn
        )
        for index, roll in _rolls_after(entries, start):
            if roll.who == self.who:
                name, harm = f"Your {self._name(index)}", -roll.luck
            elif _rival_in(entries, index) == self.who:
                name, harm = f"{self.game.name_of(roll.who)}'s {roll.purpose}", roll.luck
            else:
                continue
            if harm >= _usual_spread(roll) and (otherwise := self._if_average(index, roll)):
                yield BadRoll(name, roll.luck, otherwise)

    def _if_average(self, index: int, roll: Rolled) -> float | None:
        """The chance of winning once the turn is played again with an average roll at `index`.

        Later answers stay as they were where they still fit, and the ace makes a person's new
        choices. None if the turn cannot be played again.
        """
        following = self.game.journal.entries[index + 1 :]
        rest = list(takewhile(lambda each: not isinstance(each, Checkpoint), following))
        then = self.game.fork_at(index)
        turn = then.turn
        if then.dropped or any(isinstance(each, Corrected) for each in rest):
            return None
        asked = next((each for each in then.rolls if each.key == roll.key), None)
        if asked is None:
            return None
        then.reseat(dict.fromkeys(then.people, ACE))
        then.roll(asked, _average_throw(asked.roll.pool, roll.luck))
        answers = {each.key: each for each in rest if isinstance(each, Rolled | Chosen)}
        while then.turn == turn and not then.result:
            _answer_again(then, answers)
        return self._chance_at(then.journal.checkpoints()[-1])

    def _judge(self, index: int, entry: Chosen) -> Blunder | None:
        then = self.game.fork_at(index)
        choice = next((each.choice for each in then.choices if each.key == entry.key), None)
        advice = choice and not then.dropped and then.mode.advise(then.state, choice)
        if not choice or not advice or entry.option not in advice.chances:
            return None
        chance, best = advice.chances[entry.option], advice.chances[advice.option]
        if best - chance < NOTICEABLE:
            return None
        better = then.mode.label(then.state, choice, advice.option)
        rolls = (
            self._name(at)
            for at, roll in _rolls_after(self.game.journal.entries, index)
            if roll.who == self.who and roll.action == entry.action
        )
        return Blunder(then.turn, entry.label, better, chance, best, next(rolls, ""))

    def _name(self, index: int) -> str:
        """The roll at this place in the journal, and whom it was against."""
        entries = self.game.journal.entries
        roll, rival = entries[index], _rival_in(entries, index)
        assert isinstance(roll, Rolled)
        return f"{roll.purpose} against {self.game.name_of(rival)}" if rival else roll.purpose


def _usual_spread(roll: Rolled) -> float:
    """The standard deviation of so many even dice, and at least one success."""
    return max(sqrt(sum(count for count, _ in roll.groups)) / 2, 1.0)


def _average_throw(pool: Pool, actual_luck: float) -> Throw:
    """The nearest to average of many throws. Of two as near, the one more like the actual roll."""
    thrown = (tuple(seeded.throw(f"average/{number}", pool)) for number in range(50))

    def distance(throw: Throw) -> tuple[float, float]:
        luck = pool.luck(throw.outcome)
        return round(abs(luck), 3), abs(luck - actual_luck)

    return min((Throw(pool.read(faces), faces) for faces in thrown), key=distance)


def _answer_again(game: Game, answers: Mapping[str, Rolled | Chosen]) -> None:
    """Moves a game with no people on by one step, with an earlier answer if one fits."""
    if game.rolls:
        asked = game.rolls[0]
        was, pool = answers.get(asked.key), asked.roll.pool
        if isinstance(was, Rolled) and was.groups == pool.groups and pool.allows(was.outcome):
            game.roll(asked, Throw(was.outcome))
        else:
            game.roll(asked)
        return
    was = answers.get(game.choices[0].key)
    if isinstance(was, Chosen) and was.option in game.choices[0].choice.options:
        game.choose(was.option)
    else:
        game.step()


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
