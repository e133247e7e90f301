"""A prompt whose options keep their keys, with the less useful ones folded away."""

from dataclasses import dataclass, field, replace

from racetui.engine.prompts import Offer
from racetui.engine.questions import Option
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.prompt_view import MOST_GRID_ROWS, PromptView

MORE_KEY = "m"


@dataclass
class ShortlistView(PromptView):
    """Shows the shortlist or, after `m`, every option. An option's key works either way."""

    is_folded: bool = True
    _every_offer: list[Offer] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._every_offer = sorted(self.prompt.offers, key=_key_order)
        self._show(self.prompt.default)

    def key_labels(self) -> KeyLabels:
        return {"enter": ("its key or enter", "choose")}

    def point_at(self, option: Option) -> None:
        if all(offer.option != option for offer in self.prompt.offers):
            self.is_folded = False
        self._show(option)

    def typed(self, key: str) -> Option | None:
        if key == MORE_KEY:
            self.is_folded = not self.is_folded
            self._show(self.prompt.default)
        return next((offer.option for offer in self._every_offer if offer.key == key), None)

    def rows_needed(self, width: int, spare: int) -> int:
        """The prompt's height. A shortlist has a row for each option, for easy comparison."""
        if self.is_folded and len(self.prompt.offers) <= MOST_GRID_ROWS:
            return len(self._details()) + len(self.prompt.offers)
        return super().rows_needed(width, spare)

    def _show(self, option: Option) -> None:
        shown = [each for each in self._every_offer if not (self.is_folded and each.is_folded)]
        self.prompt = replace(self.prompt, offers=shown)
        super().point_at(option)

    def _details(self) -> list[str]:
        folded = len(self._every_offer) - len(self.prompt.offers)
        more = (
            [f"The best, leaving out near twins. Press {MORE_KEY} for {folded} more."]
            if folded
            else []
        )
        return [*super()._details(), *more]


def _key_order(offer: Offer) -> tuple[bool, bool, str]:
    """As on the keyboard: 1 to 9, then 0, then letters. Offers with no key come last."""
    return not offer.key, not "1" <= offer.key <= "9", offer.key
