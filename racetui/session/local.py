"""`LocalSession`: the session of a game that runs in this process."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from racetui.engine.corrections import Correction
from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.game import HINT_MARK
from racetui.engine.journal import Journal, Rollers
from racetui.engine.pools import Throw
from racetui.engine.prompts import Advice
from racetui.engine.questions import TABLE, Option
from racetui.engine.review import Review
from racetui.engine.state import State
from racetui.engine.turn import OpenChoice, OpenRoll
from racetui.session.chase_setup.learned_skills import SkillKeeper
from racetui.session.dice_form import DiceForm
from racetui.session.edits import Editor
from racetui.session.history import History
from racetui.session.miniatures import Miniatures
from racetui.session.session import Permission, Question, Session, StaleAnswerError
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import OpenGame, rematch


class LocalSession(Session):
    """A session over an open game. It holds every person's seat, unless it is given `seats`.

    Several sessions may share one game. Each catches up with the others when it is stepped.
    """

    def __init__(
        self,
        opened: OpenGame,
        seats: Collection[str] | None = None,
        permissions: Permission = Permission.ALL,
    ) -> None:
        self.opened = opened
        self.game = game = opened.game
        journal = Journal(marks=game.journal.marks)
        super().__init__(opened.info, opened.header, game.setup, journal, permissions)
        self._seats = seats
        self._history = History(game, self._after_going_back)
        self._miniatures = Miniatures(opened)
        self._is_showing_moves = self._is_overruling = False
        self._question: Question | None = None
        self._notices = list(opened.notices)
        self._save_error = ""
        self._keep_skills: Callable[[State], list[str]] | None = None
        self._revision = game.revision
        self.is_on_table = self._miniatures.is_on_table
        self.is_paused = self._history.is_held
        self._catch_up()

    @property
    def people(self) -> list[str]:
        return self.game.people

    @property
    def seats(self) -> list[str]:
        return [who for who in self.people if self._holds(who)]

    @property
    def takes_real_dice(self) -> bool:
        rollers = self.game.seating.rollers
        return rollers is Rollers.ALL or (rollers is Rollers.OWN and bool(self.seats))

    @property
    def save_path(self) -> str:
        file = self.opened.file
        return str(file.path) if file and not file.save_error else ""

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        if self.opened.save_error not in ("", self._save_error):
            notices.append(self.opened.save_error)
        self._save_error = self.opened.save_error
        return notices + self.opened.take_file_notices()

    def step(self, stop_for_moves: bool = True) -> bool:
        if self._is_showing_moves:
            return False
        must_stop = self.is_paused or (stop_for_moves and self._miniatures.must_stop())
        has_stepped = not must_stop and self.game.step()
        self._catch_up()
        if not has_stepped:
            self._is_showing_moves = bool(self._miniatures.update())
        return has_stepped

    @property
    def question_key(self) -> str | None:
        """The key of the open question, which takes no odds to work out."""
        asked = self._open_choice()
        return self._full_key(asked.key) if asked else None

    @property
    def question(self) -> Question | None:
        asked = self._open_choice()
        if asked is None:
            return None
        key, who = self._full_key(asked.key), asked.choice.who
        is_overruling = self.game.driver_of(who) != HUMAN
        known = self._question
        if not known or (known.key, known.is_overruling) != (key, is_overruling):
            prompt, name = self.game.prompt(asked.key), self.game.name_of(who)
            if is_overruling:
                prompt = prompt.for_overruling(name)
            self._question = Question(key, who, name, asked.choice.purpose, prompt, is_overruling)
        return self._question

    def answer(self, key: str, option: Option, by: str = HUMAN) -> None:
        asked = self._open_choice()
        if asked is None or key != self._full_key(asked.key):
            raise StaleAnswerError("That question is not open.")
        turn = self.game.turn
        self.game.choose(option, asked.key, by)
        self._after_answer(turn)

    def dice_form(self) -> DiceForm | None:
        if self._is_overruling or not (self.game.needs_person() and self.game.rolls):
            return None
        if not any(self._holds(each.roll.who) for each in self.game.rolls):
            return None
        correct = self._correct_roll if Permission.EDIT in self.permissions else None
        return DiceForm(self.game, partial(self._roll, self._full_key("")), correct)

    @property
    def moves(self) -> list[str]:
        return self._miniatures.moves if self._is_showing_moves else []

    def carry_on(self, moves_made: int | None = None) -> None:
        if self._is_showing_moves:
            self._miniatures.acknowledge(moves_made)
            self._is_showing_moves = bool(self._miniatures.moves)
        elif self.is_paused and not self._miniatures.moves:
            # Going back may leave nothing to move, and the next stop must still count from here.
            self._miniatures.acknowledge()
        if moves_made is None:
            self.is_paused = False

    def keep_learned_skills(self, library: Library) -> None:
        if self.info.kind != "three-roll":
            return
        if self._keep_skills is None:
            self._keep_skills = SkillKeeper(self.game.state, library, self.info).keep_up
        self._notices += self._keep_skills(self.game.state)

    def close(self) -> None:
        self.opened.close()

    def advice(self) -> Advice | None:
        asked = self._open_choice()
        if asked is None or Permission.HINTS not in self.permissions:
            return None
        if advice := self.mode.advise(self.game.state, asked.choice):
            self.game.mark(HINT_MARK)
        return advice

    def review(self) -> Review | None:
        may_see = self.game.result or Permission.HINTS in self.permissions
        return Review(self.game, self.seats[0]) if may_see and len(self.seats) == 1 else None

    @property
    def history(self) -> History | None:
        return self._history if Permission.UNDO in self.permissions else None

    def editor(self, library: Library) -> Editor | None:
        if Permission.EDIT not in self.permissions:
            return None
        self._miniatures.update()
        return Editor(self.opened, library, self._after_edit)

    def rematch(self, home: Home) -> LocalSession:
        return LocalSession(rematch(self.opened, home), self._seats, self.permissions)

    def _holds(self, who: str) -> bool:
        if self._seats is None:
            return True
        return who in self._seats or (who == TABLE and bool(self._seats))

    def _full_key(self, key: str) -> str:
        """A question's key, made unique: the game's own repeat in each turn and after an undo."""
        return f"{self.game.revision}/{self.game.turn}/{key}"

    def _open_choice(self) -> OpenChoice | None:
        game = self.game
        if self._is_overruling:
            return game.choices[0]
        if game.rolls or not game.needs_person():
            return None
        for asked in game.choices:
            who, is_automatic = asked.choice.who, asked.choice.automatic is not None
            if game.driver_of(who) == HUMAN and self._holds(who) and not is_automatic:
                return asked
        return None

    def _roll(self, form_key: str, asked: OpenRoll, throw: Throw | None) -> None:
        if form_key != self._full_key("") or not self._holds(asked.roll.who):
            raise StaleAnswerError("That roll is not open.")
        turn, is_last = self.game.turn, len(self.game.rolls) == 1
        self.game.roll(asked, throw)
        if is_last:
            self._after_answer(turn)
        self._catch_up()

    def _correct_roll(self, asked: OpenRoll, correction: Correction) -> None:
        self.game.correct_roll(asked, correction)
        self._catch_up()

    def _after_answer(self, turn: int) -> None:
        self._miniatures.answered(turn)
        self.is_paused = self._is_overruling = self._is_showing_moves = False
        self._catch_up()

    def _after_going_back(self, to_overrule: bool) -> None:
        self._is_overruling, self._is_showing_moves = to_overrule, False
        self.is_paused = to_overrule or self._history.is_held
        self._catch_up()

    def _after_edit(self) -> None:
        self._miniatures.corrected()
        self._is_overruling = self._is_showing_moves = False
        if self.game.result or self.game.needs_person():
            self.is_paused = False
        self._catch_up()

    def _catch_up(self) -> None:
        """Brings the viewer's journal up to the last entry that is no secret."""
        game, shown = self.game, self.journal.entries
        if self._revision != game.revision:
            self._revision = game.revision
            shown.clear()
        shown.extend(game.journal.entries[len(shown) : game.revealed])


def session_of(game: Session | OpenGame) -> Session:
    """A session as it is, or for a game, one that holds every person's seat and may do anything."""
    return LocalSession(game) if isinstance(game, OpenGame) else game


def hand_over_to_npcs(opened: OpenGame) -> None:
    """Gives the people's seats to the NPC rules and their dice to the program."""
    game, opened.has_left_the_table = opened.game, True
    needs_people = game.people or game.seating.rollers is not Rollers.PROGRAM
    if needs_people and not game.result:
        game.reseat(dict.fromkeys(game.people, NPC), Rollers.PROGRAM)
