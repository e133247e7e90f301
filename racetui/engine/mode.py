"""`Mode`: the interface that a game implements so that the engine can run it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.events import Event, Sentence
from racetui.engine.lineup import Entrant, Side, Slot
from racetui.engine.prompts import Advice, Prompt
from racetui.engine.questions import Choice, Option, Steps, Thinking
from racetui.engine.state import Setup, State
from racetui.engine.views import Result, View
from racetui.schema import FileModel

StateT = TypeVar("StateT", bound=State)
SetupT = TypeVar("SetupT", bound=Setup)

Driver: TypeAlias = Callable[[StateT, Choice], Thinking[Option]]
"""Makes a choice. It may yield rolls and reasons, and must not change the state."""


class Mode(ABC, Generic[StateT, SetupT]):
    """The rules of one game, in one edition.

    A mode holds nothing itself, so a plain function can stand for any method, as in
    `view = staticmethod(view_of)`.
    """

    kind: ClassVar[str]
    """The `kind` of this mode's track files."""
    turn_word: ClassVar[str] = "Turn"
    sides: ClassVar[tuple[Side, ...]] = (Side.PURSUED, Side.PURSUER)
    """Empty where it is everyone for themselves."""
    has_laps: ClassVar[bool] = False
    has_groups: ClassVar[bool] = False
    """Whether several of one runner can enter as a minion group."""
    sides_with_reserves: ClassVar[tuple[Side, ...]] = ()

    track_type: ClassVar[type[FileModel]]
    runner_type: ClassVar[type[FileModel]]
    rules_type: ClassVar[type[FileModel]]
    setup_type: ClassVar[type[Setup]]
    state_type: ClassVar[type[State]]
    view_type: ClassVar[type[View]]

    # Setting up

    @abstractmethod
    def field(self, track: Any) -> list[Slot]:
        """Who plays on this track unless the player says otherwise, the player's seat first."""

    @abstractmethod
    def set_up(
        self, track: Any, entrants: list[Entrant[Any]], rules: Any, laps: int | None
    ) -> SetupT:
        """The set-up of a game. Raises `SetupError` for a game that cannot be played."""

    def variant(self, track: Any) -> str:
        """The name of racetui's own rule that a track uses in place of the source's, if any."""
        return ""

    def without_variant(self, track: Any) -> Any:
        """The track under the source's own rule."""
        return track

    def at_table(self, track: Any) -> Any:
        """The track as it is played with a referee at hand."""
        return track

    def warnings(self, setup: SetupT) -> list[str]:
        """What a player should know before starting a game that is legal but unwise."""
        return []

    def outlook(self, setup: SetupT) -> str:
        """How long the game should last and who should win, in a mode that can work it out."""
        return ""

    def sketch(self, runner: Any, rules: Any) -> str:
        """A runner's numbers in a sentence or two, for someone who is choosing a field."""
        return ""

    def cost(self, runner: Any, rules: Any) -> int | None:
        """A runner's entry cost, in a mode that has one."""
        return None

    def tuned(self, runner: Any, rules: Any, cost: int) -> Any:
        """The runner, made stronger or weaker until it is as near to this cost as it can be."""
        return runner

    @abstractmethod
    def briefing(self, setup: SetupT) -> list[str]:
        """Three or four short sentences for a newcomer: the goal, and how a turn goes."""

    # Playing

    @abstractmethod
    def start(self, setup: SetupT) -> StateT:
        """The state before turn 0."""

    @abstractmethod
    def turn(self, state: StateT, /) -> Steps[None]:
        """Plays one turn. Turn 0 is whatever happens before the game proper, perhaps nothing."""

    @abstractmethod
    def result(self, state: StateT, /) -> Result | None:
        """How the game ended, or None if it goes on. Asked between turns."""

    @abstractmethod
    def drivers(self) -> Mapping[str, Driver[StateT]]:
        """The mode's own drivers by name: `npc` at least."""

    @abstractmethod
    def broken_invariants(self, state: StateT, /) -> list[str]:
        """The invariants that this state breaks. Empty at every question of a sound game."""

    # Telling

    @abstractmethod
    def view(self, state: StateT, /) -> View: ...

    def order(self, state: StateT, /) -> list[str]:
        """Every runner's id, from first to last."""
        return [each.who for each in self.view(state).standings()]

    @abstractmethod
    def narrate(self, state: StateT, event: Event, /) -> Sentence:
        """Tells an event that has just happened, calling runners by their names."""

    @abstractmethod
    def prompt(self, state: StateT, choice: Choice, /) -> Prompt:
        """A choice in words, with its odds. Asked only when a person is to see it."""

    @abstractmethod
    def label(self, state: StateT, choice: Choice, option: Option, /) -> str:
        """An answer in a few words for the log, such as "Bonus Dice: 3". It works out no odds."""

    # Correcting

    @abstractmethod
    def editable_fields(self, state: StateT, /) -> list[EditableField]:
        """Everything that a table may correct."""

    @abstractmethod
    def correct(self, state: StateT, correction: Correction, /) -> None:
        """Makes a correction that an editable field accepts. Called only between actions."""

    # Coaching

    def advise(self, state: StateT, choice: Choice, /) -> Advice | None:
        """What the ace would do, in a mode that has one."""
        return None

    def chance(self, state: StateT, who: str, /) -> float | None:
        """The ace's estimate, between turns, of the chance that `who` wins."""
        return None


AnyMode: TypeAlias = Mode[Any, Any]
"""A mode of any game. It is only ever given back the set-up and the states that it made."""

Drivers: TypeAlias = Mapping[str, Driver[Any]]
"""Drivers for one mode, by name."""
