"""`racetui npc`: one NPC decision from a few facts, for people who play by their own rulebook."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from racetui.cli import options

if TYPE_CHECKING:
    from collections.abc import Callable

    from racetui.engine.questions import Reason, Thinking
    from racetui.race.cars import Behaviour
    from racetui.race.rules import NpcRules


class Decision(StrEnum):
    BONUS = "bonus"
    DEFEND = "defend"
    WON = "won"
    HELD = "held"
    EXPENDABLE = "expendable"
    SPECIAL = "special"
    LANE = "lane"
    PRESS_ON = "press-on"
    DROP_BACK = "drop-back"
    SIDE = "side"
    POSITION = "position"


@dataclass(slots=True)
class _Facts:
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
            raise typer.BadParameter(f"`{self.decision}` needs --{flag}.")
        return value

    def three_behaviours(self, required: bool = True) -> tuple[Behaviour, ...]:
        from racetui.race.cars import Behaviour

        if self.behaviours is None and not required:
            return ()
        words = re.findall(r"[^\s/,;]+", (self.behaviours or "").lower())
        if len(words) != 3 or any(word not in tuple(Behaviour) for word in words):
            raise typer.BadParameter(
                f"`{self.decision}` needs --behaviours with three of pass, bash and shoot, "
                "such as pass/shoot/bash."
            )
        return tuple(map(Behaviour, words))


@dataclass(slots=True)
class _Answer:
    choice: Any = None
    rolls: list[int] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)


def _number(metavar: str, help_text: str, least: int = 0, most: int = 99) -> Any:
    return typer.Option(metavar=metavar, min=least, max=most, help=help_text)


def _flag(name: str, help_text: str) -> Any:
    return typer.Option(name, help=help_text)


def command(
    decision: Annotated[Decision, typer.Argument(case_sensitive=False)],
    pool: Annotated[int | None, _number("N", "Its Bonus Dice.")] = None,
    passer: Annotated[int | None, _number("P", "The passer's total, autos included.")] = None,
    auto: Annotated[int | None, _number("A", "Its own Auto Successes.")] = None,
    dice: Annotated[int | None, _number("D", "Its dice, with any inside die.")] = None,
    uses: Annotated[int | None, _number("N", "Uses left of the item.")] = None,
    sections: Annotated[int | None, _number("N", "Sections left, with this.", 1, 99_999)] = None,
    behaviours: Annotated[
        str | None,
        typer.Option("--behaviours", "--behaviors", metavar="LIST", help="As pass/shoot/bash."),
    ] = None,
    wide: Annotated[bool, _flag("--wide", "It was a wide pass.")] = False,
    unarmed: Annotated[bool, _flag("--unarmed", "It has nothing to fire.")] = False,
    tail_gun: Annotated[bool, _flag("--tail-gun", "It has a Tail Gun.")] = False,
    loner: Annotated[bool, _flag("--loner", "It is a Loner.")] = False,
    road: Annotated[bool, _flag("--road", "On the Road, not in a Race.")] = False,
    last_section: Annotated[bool, _flag("--last-section", "The end of a Race.")] = False,
    rolls: Annotated[
        str | None, typer.Option(metavar="FACES", help="Your own dice, such as 4,1,6.")
    ] = None,
    rules: options.Rules = None,
    as_json: options.Json = False,
) -> None:
    """Ask one NPC rule, with no game set up.

    \b
    bonus --pool N                                  Bonus Dice for a roll (N1)
    defend --pool N --passer P --auto A --dice D    ... when being passed (N2)
    won --behaviours LIST [--wide] [--unarmed]      the passer has won (N3)
    held --behaviours LIST [--wide] [--tail-gun]    the defender has won (N4)
    expendable --uses N --sections N                use it? (N5)
    special                                         Tail Gun or Missiles? (N6)
    drop-back --behaviours LIST                     drop back? (N7)
    lane                                            change lane? (N8)
    side                                            inside or outside (N9)
    position [--loner]                              hold, pass or wide (N10, B2)
    press-on                                        press on? (B3)

    \b
    Examples:
      racetui npc won --behaviours pass/shoot/bash
      racetui npc defend --pool 4 --passer 5 --auto 3 --dice 5 --rolls 4,1,6,2
    """
    from racetui.files.library import Library
    from racetui.modes import MODES

    if road and last_section:
        raise typer.BadParameter("the Road has no last section: give --road or --last-section.")
    if last_section and sections is None:
        sections = 1
    numbers = {"pool": pool, "passer": passer, "auto": auto, "dice": dice}
    numbers |= {"uses": uses, "sections": sections}
    facts = _Facts(
        decision, numbers, behaviours, wide, unarmed, tail_gun, loner, road, last_section
    )
    faces = None if rolls is None else _faces(rolls)
    npc_rules = Library().rules(MODES["circuit"], rules).npc
    _print(_settle(_think(npc_rules, facts), faces), as_json)


def _faces(typed: str) -> list[int]:
    digits = re.sub(r"[\s,]", "", typed)
    if not re.fullmatch("[1-6]*", digits):
        raise typer.BadParameter("expected faces from 1 to 6, such as 4,1,6.", param_hint="--rolls")
    return list(map(int, digits))


def _think(rules: NpcRules, facts: _Facts) -> Thinking[Any]:
    from racetui.race import npc
    from racetui.race.choices import Way

    number, listed, last = facts.number, facts.three_behaviours, facts.last_section
    wide = facts.wide
    thinking: dict[Decision, Callable[[], Thinking[Any]]] = {
        Decision.BONUS: lambda: npc.bonus(rules, "", number("pool"), last),
        Decision.DEFEND: lambda: npc.defend(
            rules, "", number("pool"), number("passer"), number("auto"), number("dice"), last
        ),
        Decision.WON: lambda: npc.won(rules, "", listed(not wide), wide, not facts.unarmed),
        Decision.HELD: lambda: npc.held(rules, "", listed(not wide), wide, facts.tail_gun),
        Decision.EXPENDABLE: lambda: (
            npc.expendable(rules, "", 0 if facts.numbers["uses"] == 0 else 1, None)
            if facts.road
            else npc.expendable(rules, "", number("uses"), number("sections"))
        ),
        Decision.SPECIAL: lambda: npc.special(rules, ""),
        Decision.LANE: lambda: npc.change_lane(rules, ""),
        Decision.PRESS_ON: lambda: npc.press_on(rules, "", last),
        Decision.DROP_BACK: lambda: npc.drop_back(rules, "", listed()[0]),
        Decision.SIDE: lambda: npc.side(rules, "", (Way.INSIDE, Way.OUTSIDE)),
        Decision.POSITION: lambda: npc.position(rules, "", facts.loner, last),
    }
    return thinking[facts.decision]()


def _settle(thinking: Thinking[Any], given: list[int] | None) -> _Answer:
    """Runs a rule on the faces that were given, or else on new ones."""
    from racetui.dice.d6 import FACES
    from racetui.engine.questions import Roll

    answer, outcome = _Answer(), None
    while True:
        try:
            asked = thinking.send(outcome)
        except StopIteration as decided:
            answer.choice = decided.value
            return answer
        if not isinstance(asked, Roll):
            answer.reasons.append(asked)
            outcome = None
            continue
        used, count = len(answer.rolls), asked.pool.groups[0][0]
        faces = Random().choices(FACES, k=count) if given is None else given[used : used + count]
        if len(faces) < count:
            complaint = f"this takes {used + count} faces, and you gave {used + len(faces)}."
            raise typer.BadParameter(complaint, param_hint="--rolls")
        answer.rolls += faces
        outcome = asked.pool.read(faces)


def _print(answer: _Answer, as_json: bool) -> None:
    rules = [reason.rule for reason in answer.reasons]
    reason = " ".join(reason.sentence() for reason in answer.reasons)
    if ours := [rule for rule in rules if rule.startswith("B")]:
        reason += f" This rests on {ours[0]}, which is racetui's own rule; your book may differ."
    if as_json:
        decided = {"choice": answer.choice, "rule": rules[0], "rolls": answer.rolls}
        print(json.dumps({**decided, "reason": reason, "rules": rules}))
        return
    if isinstance(answer.choice, bool):
        print("Yes" if answer.choice else "No")
    elif isinstance(answer.choice, int):
        print(f"Commit {answer.choice} Bonus {'Die' if answer.choice == 1 else 'Dice'}")
    else:
        print(answer.choice.replace("-", " ").title())
    if answer.rolls:
        print("Dice:", *answer.rolls)
    print(f"{rules[0]}: {reason}")
