"""`Session`: what one viewer sees of a game and may do to it. Every front end drives one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property

from racetui.engine.drivers import HUMAN, IllegalAnswerError
from racetui.engine.journal import Checkpoint, Journal, Reseated
from racetui.engine.prompts import Advice, Prompt
from racetui.engine.questions import Option
from racetui.engine.review import Review
from racetui.engine.state import Setup
from racetui.games.modes import ModeInfo
from racetui.session.dice_form import DiceForm
from racetui.session.edits import Editor
from racetui.session.history import History
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.format import Header


class Permission(Flag):
    """What a viewer may do or see besides answering for its own seats."""

    NONE = 0
    HINTS = auto()
    UNDO = auto()
    EDIT = auto()
    SEED = auto()
    ALL = HINTS | UNDO | EDIT | SEED


class StaleAnswerError(IllegalAnswerError):
    """An answer names a question that is not open to this viewer, or is open no longer."""


@dataclass(frozen=True, slots=True)
class Question:
    """A choice that is put to a person. Its answer must name its `key`, which no other has."""

    key: str
    who: str
    name: str
    purpose: str
    prompt: Prompt
    is_overruling: bool = False


class Session:
    """One viewer's interface to a game. This base class can only watch, as a replay does.

    A front end calls `step` until it is False, shows what `journal` has gained, and then offers the
    `dice_form`, the `question` or the `moves`. The journal leaves out secret choices.
    """

    def __init__(
        self,
        info: ModeInfo,
        header: Header,
        setup: Setup,
        journal: Journal,
        permissions: Permission = Permission.SEED,
    ) -> None:
        self.info = info
        self.header = header
        self.setup = setup
        self.journal = journal
        self.permissions = permissions
        self.mode = info.load()
        self.is_paused = False
        self.is_on_table = False

    # What the viewer sees

    @property
    def people(self) -> list[str]:
        """The runners that people drive, whichever sessions hold their seats."""
        entries = reversed(self.journal.entries)
        seating = next(each for each in entries if isinstance(each, Checkpoint | Reseated)).seating
        return [who for who, driver in seating.seats.items() if driver == HUMAN]

    @property
    def seats(self) -> list[str]:
        """The runners that this viewer answers for."""
        return []

    @property
    def takes_real_dice(self) -> bool:
        """Whether this viewer types in dice that were thrown on a table."""
        return False

    @property
    def seed_note(self) -> str:
        """The seed in words, if this viewer may know it."""
        return f"seed {self.header.seed}" if Permission.SEED in self.permissions else ""

    @cached_property
    def briefing(self) -> list[str]:
        return self.mode.briefing(self.setup)

    @property
    def save_path(self) -> str:
        """Where the game is saved, or nothing if it is not."""
        return ""

    def take_notices(self) -> list[str]:
        """What the viewer should be told and has not been, such as that saving has failed."""
        return []

    # Playing

    def step(self, stop_for_moves: bool = True) -> bool:
        """Moves the game on by one entry. False if it is over, paused or waiting for someone."""
        return False

    @property
    def question(self) -> Question | None:
        """The choice that is open to one of this viewer's seats."""
        return None

    def answer(self, key: str, option: Option) -> None:
        """Answers the open question.

        Raises `StaleAnswerError` for a key that is not open, and `IllegalAnswerError` for a bad
        option.
        """
        raise StaleAnswerError("That question is not open.")

    def dice_form(self) -> DiceForm | None:
        """A form for the rolls that this viewer must make with real dice, if there are any."""
        return None

    @property
    def moves(self) -> list[str]:
        """What the table has yet to do to its miniatures."""
        return []

    def carry_on(self, moves_made: int | None = None) -> None:
        """Ends a pause, and takes so many of the `moves`, or all, as made."""
        self.is_paused = False

    def keep_learned_skills(self, library: Library) -> None:
        """Saves to the library's characters any skill that a chase on the spot has asked for."""

    def close(self) -> None:
        """Closes the game, and its save if it has one."""

    # What needs a permission. Each is None for a viewer without it.

    def advice(self) -> Advice | None:
        """What the ace would answer to the `question`. The result will say that a hint was used."""
        return None

    def review(self) -> Review | None:
        """The coach's review of this viewer's play, if it holds exactly one seat."""
        return None

    @property
    def history(self) -> History | None:
        """Undo, redo and overruling."""
        return None

    def editor(self, library: Library) -> Editor | None:
        """Corrections by hand."""
        return None

    def rematch(self, home: Home) -> Session | None:
        """The same game again, with new dice."""
        return None
