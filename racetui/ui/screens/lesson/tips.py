"""What the coach teaches at each question of the lesson.

The move that it highlights is always the ace's, so the review can find no fault with it. Each tip
is told once, at the first plan that shows it off if there is one.
"""

from collections.abc import Callable
from dataclasses import dataclass

from racetui.engine.questions import Choice, Option
from racetui.games.car.rules.plans import Plan, plan_of
from racetui.games.car.view import RaceView
from racetui.ui.screens.lesson.race import PUPIL

WELCOME = (
    "You drive the yellow car, A. You are fifth, with seven sections to go. "
    "Whoever is in front at the flag wins.",
    "Each turn is one section. The rivals show their calls, you make one plan, and dice settle "
    "it. The coach, at the right, explains one thing each turn.",
    "Enter plays the coach's plan, and u takes it back. The dice are scripted in your favour, "
    "for this race only.",
)


@dataclass(frozen=True, slots=True)
class Tip:
    """One thing to learn. `suits` says whether the coach's plan, or the road, shows it off."""

    title: str
    text: str
    suits: Callable[[Plan, RaceView], bool] = lambda plan, view: False


def _is_under_attack(plan: Plan, view: RaceView) -> bool:
    return any(car.target == PUPIL for car in view.cars.values())


def _has_lengths_near(plan: Plan, view: RaceView) -> bool:
    spot = view.pack.index(PUPIL)
    return any(view.cars[who].lengths for who in view.pack[max(spot - 1, 0) : spot + 1])


FIRST = Tip(
    "Your plan",
    "←→ picks a call: pass on either side, go Wide, Bash, Fire, or Hold to earn dice. "
    "Each % is exact. Look them over, then press Enter.",
)
ON_PLANS = (
    Tip(
        "Manoeuvres",
        "m picks a manoeuvre from your hand. Each bends a rule, and is then gone until the next "
        "checkpoint, ◆ on the line above the road.",
        lambda plan, view: bool(plan.play),
    ),
    Tip(
        "The stake",
        "↑↓ stakes Bonus Dice. You pay once, and they join every roll that you make this turn, "
        "in defence too. Dice succeed on 1-3.",
        lambda plan, view: plan.stake > 0,
    ),
    Tip(
        "Lengths",
        "Each / behind a car is a length, and cancels one success of a chaser. Overtake or Push "
        "to earn them. Wide and Dive get round them.",
        _has_lengths_near,
    ),
    Tip(
        "Rivals",
        "Each rival's call stands over its car, and is a red badge if it is aimed at you. "
        "Press i for their guns, hands and habits.",
        _is_under_attack,
    ),
    Tip(
        "The track",
        "The coming sections are above the road. Stake more than the next curve's limit, and you "
        "may skid. Open straights pay more for a Hold.",
        lambda plan, view: view.ahead is not None and view.ahead.limit is not None,
    ),
)
AT_THE_FLAG = Tip("The flag", "This is the last turn, and dice left over are worth nothing.")
OTHERS: dict[str, Tip] = {
    "prize": Tip(
        "Checkpoints",
        "At each ◆ you get dice, and played manoeuvres come back stronger, with a +. The leaders "
        "pick prizes in order, so every place counts.",
    ),
    "press-on": Tip("Pressing on", "You may go for the next car at once. Your stake still counts."),
    "bonus": Tip(
        "Danger", "You are asked for more dice only when much is at stake. Spend what you need."
    ),
}
_NOTHING_NEW = Tip("Your move", "You know it all now. In any race, h asks the coach for a hint.")


class TipPicker:
    """Picks a tip for each question. A turn that is played again keeps the tip that it had."""

    def __init__(self) -> None:
        self._by_turn = {1: FIRST}

    def tip_for(self, choice: Choice, advised: Option, view: RaceView) -> Tip:
        if choice.purpose != "plan":
            return OTHERS.get(choice.purpose, _NOTHING_NEW)
        if view.turn not in self._by_turn:
            untold = [tip for tip in ON_PLANS if tip not in self._by_turn.values()]
            suited = [tip for tip in untold if tip.suits(plan_of(advised), view)]
            last = AT_THE_FLAG if view.to_go == 1 else _NOTHING_NEW
            self._by_turn[view.turn] = [*suited, *untold, last][0]
        return self._by_turn[view.turn]
