"""The lesson: a short race, and what the coach says at each of its questions."""

import os
from dataclasses import dataclass
from pathlib import Path

from racetui.engine.game import Game
from racetui.engine.lineup import Slot
from racetui.engine.questions import Choice, Option
from racetui.games.car.choices import Act, Call, ChoiceKind, PendingRoll, RollKind, split
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.games.car.state import Race
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import OpenGame, start

SEED = 105
"""With these dice, a pupil who follows the coach drafts, passes, shoots and wins."""

FIELD = ("drifter", "magpie", "tin-saint", "deacon")
OPENING = Opening(order=("B", "C", "D", "A"), to_go=4, dice=(2, 2, 2, 6))
SHOOTING_TURN = 3

WELCOME = (
    "You drive the yellow car, A. You are last, with one lap to go.",
    "Each turn is one section of track. You make a call, dice settle it, and the pack moves on. "
    "The coach, at the right, explains each question as it comes.",
    "Enter takes the highlighted option, and a number takes another. Nothing here counts, "
    "and u takes a move back.",
)


@dataclass(frozen=True, slots=True)
class Tip:
    """What the coach says, and the option to highlight if it is not the usual one."""

    title: str
    text: str
    option: Option | None = None


def start_lesson(seed: int = SEED) -> OpenGame:
    """The lesson is not saved, and uses the shipped cars even if the player's have their names."""
    ready = prepare(
        Library(Home(Path(os.devnull))), Request(slots=[Slot(car) for car in FIELD], laps=1)
    )
    ready.setup = ready.setup_as(RaceSetup).model_copy(update={"opening": OPENING})
    return start(ready, seed)


def tip_for(game: Game) -> Tip:
    assert isinstance(game.state, Race)
    choice = game.choice
    assert choice is not None
    if choice.purpose == ChoiceKind.CALL:
        return _call(game.state, choice, game.turn)
    if choice.purpose == ChoiceKind.BONUS:
        return _bonus(choice.facts)
    if choice.purpose == ChoiceKind.WON:
        return _won(choice, game.turn)
    return _OTHERS.get(choice.purpose, _ANYTHING)


def _call(race: Race, choice: Choice, turn: int) -> Tip:
    if Call.PASS not in choice.options:
        return Tip("In front", "Nobody is ahead, so Hold. Your dice will keep the others behind.")
    if turn == 1:
        text = (
            "Hold tucks you in behind the car ahead. That earns Bonus Dice, the number under "
            "Dice at the left. Save them up, and spend them when it matters."
        )
        return Tip("Drafting", text, Call.HOLD)
    if race.to_go == 1:
        text = "Whoever is in front after this turn wins. Dice left over are worth nothing."
        return Tip("The last section", text, Call.PASS)
    text = (
        "To pass, beat the car ahead in a roll. The percentage is your exact chance, before "
        "any Bonus Dice. A wide pass is harder, but nobody can attack."
    )
    return Tip("Passing", text, Call.PASS)


def _bonus(stake: PendingRoll) -> Tip:
    if stake.kind is RollKind.CONTROL:
        text = "Fail this roll and you drop back. Fail it badly and you crash."
        return Tip("Keeping control", text)
    if stake.against is not None:
        text = "Your rival has rolled, so you know the total to match. Spend only what you need."
        return Tip("Defending", text)
    if stake.kind is not RollKind.PASSING:
        return Tip("Fighting", "Win to force them back a spot. Win by more to damage their hull.")
    text = (
        "Each die that shows 1, 2 or 3 is a success. Add Bonus Dice to roll more: under each "
        "amount is your chance. Dice that you add are spent."
    )
    return Tip("Bonus Dice", text)


def _won(choice: Choice, turn: int) -> Tip:
    shot = next((option for option in choice.options if split(option)[0] == Act.SHOOT), None)
    if turn == SHOOTING_TURN and shot:
        text = (
            "You may attack instead of passing. A hit forces them back behind you, and can "
            "damage them, but a miss gains nothing. Try your guns."
        )
        return Tip("Fighting", text, shot)
    return Tip("You won the roll", "Pass takes the spot, with no more risk.", Act.PASS)


_ANYTHING = Tip("Your move", "The highlighted option is a sensible one. Press w for the rule.")
_OTHERS: dict[str, Tip] = {
    ChoiceKind.SIDE: Tip("Which side", "The car on the inside, nearer lane 1, rolls one more die."),
    ChoiceKind.LANE: Tip(
        "Lanes", "In lane 1 nobody can get inside you. Look out for hazards ahead."
    ),
    ChoiceKind.PRESS_ON: Tip(
        "Pressing on", "You may go for the next car at once, with one die fewer."
    ),
    ChoiceKind.HELD: Tip("You held them", "Hold Off is safe. A Bash may hurt them, or hurt you."),
}
