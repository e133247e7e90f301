"""The game loop: it gets answers to the rules' questions, and journals them."""

from collections.abc import Mapping

from racetui.engine import seeded
from racetui.engine.corrections import Correction
from racetui.engine.deliberation import Deliberation
from racetui.engine.drivers import HUMAN, NPC, IllegalAnswerError, check_legal, drivers_of
from racetui.engine.journal import (
    PROGRAM,
    Checkpoint,
    Chosen,
    Corrected,
    Entry,
    Journal,
    LoggedReason,
    Marked,
    Record,
    Redone,
    Reseated,
    Rolled,
    Rollers,
    Seating,
    Sink,
    Undone,
)
from racetui.engine.mode import AnyMode, Drivers
from racetui.engine.pools import ImpossibleRollError, Throw
from racetui.engine.prompts import Prompt
from racetui.engine.questions import TABLE, Choice, Option
from racetui.engine.replaying import replay_turn
from racetui.engine.state import Setup, State
from racetui.engine.turn import OpenChoice, OpenRoll, Turn
from racetui.engine.views import Result, View, share

UNDO_MARK = "undo"
HINT_MARK = "hint"

ROLLERS_IN_WORDS = {
    Rollers.PROGRAM: "The program rolls everything",
    Rollers.OWN: "People roll their own dice",
    Rollers.ALL: "People roll everything",
}


class Game:
    """One game of any mode.

    Call `run`. Then either the game has a `result`, or people owe `rolls`, or a person must make
    the `choice`. Every change is a record, which goes to the journal and to the `sink`.
    """

    def __init__(
        self,
        mode: AnyMode,
        setup: Setup,
        seed: int,
        origin: Seating | Journal,
        sink: Sink | None = None,
        custom_drivers: Drivers | None = None,
    ) -> None:
        """Starts a game with a seating, or carries on from the end of a journal."""
        self.mode = mode
        self.setup = setup
        self.seed = seed
        self.sink = sink
        self.drivers = drivers_of(mode, custom_drivers)
        self.dropped = 0
        """How many entries were taken back because they do not fit the rules."""
        self.revision = 0
        """How often undo, redo or a correction has changed the position under an open question."""
        self._deliberation: Deliberation | None = None
        self._turn: Turn
        self.seating: Seating
        if isinstance(origin, Journal):
            self.journal = origin
            self._find_position()
        else:
            self.journal = Journal()
            self.seating = origin
            self._begin_turn(0, mode.start(setup), None)

    # Where the game stands

    @property
    def state(self) -> State:
        return self._turn.state

    @property
    def view(self) -> View:
        return self.mode.view(self.state)

    @property
    def turn(self) -> int:
        return self._turn.number

    @property
    def action(self) -> int:
        """How many action boundaries this turn has passed."""
        return self._turn.action

    @property
    def result(self) -> Result | None:
        return self.journal.result

    @property
    def choice(self) -> Choice | None:
        """The first open choice, whoever is to make it."""
        return self.choices[0].choice if self.choices else None

    @property
    def choices(self) -> list[OpenChoice]:
        """The open choices. Drivers make theirs in order, and people whenever they like."""
        return self._turn.choices

    @property
    def revealed(self) -> int:
        """How many entries everyone may see: all but the answers to an unfinished `ChoiceGroup`."""
        entries, group = self.journal.entries, self._turn.choice_group
        count = len(entries)
        if group is None:
            return count
        for index in range(count - 1, self.journal.turn_start(), -1):
            entry = entries[index]
            if isinstance(entry, Chosen | Rolled):
                key = entry.under if isinstance(entry, Rolled) else entry.key
                if not self._turn.is_in_open_group(key):
                    break
                count = index
        return count

    @property
    def rolls(self) -> list[OpenRoll]:
        """The open rolls, the rules' or a driver's. They may be answered in any order."""
        if self._deliberation and self._deliberation.roll:
            return [self._deliberation.roll]
        return self._turn.rolls

    @property
    def rolls_title(self) -> str:
        """What the open rolls are, if they are made together."""
        return self._turn.roll_group.title if self._turn.roll_group else ""

    @property
    def between_actions(self) -> bool:
        """Whether no contest is under way, so that a correction would be made at once."""
        return self._turn.between_actions

    @property
    def waiting_corrections(self) -> list[Corrected]:
        return self._turn.due

    @property
    def people(self) -> list[str]:
        """The runners that people drive."""
        return [who for who, driver in self.seating.seats.items() if driver == HUMAN]

    def driver_of(self, who: str) -> str:
        if who == TABLE and self.people:
            return HUMAN
        return self.seating.seats.get(who, NPC)

    def name_of(self, who: str) -> str:
        return next((each.name for each in self.view.standings() if each.who == who), "The table")

    def prompt(self, key: str = "") -> Prompt:
        """The open choice of this key, or else the first, in words."""
        return self.mode.prompt(self.state, self._open_choice(key).choice)

    def needs_person(self) -> bool:
        """Whether the next entry must be a person's. Asking adds nothing to the journal."""
        choice = self.choice
        if choice and self.driver_of(choice.who) == HUMAN:
            return choice.automatic is None
        if choice and self._deliberation is None and self.seating.rollers is Rollers.ALL:
            self.step()  # The driver only starts to think, and may then want a die thrown.
        return bool(self.rolls) and all(self._is_by_hand(each) for each in self.rolls)

    # Going forward

    def run(self) -> None:
        """Plays until the game ends or needs a person."""
        while self.step():
            pass

    def step(self) -> bool:
        """Makes one move that needs no person. False if there is none."""
        if self.rolls:
            automatic = next((each for each in self.rolls if not self._is_by_hand(each)), None)
            if automatic:
                self._roll(automatic, None, PROGRAM)
            return automatic is not None
        if not self.choices:
            return False
        asked = self.choices[0]
        driver = self.driver_of(asked.choice.who)
        if driver == HUMAN:
            if asked.choice.automatic is None:
                return False
            self._choose(asked, asked.choice.automatic, PROGRAM)
        elif self._deliberation is None:
            # A save may name a driver that only the program that wrote it had.
            think = self.drivers.get(driver, self.drivers[NPC])
            self._deliberation = Deliberation(asked, think(self.state, asked.choice))
        else:
            decided = self._deliberation
            assert decided.option is not None
            self._choose(asked, decided.option, driver, tuple(decided.grounds))
        return True

    def choose(self, option: Option, key: str = "", by: str = HUMAN) -> None:
        """Answers the open choice of this key, or else the first.

        A person's answer for a seat that is a driver's overrules that driver.
        """
        self._choose(self._open_choice(key), option, by)

    def roll(self, asked: OpenRoll, throw: Throw | None = None) -> None:
        """A person's answer to an open roll. With no throw, the program rolls it for them."""
        if all(each.key != asked.key for each in self.rolls):
            raise IllegalAnswerError(f"The {asked.roll.purpose} is not being rolled now.")
        if throw and not asked.roll.pool.allows(throw.outcome):
            raise ImpossibleRollError(f"{asked.roll.pool.describe()} cannot give {throw.outcome}.")
        self._roll(asked, throw, HUMAN)

    def faces_for(self, asked: OpenRoll) -> tuple[int, ...]:
        """The faces that the program throws for a roll. They follow from the seed."""
        return tuple(seeded.throw(f"{self.seed}/{self.turn}/{asked.key}", asked.roll.pool))

    def correct(self, correction: Correction) -> Corrected:
        """Makes a correction now if no action is under way, and otherwise once it ends."""
        editable = next(
            (d for d in self.mode.editable_fields(self.state) if d.accepts(correction)), None
        )
        if editable is None or self.result:
            raise IllegalAnswerError(f"{correction.field} cannot be set to {correction.value} now.")
        subject = "" if correction.who == TABLE else f"{self.name_of(correction.who)}, "
        newcomer = f" ({correction.sheet.get('name')})" if correction.sheet else ""
        label = f"{subject}{editable.label}{newcomer}: {editable.words_for(correction.value)}"
        waits = not self._turn.between_actions
        entry = Corrected(correction, self._turn.action + waits, label, waits)
        if waits:
            self._turn.due.append(entry)
        else:
            this_turn = self.journal.entries[self.journal.turn_start() :]
            self._turn = replay_turn(self.mode, this_turn, entry).turn
            self._deliberation = None
            self.revision += 1
        self._enter(entry)
        return entry

    def correct_roll(self, asked: OpenRoll, correction: Correction) -> Corrected:
        """Changes an open roll at once, as one of its pool's editable fields allows."""
        roll = asked.roll
        for editable in roll.pool.editable_fields():
            if editable.accepts(correction):
                change = f"{editable.label}: {editable.words_for(correction.value)}"
                label = f"{self.name_of(roll.who)}'s {roll.purpose}, {change}"
                entry = Corrected(correction, self._turn.action, label, roll=asked.key)
                if self._turn.correct_roll(entry):
                    self._enter(entry)
                    return entry
        raise IllegalAnswerError(f"The {roll.purpose} cannot be changed in that way now.")

    def reseat(
        self, seats: Mapping[str, str] | None = None, rollers: Rollers | None = None
    ) -> None:
        """Hands seats to other drivers or to people, or changes who rolls."""
        seats = seats or {}
        if unknown := [name for name in seats.values() if name not in (HUMAN, *self.drivers)]:
            raise IllegalAnswerError(f"There is no driver called {unknown[0]!r}.")
        if self.result:
            raise IllegalAnswerError("The game is over.")
        changes = [_handed_to(self.name_of(who), name) for who, name in seats.items()]
        if rollers:
            changes.append(ROLLERS_IN_WORDS[rollers])
        self.seating = Seating({**self.seating.seats, **seats}, rollers or self.seating.rollers)
        self._deliberation = None
        self._enter(Reseated(self.seating, self._turn.action, "; ".join(changes)))

    def mark(self, mark: str) -> None:
        if mark not in self.journal.marks:
            self._record(Marked(mark))

    # Going back

    def last_by_person(self) -> int | None:
        """The index of the latest entry that a person made, of those that undo may take back."""
        entries = self.journal.entries
        latest_first = reversed(range(self.journal.settled, len(entries)))
        return next((index for index in latest_first if is_by_person(entries[index])), None)

    def undo(self) -> bool:
        """Takes back the last thing that a person did, and all that followed it."""
        index = self.last_by_person()
        return index is not None and self.rewind(index)

    def rewind(self, keep: int) -> bool:
        """Takes back all but the first `keep` entries. False if that is nothing.

        It never goes back into a turn that was played under rules which have since changed.
        """
        entries = self.journal.entries
        keep = max(keep, self.journal.settled)
        while keep < len(entries) and isinstance(entries[keep], Checkpoint):
            keep += 1
        if keep >= len(entries):
            return False
        if not self._fits(entries, keep):
            self.journal.settled = _turn_around(entries, keep).stop + 1
            return False
        self.mark(UNDO_MARK)
        self._record(Undone(keep))
        self._find_position()
        return True

    def redo(self) -> bool:
        if not self.journal.undone:
            return False
        entries = self.journal.entries + self.journal.undone[-1]
        if not self._fits(entries, len(entries)):
            self.journal.undone.clear()
            return False
        self._record(Redone())
        self._find_position()
        return True

    def fork_at(self, keep: int) -> "Game":
        """A separate, unsaved game that stands where this one did after `keep` entries."""
        entries = self.journal.entries[self.journal.turn_start(keep) : keep]
        return Game(self.mode, self.setup, self.seed, Journal(entries), custom_drivers=self.drivers)

    # Internals

    def _open_choice(self, key: str) -> OpenChoice:
        asked = self._turn.open_choice(key) if key else next(iter(self.choices), None)
        if asked is None:
            raise IllegalAnswerError("No choice is being made now.")
        return asked

    def _is_by_hand(self, asked: OpenRoll) -> bool:
        rollers = self.seating.rollers
        if rollers is Rollers.PROGRAM or not asked.roll.pool.by_hand:
            return False
        return rollers is Rollers.ALL or self.driver_of(asked.roll.who) == HUMAN

    def _choose(
        self, asked: OpenChoice, option: Option, by: str, grounds: tuple[LoggedReason, ...] = ()
    ) -> None:
        choice, key, action = asked.choice, asked.key, self._turn.action
        option, options = check_legal(choice, option), tuple(choice.options)
        label = self.mode.label(self.state, choice, option)
        overruled = by == HUMAN and self.driver_of(choice.who) != HUMAN
        self._deliberation = None
        self._turn.choose(key, option)
        self._enter(Chosen(key, choice.who, action, by, options, option, label, grounds, overruled))

    def _roll(self, asked: OpenRoll, throw: Throw | None, by: str) -> None:
        roll, pool = asked.roll, asked.roll.pool
        if throw is None:
            faces = self.faces_for(asked)
            throw = Throw(pool.read(faces), faces)
        entry = Rolled(
            key=asked.key,
            who=roll.who,
            action=self._turn.action,
            by=by,
            groups=pool.groups,
            outcome=throw.outcome,
            purpose=roll.purpose,
            pool=pool.describe(),
            summary=pool.summary(throw.outcome),
            rule=roll.rule,
            faces=throw.faces,
            dice=pool.show(throw.faces) if throw.faces else (),
            luck=round(pool.luck(throw.outcome), 3),
            under=asked.under,
        )
        if self._deliberation:
            self._turn.between_actions = False
            self._deliberation.settle(throw.outcome)
        else:
            self._turn.settle(asked.key, throw.outcome)
        self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        entry.beats = self._turn.take_beats()
        self._record(entry)
        self._end_turn_if_finished()

    def _end_turn_if_finished(self) -> None:
        if self._turn.finished:
            self._begin_turn(self.turn + 1, self.state, self._turn.view)

    def _begin_turn(
        self, number: int, state: State, last_view: View | None, is_restarted: bool = False
    ) -> None:
        view = share(last_view, self.mode.view(state))
        checkpoint = Checkpoint(number, state, self.seating, view, self.mode.result(state))
        checkpoint.is_restarted = is_restarted
        self._turn = Turn(self.mode, checkpoint)
        self._enter(checkpoint)

    def _record(self, record: Record) -> None:
        self.journal.take(record)
        if self.sink:
            self.sink(record)

    def _find_position(self) -> None:
        """Brings the rules to the end of the journal, or restarts a turn that no longer fits."""
        self._deliberation = None
        self.revision += 1
        start = self.journal.turn_start()
        entries = self.journal.entries[start:]
        position = replay_turn(self.mode, entries)
        if position.fitted == len(entries) or self.result:
            self._turn, self.seating = position.turn, position.seating
            self._end_turn_if_finished()
            return
        checkpoint = entries[0]
        assert isinstance(checkpoint, Checkpoint)
        assert checkpoint.state is not None
        seatings = [each.seating for each in entries if isinstance(each, Checkpoint | Reseated)]
        self.seating = seatings[-1]
        self.dropped += len(entries)
        self._record(Undone(start))
        self._begin_turn(checkpoint.turn, checkpoint.state, None, is_restarted=True)

    def _fits(self, entries: list[Entry], count: int) -> bool:
        """Whether today's rules can replay the whole turn that is under way after `count`."""
        turn = entries[_turn_around(entries, count)]
        return replay_turn(self.mode, turn).fitted == len(turn)


def _turn_around(entries: list[Entry], count: int) -> slice:
    """All of the turn that is under way after the first `count` entries."""
    ends = (i for i in range(count, len(entries)) if isinstance(entries[i], Checkpoint))
    return slice(Journal(entries).turn_start(count), next(ends, len(entries)))


def is_by_person(entry: Entry) -> bool:
    if isinstance(entry, Rolled | Chosen):
        return entry.by == HUMAN
    return not isinstance(entry, Checkpoint)


def _handed_to(name: str, driver: str) -> str:
    if driver == HUMAN:
        return f"A person takes over {name}"
    return f"The {'NPC rules take' if driver == NPC else f'{driver} driver takes'} over {name}"
