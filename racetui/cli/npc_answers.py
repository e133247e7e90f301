"""The answers of `racetui npc`: it puts the typed facts to the NPC rules that the game uses."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from racetui.cli.npc_decisions import Decision
from racetui.dice.d6 import FACES
from racetui.engine.prompts import counted
from racetui.engine.questions import Reason, Roll, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.choices import Direction
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.rules import NpcRules, RaceRules
from racetui.games.modes import MODES, TABLE_EDITION
from racetui.storage.content.game_rules import read_rules
from racetui.storage.toml.reader import read_document


class MissingFactError(ValueError):
    """A decision needs more than was typed. The message says what."""


@dataclass(slots=True)
class Facts:
    """What was typed. `numbers` are by their flags, and None where a flag was left out."""

    decision: Decision
    numbers: dict[str, int | None]
    behaviours: str | None
    wide: bool
    unarmed: bool
    tail_gun: bool
    loner: bool
    road: bool
    last_section: bool

    def number(self, flag: str) -> int:
        value = self.numbers[flag]
        if value is None:
            raise MissingFactError(f"`{self.decision}` needs --{flag}.")
        return value

    def three_behaviours(self) -> tuple[Behaviour, ...]:
        """The typed behaviours. They may be left out after a wide pass, which rolls for none."""
        if self.behaviours is None and self.wide and self.decision is not Decision.DROP_BACK:
            return ()
        words = re.findall(r"[^\s/,;]+", (self.behaviours or "").lower())
        if len(words) != 3 or any(word not in tuple(Behaviour) for word in words):
            raise MissingFactError(
                f"`{self.decision}` needs --behaviours with three of pass, bash and shoot, "
                "such as pass/shoot/bash."
            )
        return tuple(map(Behaviour, words))


@dataclass(slots=True)
class Answer:
    """What the NPC decided, with the faces that it rolled and its reasons."""

    choice: Any = None
    rolls: list[int] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)


def answer(facts: Facts, faces: list[int] | None, house: Path | None) -> Answer:
    """Decides on the faces that were given, or else on new ones."""
    rules = read_rules(
        MODES["circuit"].at(TABLE_EDITION), RaceRules, read_document(house) if house else None
    )
    return _settle(_think(rules.npc, facts), faces)


def _think(rules: NpcRules, facts: Facts) -> Thinking[Any]:
    number, listed = facts.number, facts.three_behaviours
    wide, last = facts.wide, facts.last_section
    thinking: dict[Decision, Callable[[], Thinking[Any]]] = {
        Decision.BONUS: lambda: npc_rules.bonus(rules, "", number("pool"), last),
        Decision.DEFEND: lambda: npc_rules.defend(
            rules, "", number("pool"), number("passer"), number("auto"), number("dice"), last
        ),
        Decision.WON: lambda: npc_rules.won(rules, "", listed(), wide, not facts.unarmed),
        Decision.HELD: lambda: npc_rules.held(rules, "", listed(), wide, facts.tail_gun),
        Decision.EXPENDABLE: lambda: _expendable(rules, facts),
        Decision.SPECIAL: lambda: npc_rules.special(rules, ""),
        Decision.LANE: lambda: npc_rules.change_lane(rules, ""),
        Decision.PRESS_ON: lambda: npc_rules.press_on(rules, "", last),
        Decision.DROP_BACK: lambda: npc_rules.drop_back(rules, "", listed()[0]),
        Decision.SIDE: lambda: npc_rules.side(rules, "", (Direction.INSIDE, Direction.OUTSIDE)),
        Decision.POSITION: lambda: npc_rules.position(rules, "", facts.loner, last),
    }
    return thinking[facts.decision]()


def _expendable(rules: NpcRules, facts: Facts) -> Thinking[bool]:
    """N5: whether to use an item. On the Road --uses may be left out, since only 0 matters."""
    uses = 1 if facts.road and facts.numbers["uses"] is None else facts.number("uses")
    sections = None if facts.road else facts.number("sections")
    return npc_rules.expendable(rules, "", uses, sections, "the item")


def _settle(thinking: Thinking[Any], given: list[int] | None) -> Answer:
    found, outcome = Answer(), None
    while True:
        try:
            asked = thinking.send(outcome)
        except StopIteration as decided:
            found.choice = decided.value
            return found
        if not isinstance(asked, Roll):
            found.reasons.append(asked)
            outcome = None
            continue
        used, count = len(found.rolls), asked.pool.groups[0][0]
        faces = Random().choices(FACES, k=count) if given is None else given[used : used + count]
        if len(faces) < count:
            needed = counted(used + count, "face")
            raise MissingFactError(f"This takes {needed}, and --rolls has {used + len(faces)}.")
        found.rolls += faces
        outcome = asked.pool.read(faces)
