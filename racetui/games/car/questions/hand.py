"""A car's plans as a hand of cards: which are shown, what each says, and which is highlighted."""

from functools import cache, cached_property, partial

from racetui.dice.d6 import dice_in_words
from racetui.engine.lineup import Side
from racetui.engine.prompts import Gauge, Offer, percent
from racetui.games.car.choices import AT_THE_CAR_AHEAD, Call, split
from racetui.games.car.forecast.prospects import prospect_of
from racetui.games.car.forecast.turn import Forecast
from racetui.games.car.rules import limits
from racetui.games.car.rules.drafting import draft_dice
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.plans import Plan, item_of
from racetui.games.car.rules.targets import attackers, next_in_line, target_of
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    call_name,
    item_name,
    play_name,
    uses_left,
)

PARTS = ("Move", "Way", "Dice")
IN_VIEW = 5
USUAL_STAKE = 4
"""The most that the highlighted plan stakes before the last section."""
WORTH_A_TRY = 0.1
"""By how much a plain attack must be likelier to help than to hurt, to be highlighted."""


class Hand:
    """A card is a whole move. Its ways are a pass's lines, or a shot's guns."""

    def __init__(self, race: Race, car: Car, plans: list[Plan]) -> None:
        self.race, self.car, self.plans = race, car, plans
        forecast = Forecast(race, car)
        self.prospect, self._moving = cache(partial(prospect_of, forecast)), forecast.moving

    def _skid_chance(self, plan: Plan) -> float:
        return self._moving.skid_chance(self._moving.too_fast(plan.stake, plan.call, plan.play))

    def _merit(self, plan: Plan) -> float:
        prospect = self.prospect(plan)
        return round(prospect.better - prospect.worse, 9)

    @cached_property
    def _usual(self) -> list[Plan]:
        """Each move at the usual stake, or at the most below that which is safe for it."""
        most = (
            self.car.dice if self.race.sections_left == 1 else min(USUAL_STAKE, self.car.dice // 2)
        )
        usual: dict[tuple[str, str], Plan] = {}
        for plan in self.plans:
            if not plan.stake or (plan.stake <= most and not self._skid_chance(plan)):
                usual[plan.call, plan.play] = plan
        return list(usual.values())

    @cached_property
    def default(self) -> Plan:
        """The plain move that looks best for this turn alone. In the last section, any move.

        When to use up an item is otherwise left to the player, and so is when to play a card,
        unless the checkpoint is about to give it back.
        """
        if self.race.sections_left == 1:
            return max(self._usual, key=self._merit)
        returning = self.car.hand if self.race.to_checkpoint() == 1 else ()
        free = [each for each in self._usual if not self._tag(each) or each.play in returning]
        holding, best = free[0], max(free, key=self._merit)
        is_hunting = self.car.side is Side.PURSUER and len(free) > 1
        if is_hunting:
            attacks = [each for each in free[1:] if each.call not in (Call.PASS, Call.WIDE)]
            return max(attacks, key=self._merit)
        return best if self._merit(best) > self._merit(holding) + WORTH_A_TRY else holding

    def offers(self) -> list[Offer]:
        """Every plan, card by card, with the best way of each card first."""
        cards: dict[str, list[Plan]] = {}
        for plan in sorted(self._usual, key=lambda each: bool(each.play)):
            cards.setdefault(self._title(plan), []).append(plan)
        for ways in cards.values():
            ways.sort(key=lambda way: (way != self.default, -self._merit(way)))
        in_view = self._in_view({title: ways[0] for title, ways in cards.items()})
        return [
            self._offer(plan, is_folded=title not in in_view)
            for title, ways in cards.items()
            for way in ways
            for plan in self.plans
            if plan[:2] == way[:2]
        ]

    def _in_view(self, cards: dict[str, Plan]) -> list[str]:
        """Hold and the highlighted card, and then the best of those that no free card outdoes."""
        free = [self.prospect(plan) for plan in cards.values() if not self._tag(plan)]

        def is_outdone(plan: Plan) -> bool:
            """Only by another go at the same car, so that a hand always has a way past it.

            Holding and Pushing pay later, and on the Road so does any damage.
            """
            own = self.prospect(plan)
            if not own.target or self.race.on_road:
                return False
            alike = (each for each in free if each.target == own.target)
            return any(
                each.better > own.better + 0.01 and each.worse <= own.worse for each in alike
            )

        def rank(title: str) -> tuple[bool, float]:
            return cards[title] not in (self._usual[0], self.default), -self._merit(cards[title])

        kept = (title for title, plan in cards.items() if not (rank(title)[0] and is_outdone(plan)))
        return sorted(kept, key=rank)[:IN_VIEW]

    def _offer(self, plan: Plan, is_folded: bool) -> Offer:
        prospect = self.prospect(plan)
        return Offer(
            plan.option,
            "",
            chance=prospect.chance if prospect.target else None,
            note=self._note(plan),
            parts=(self._title(plan), self._way(plan), str(plan.stake)),
            is_folded=is_folded,
            tag=self._tag(plan),
            prospect=prospect,
            gauge=self._gauge(plan),
        )

    def _title(self, plan: Plan) -> str:
        call, weapon = split(plan.call)
        if plan.play:
            return play_name(self.race, plan.play)
        if call in (Call.TAIL_GUN, Call.MISSILES):
            return item_name(self.race, weapon)
        return "Fire" if weapon else "Pass" if call == Call.WIDE else call_name(self.race, call)

    def _way(self, plan: Plan) -> str:
        call, weapon = split(plan.call)
        if call == Call.SHOOT:
            return item_name(self.race, weapon)
        has_both = Plan(Call.WIDE, plan.play) in self.plans
        return (
            ("Wide line" if call == Call.WIDE else "Tight line")
            if has_both and call in (Call.PASS, Call.WIDE)
            else ""
        )

    def _tag(self, plan: Plan) -> str:
        """What a plan uses up."""
        if in_play(self.race, plan.play):
            return "One use"
        return uses_left(self.car, item_of(plan.play) or split(plan.call)[1])

    def _note(self, plan: Plan) -> str:
        race, (call, _) = self.race, split(plan.call)
        if card := in_play(race, plan.play):
            return card.blurb or card.effects()
        if item_id := item_of(plan.play):
            item = race.rules.item(item_id)
            if item.drop:
                return "Drop it on a passer"
            return "Outrun a passer" if call == Call.HOLD else "Pass with a burst of speed"
        if call == Call.HOLD:
            gain = draft_dice(race, self.car, plan.stake)
            move = "Ease off" if race.pack[0] == self.car.who else "Tuck in"
            if gain:
                return f"{'Defend' if plan.stake else move}, gain {dice_in_words(gain)}"
            return f"{move} and {'defend' if attackers(race, self.car) else 'wait'}"
        if call == Call.PUSH:
            return "Pull away" if self._moving.limit is None else "Brake late to pull away"
        rival = target_of(race, self.car, call)
        assert rival is not None
        may_change = call in AT_THE_CAR_AHEAD and next_in_line(race, rival)
        return _AIMED[call].format("the car ahead" if may_change else short(rival.name))

    def _gauge(self, plan: Plan) -> Gauge:
        """The limit is marked where this plan's dice would go over it."""
        limit, card = self._moving.limit, in_play(self.race, plan.play)
        if limit is None or (card and card.ignores_limit):
            return Gauge(plan.stake, self.car.dice)
        skid = self._skid_chance(plan)
        warning = (
            f"{percent(skid)} to skid in the {limits.kind_of(self.race, self.race.ahead)}"
            if skid
            else ""
        )
        limit = max(limit - limits.pace_of(self.race, 0, plan.call, plan.play), 0)
        return Gauge(plan.stake, self.car.dice, limit, warning)


_AIMED: dict[str, str] = {
    Call.PASS: "Go by {}",
    Call.WIDE: "Go round, out of its reach",
    Call.BASH: "Shove {} aside",
    Call.SHOOT: "Shoot {} to pass",
    Call.TAIL_GUN: "Shoot back at {}",
    Call.MISSILES: "Knock {} back",
    Call.DROP_BACK: "Brake to get behind {}",
}
