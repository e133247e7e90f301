"""A prompt's offers as a hand of cards, and the card, lane or gun, and dice that are chosen."""

from collections.abc import Sequence

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option

MOST_CARDS = 5


class Hand:
    """One card for each move that is not folded away or, once `unfold`ed, for every legal move.

    A plan's offers differ in their move, their variant (a lane or a gun) and their stake. A card
    stands for all the offers of one move, and shows the one at its variant and the hand's `stake`.
    In any other prompt, each offer is a card.
    """

    def __init__(self, prompt: Prompt, is_unfolded: bool = False) -> None:
        self.prompt = prompt
        self._moves: dict[Option, dict[str, list[Offer]]] = {}
        for offer in prompt.offers:
            move, variant = self._card_of(offer)
            self._moves.setdefault(move, {}).setdefault(variant, []).append(offer)
        self.stakes = sorted({stake_of(offer) for offer in prompt.offers})
        self._cards: list[tuple[Option, str]] = []
        self._deal(is_unfolded)
        # If the first card has no use for dice, the others are still shown with a few.
        self.stake = self.stakes[min(1, len(self.stakes) - 1)]
        self.point_at(prompt.default)

    @property
    def offers(self) -> list[Offer]:
        """What each card would play."""
        return [at_stake(self._moves[move][way], self.stake) for move, way in self._cards]

    @property
    def offer(self) -> Offer:
        return self.offers[self.cursor]

    @property
    def variants(self) -> list[str]:
        """The lanes or guns of the card at the cursor."""
        return list(self._moves[self._cards[self.cursor][0]])

    @property
    def next_variant(self) -> str:
        return self._variant_after(1)

    @property
    def has_more(self) -> bool:
        """Whether there are moves that only an unfolded hand has cards for."""
        return len(self._every_card()) > len(self._best_cards())

    def point_at(self, option: Option) -> None:
        """Chooses an offer. If the hand has no card for it, it is dealt one."""
        offer = next(each for each in self.prompt.offers if each.option == option)
        move, variant = card = self._card_of(offer)
        if move not in dict(self._cards):
            self._cards = [*self._cards[: MOST_CARDS - 1], card]
        if self.is_unfolded:
            self.cursor = self._cards.index(card)
        else:
            self.cursor = list(dict(self._cards)).index(move)
            self._cards[self.cursor] = card
        if len(self._moves[move][variant]) > 1 or stake_of(offer):
            self.stake = stake_of(offer)

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self._cards)

    def change_variant(self, by: int) -> None:
        card = self._cards[self.cursor][0], self._variant_after(by)
        if self.is_unfolded:
            self.cursor = self._cards.index(card)
        else:
            self._cards[self.cursor] = card

    def change_stake(self, by: int) -> None:
        index = self.stakes.index(self.stake) + by
        self.stake = self.stakes[max(min(index, len(self.stakes) - 1), 0)]

    def stake_at_least(self, dice: int) -> None:
        self.stake = next((stake for stake in self.stakes if stake >= dice), self.stakes[-1])

    def unfold(self) -> None:
        """Deals every legal move or, if that has been done, the hand again."""
        offer, stake = self.offer, self.stake
        self._deal(not self.is_unfolded)
        self.point_at(offer.option)
        self.stake = stake

    def _variant_after(self, by: int) -> str:
        variants = self.variants
        return variants[(variants.index(self._cards[self.cursor][1]) + by) % len(variants)]

    def _deal(self, is_unfolded: bool) -> None:
        self.is_unfolded = is_unfolded
        self._cards = self._every_card() if is_unfolded else self._best_cards()

    def _every_card(self) -> list[tuple[Option, str]]:
        return [(move, variant) for move, variants in self._moves.items() for variant in variants]

    def _best_cards(self) -> list[tuple[Option, str]]:
        best: dict[Option, str] = {}
        for offer in self.prompt.offers:
            if not offer.is_folded or offer.option == self.prompt.default:
                best.setdefault(*self._card_of(offer))
        cards = list(best.items())
        return cards[:MOST_CARDS] if self.prompt.parts else cards

    @staticmethod
    def _card_of(offer: Offer) -> tuple[Option, str]:
        return (offer.parts[0], offer.parts[1]) if offer.parts else (offer.option, "")


def stake_of(offer: Offer) -> int:
    return int(offer.parts[2]) if offer.parts else 0


def at_stake(offers: Sequence[Offer], stake: int) -> Offer:
    """Of one card's offers, the one that spends the most dice without going over `stake`."""
    return min(offers, key=lambda offer: (stake_of(offer) > stake, abs(stake - stake_of(offer))))
