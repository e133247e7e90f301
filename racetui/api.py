"""The public Python API, which docs/scripting.md shows by example.

A program that uses what `__all__` names, as that page shows it, keeps working. Other modules may
change.
"""

import warnings
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any, Self

from racetui.engine.drivers import DRIVER_NAMES, HUMAN, NPC, IllegalAnswerError, check_legal
from racetui.engine.journal import Rollers
from racetui.engine.lineup import SetupError
from racetui.engine.mode import AnyMode, Driver
from racetui.engine.prompts import Prompt
from racetui.engine.questions import Choice, Reason, Thinking
from racetui.engine.state import State
from racetui.engine.story import Story
from racetui.games.modes import ModeInfo
from racetui.session.local import LocalSession
from racetui.sim import running
from racetui.sim.report import Report, report
from racetui.storage.content.entrants import slots
from racetui.storage.content.game_request import STANDARD_TRACK, Prepared, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.folder_version import upgrade_folder
from racetui.storage.saves import open_game as open_game
from racetui.storage.saves.format import to_plain
from racetui.storage.saves.loading import load_recording

__all__ = [
    "FileError",
    "Game",
    "IllegalAnswerError",
    "Question",
    "SetupError",
    "Standing",
    "new_game",
    "resume",
    "simulate",
]

_Path = str | PathLike[str]


class Question:
    """A choice that a runner must make. It describes that moment, so read it before answering."""

    def __init__(
        self, mode: AnyMode, state: State, choice: Choice, session: LocalSession | None = None
    ) -> None:
        self._session, self._key = session, session and session.question_key
        self._mode, self._state, self._choice = mode, state, choice
        self.who: str = choice.who
        self.purpose: str = str(choice.purpose)
        self.options: tuple[str | int, ...] = tuple(map(_plain_option, choice.options))

    @property
    def title(self) -> str:
        return self._prompt.title

    @property
    def default(self) -> str | int:
        """The sensible move that the screen highlights."""
        return _plain_option(self._prompt.default)

    @property
    def chances(self) -> dict[str | int, float]:
        """The exact odds of each option that leads to a roll."""
        offers = self._prompt.offers
        return {
            _plain_option(each.option): each.chance for each in offers if each.chance is not None
        }

    @cached_property
    def advice(self) -> dict[str | int, float]:
        """The coach's chance of winning the game after each option. In a game, it is a hint."""
        session = self._session
        if session and session.question_key != self._key:
            raise IllegalAnswerError("That question is not open.")
        advice = session.advice() if session else self._mode.advise(self._state, self._choice)
        chances = advice.chances if advice else {}
        return {_plain_option(option): chance for option, chance in chances.items()}

    @cached_property
    def view(self) -> dict[str, Any]:
        """The board as plain data, as a save records it."""
        return to_plain(self._mode.view(self._state))

    @cached_property
    def _prompt(self) -> Prompt:
        return self._mode.prompt(self._state, self._choice)


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a runner stands. `out` means wrecked, caught or collapsed."""

    who: str
    name: str
    side: str | None
    out: bool
    won: bool


class Game:
    """A game from `new_game` or `resume`: either over, or at a question for a `human` seat."""

    def __init__(self, opened: open_game.OpenGame) -> None:
        self._game = game = opened.game
        self.seed: int = game.seed
        if game.seating.rollers is not Rollers.PROGRAM and not game.result:
            game.reseat(rollers=Rollers.PROGRAM)
        opened.notices.clear()
        opened.has_left_the_table = True
        self._session = LocalSession(opened)
        self._play_on()

    @property
    def question(self) -> Question | None:
        """The open question, or None once the game is over."""
        game = self._game
        return Question(game.mode, game.state, game.choice, self._session) if game.choice else None

    @property
    def standings(self) -> list[Standing]:
        """Every runner, from first to last."""
        result = self._game.result
        return [
            Standing(who=s.who, name=s.name, side=s.side and s.side.value, out=s.out, won=s.won)
            for s in (result.standings if result else self._game.view.standings())
        ]

    @property
    def log(self) -> list[str]:
        """The commentary so far. Its wording may change between releases."""
        story = Story.of(self._session.journal, self._game.mode.turn_word)
        return [story.text(each) for each in story.paragraphs if each.sentences]

    def choose(self, option: str | int, question: Question | None = None) -> None:
        """Answers the open question, and plays on to the next. Raises `IllegalAnswerError`.

        If `question` is given and is not the open one, the answer is refused.
        """
        key = question._key if question else self._session.question_key
        self._session.answer(key or "", option)
        self._play_on()

    def undo(self) -> bool:
        """Takes back the last answer. False if there is none."""
        history = self._session.history
        has_moved = history is not None and history.undo()
        self._play_on()
        return has_moved

    def close(self) -> None:
        """Closes the save file, if there is one. A `with` block does this too."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _play_on(self) -> None:
        self._session.carry_on()
        while self._session.step():
            pass
        if save_error := self._session.opened.save_error:
            warnings.warn(save_error, RuntimeWarning, stacklevel=3)


_Drivers = Mapping[str, Callable[[Question], str | int]]


def new_game(
    track: _Path = STANDARD_TRACK,
    *,
    seed: int | None = None,
    cars: Sequence[str] = (),
    pursued: Sequence[str] = (),
    pursuers: Sequence[str] = (),
    laps: int | None = None,
    rules: _Path | None = None,
    drivers: _Drivers | None = None,
    save: _Path | None = None,
    edition: int | None = None,
) -> Game:
    """Starts a game as `racetui play` does. It is saved only if `save` names a new file."""
    request = Request(
        str(track), slots(cars, pursued, pursuers), laps, _path(rules), HUMAN, edition=edition
    )
    prepared, custom_drivers = _prepare(request, drivers or {})
    return Game(
        open_game.start(prepared, seed, _path(save), custom_drivers=custom_drivers, keep_plain=True)
    )


def resume(save: _Path, *, drivers: _Drivers | None = None) -> Game:
    """Carries on a saved game, appending to its file. The program rolls all the dice."""
    info = load_recording(Path(save)).info
    opened = open_game.resume(Path(save), _custom_drivers(info, drivers or {}), keep_plain=True)
    for notice in opened.notices:
        warnings.warn(notice, RuntimeWarning, stacklevel=2)
    return Game(opened)


def simulate(
    track: _Path = STANDARD_TRACK,
    *,
    games: int = 1000,
    seed: int = 0,
    cars: Sequence[str] = (),
    pursued: Sequence[str] = (),
    pursuers: Sequence[str] = (),
    laps: int | None = None,
    rules: _Path | None = None,
    drivers: _Drivers | None = None,
    jobs: int = 1,
    edition: int | None = None,
) -> Report:
    """Plays many games, and returns the dictionary that `racetui sim --json` prints."""
    request = Request(
        str(track), slots(cars, pursued, pursuers), laps, _path(rules), NPC, edition=edition
    )
    prepared, custom_drivers = _prepare(request, drivers or {})
    experiment = running.Experiment(prepared, seed, custom_drivers)
    (tally,) = deque(running.simulate(experiment, games, jobs), maxlen=1)
    return report(experiment, tally)


def _path(path: _Path | None) -> Path | None:
    return None if path is None else Path(path)


def _plain_option(option: str | int) -> str | int:
    return option if isinstance(option, int) else str(option)


def _prepare(request: Request, drivers: _Drivers) -> tuple[Prepared, dict[str, Driver[Any]]]:
    library = Library()
    for notice in upgrade_folder(library.home):
        warnings.warn(notice, RuntimeWarning, stacklevel=3)
    prepared = prepare(library, request, tuple(drivers))
    return prepared, _custom_drivers(prepared.info, drivers)


def _custom_drivers(info: ModeInfo, drivers: _Drivers) -> dict[str, Driver[Any]]:
    if taken := [name for name in drivers if name in DRIVER_NAMES]:
        raise SetupError(f'"{taken[0]}" is the name of a built-in driver. Choose another.')
    return {name: partial(_think, info.load(), decide) for name, decide in drivers.items()}


def _think(
    mode: AnyMode, decide: Callable[[Question], str | int], state: State, choice: Choice
) -> Thinking[str | int]:
    """Makes a driver of a plain function. It is asked only what a person would be."""
    yield Reason("", "Chosen by a driver of the player's own.")
    if choice.automatic is not None:
        return choice.automatic
    return check_legal(choice, decide(Question(mode, state, choice)))
