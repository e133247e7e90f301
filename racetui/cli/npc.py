"""`racetui npc`: one NPC decision from a few facts, for people who play by their own rulebook."""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Annotated, Any

import typer

from racetui.cli import options
from racetui.cli.npc_decisions import Decision

if TYPE_CHECKING:
    from racetui.cli.npc_answers import Answer


def _number(metavar: str, help_text: str, least: int = 0, most: int = 99) -> Any:
    return typer.Option(metavar=metavar, min=least, max=most, help=help_text)


def _flag(name: str, help_text: str) -> Any:
    return typer.Option(name, help=help_text)


def command(
    context: typer.Context,
    decision: Annotated[Decision, typer.Argument(metavar="DECISION", case_sensitive=False)],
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
    from racetui.cli.npc_answers import Facts, MissingFactError, answer

    if road and last_section:
        context.fail("The Road has no last section: give --road or --last-section.")
    if last_section and sections not in (None, 1):
        context.fail(f"In the last section there is 1 left, not {sections}.")
    numbers = {"pool": pool, "passer": passer, "auto": auto, "dice": dice}
    numbers |= {"uses": uses, "sections": 1 if last_section else sections}
    facts = Facts(decision, numbers, behaviours, wide, unarmed, tail_gun, loner, road, last_section)
    try:
        _print(answer(facts, None if rolls is None else _faces(rolls), rules), as_json)
    except MissingFactError as error:
        context.fail(str(error))


def _faces(typed: str) -> list[int]:
    digits = re.sub(r"[\s,]", "", typed)
    if not re.fullmatch("[1-6]*", digits):
        raise typer.BadParameter("expected faces from 1 to 6, such as 4,1,6.", param_hint="--rolls")
    return list(map(int, digits))


def _print(answer: Answer, as_json: bool) -> None:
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
