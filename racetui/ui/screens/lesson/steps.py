"""What the lesson teaches at each turn, and the few cards that it deals to show it."""

from dataclasses import dataclass, replace

from racetui.engine.prompts import Prompt
from racetui.session.hand import at_stake


@dataclass(frozen=True, slots=True)
class Step:
    """One idea. The last of its `cards` is highlighted, at `stake` dice."""

    title: str
    text: str
    cards: tuple[str, ...]
    stake: int = 0
    is_attacked: bool = False

    def shown(self, prompt: Prompt) -> Prompt:
        """A plan's prompt with only this step's cards in hand, if the pupil can play them."""
        ways = [each for each in prompt.offers if each.parts[0] == self.cards[-1]]
        if not ways:
            return prompt
        best_way = [each for each in ways if each.parts[1] == ways[0].parts[1]]
        offers = [
            replace(each, is_folded=each.parts[0] not in self.cards) for each in prompt.offers
        ]
        default = at_stake(best_way, self.stake).option
        return replace(prompt, offers=offers, default=default, details=())


STEPS = (
    Step(
        "Cards",
        "Each card is a move, with its chance. Press Enter to play Pass.",
        ("Hold", "Pass"),
    ),
    Step(
        "Dice",
        "Dice raise the odds, but run out. The arrow keys change how many.",
        ("Hold", "Pass"),
        stake=6,
    ),
    Step(
        "Hold",
        "Hold earns dice for later. The arrow keys pick a card too.",
        ("Pass", "Hold"),
    ),
    Step(
        "Rivals",
        "They show their moves first. Block this one: blue cards work once.",
        ("Hold", "Pass", "Block"),
        is_attacked=True,
    ),
    Step(
        "Corners",
        "A bend is next. Spend dice past the red mark, and you may skid.",
        ("Hold", "Pass"),
        stake=2,
    ),
    Step(
        "Guns",
        "Fire at the car ahead. A hit knocks it back, and may damage it.",
        ("Hold", "Pass", "Fire"),
        stake=2,
    ),
    Step(
        "The flag",
        "Last turn: whoever leads after it wins. Keep nothing back.",
        ("Hold", "Pass", "Fire", "Strafe", "Slingshot"),
        stake=6,
    ),
)
LEADING = Step("In front", "You lead already. Hold on to the flag.", ("Hold",))
"""For a pupil who gets ahead of the script."""
