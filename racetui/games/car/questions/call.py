"""R5: which call does the car make?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.dice.d6 import dice_in_words
from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, ordinal, percent
from racetui.engine.questions import Option, Reason, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    AT_THE_CAR_AHEAD,
    SECRET,
    Attempt,
    Call,
    armed,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.questions.offers import (
    fitting,
    pass_offer,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.drafting import draft_dice
from racetui.games.car.rules.lanes import (
    open_sides,
)
from racetui.games.car.rules.lengths import can_push
from racetui.games.car.rules.plans import Plan
from racetui.games.car.rules.targets import target_of
from racetui.games.car.state import Car, Race
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    call_name,
    danger_in_lane,
    uses_left,
)


def legal_calls(race: Race, car: Car) -> list[str]:
    """R5, R17 and R19: the calls that have a target as the pack stands now."""
    calls: list[str] = [Call.HOLD]
    kit = car.kit
    if rival := race.rival_ahead(car):
        calls += [Call.PASS, Call.WIDE] if open_sides(race, rival.lane, 2) else [Call.PASS]
        if race.rules.switches.declares_attacks:
            calls += [Call.BASH, *(armed(Call.SHOOT, gun) for gun in car.ready(kit.forward))]
    elif can_push(race, car):
        calls.append(Call.PUSH)
    for call, weapons in ((Call.TAIL_GUN, kit.rear), (Call.MISSILES, kit.missiles)):
        if weapons and target_of(race, car, call):
            calls += [armed(call, weapon) for weapon in car.ready(weapons)]
    if car.side and race.rival_behind(car):
        calls.append(Call.DROP_BACK)
    return calls


@dataclass
class MakeCall(Question):
    """Where there are plans, only an NPC declares its call. Everyone else keeps it secret."""

    purpose = "call"

    def __post_init__(self) -> None:
        self.calls = legal_calls(self.race, self.car)

    def options(self) -> Sequence[Option]:
        return [*self.calls, SECRET] if self.race.rules.switches.plans else self.calls

    def unasked(self) -> Option | None:
        return SECRET if self.race.rules.switches.plans else None

    def label(self, option: Option) -> str:
        return call_name(self.race, str(option))

    def wording(self) -> Prompt:
        rival, place = (
            self.race.rival_ahead(self.car),
            ordinal(self.race.pack.index(self.car.who) + 1),
        )
        where = f"{place}, behind {short(rival.name)}" if rival else "No rival ahead"
        offers = [self._offer(str(option)) for option in self.options()]
        assuming = "Odds are before any Bonus Dice, as the pack stands, on the NPC rules."
        return self.asking(f"{where}. Your call?", "R5", offers, "Win", assuming)

    def _offer(self, option: str) -> Offer:
        race, car, (call, weapon) = self.race, self.car, split(option)
        rival = target_of(race, car, call)
        if call == Call.HOLD:
            return Offer(option, "", note=self._gain_of_holding())
        if rival is None or call == SECRET:
            return Offer(
                option, "", note="roll to pull away" if call == Call.PUSH else "make a plan"
            )
        if call in AT_THE_CAR_AHEAD:
            return pass_offer(race, option, self._attempt(option, rival))
        if weapon:
            pending = odds.pending_attack(race, car, rival, option)
            note = fitting(f"at {short(rival.name)}", uses_left(car, weapon))
        else:
            pending = odds.pending_drop_back(race, car, rival)
            note = f"get behind {short(rival.name)}"
        return Offer(option, "", odds.success(race, car, pending), note)

    def _attempt(self, call: str, rival: Car) -> Attempt:
        is_declared = self.race.rules.switches.declares_attacks and call != Call.WIDE
        return Attempt(self.car, rival, call == Call.WIDE, act=call if is_declared else "")

    def _gain_of_holding(self) -> str:
        ahead = self.race.neighbour(self.car, 1)
        if ahead is None:
            return "stay in front, and pick a lane"
        gain = draft_dice(self.race, self.car)
        draft = f"draft for +{dice_in_words(gain)}" if gain else "no dice to gain"
        return fitting(draft, danger_in_lane(self.race, ahead.lane), f"lane {ahead.lane}")

    def default(self) -> Option:
        """The pursued shoot, and pursuers close in. In a Race it saves dice, and attacks late."""
        calls: dict[str, Option] = {}
        for option in self.calls:
            calls.setdefault(split(option)[0], option)
        liking: tuple[Call, ...] = ()
        if self.car.side is Side.PURSUED:
            liking = (Call.TAIL_GUN, Call.MISSILES)
        elif self.car.side is Side.PURSUER:
            liking = (Call.MISSILES, Call.PASS, Call.TAIL_GUN, Call.DROP_BACK)
        elif Call.PASS not in calls or self._is_worth_a_try():
            liking = (Call.PASS, Call.TAIL_GUN)
        return next((calls[call] for call in liking if call in calls), Call.HOLD)

    def _is_worth_a_try(self) -> bool:
        """A pass is worth calling if it is likely with the dice that the car would put into it."""
        race, car = self.race, self.car
        rival = race.rival_ahead(car)
        assert rival is not None
        if race.to_go == 1:
            return True
        if draft_dice(race, car) and not self.is_late:
            return False
        return odds.best_pass(race, Attempt(car, rival), car.dice * 2 // 3)[0] >= 0.5

    def as_npc(self) -> Thinking[Option]:
        race, car = self.race, self.car
        call, weapon = yield from npc_rules.call(race.npc_rules, car.who, self._situation())
        if weapon:
            return armed(call, weapon)
        if call is Call.HOLD and self._gives_chase():
            yield Reason("B11", "With its target ahead and dice in hand, it passes instead.")
            call = Call.PASS
        if call is Call.HOLD and Call.PUSH in self.calls:
            return Call.PUSH if (yield from npc_rules.push(race.npc_rules, car.who)) else call
        if call is Call.PASS and Call.BASH in self.calls and (rival := race.rival_ahead(car)):
            return (yield from self.npc_act(Attempt(car, rival)))
        return call

    def _situation(self) -> npc_rules.Situation:
        race, car, calls = self.race, self.car, self.calls
        leads_the_pursued = car.side is Side.PURSUER and Call.PASS not in calls
        return npc_rules.Situation(
            loner=car.kit.loner,
            sections=race.to_go or None,
            rival_ahead=Call.PASS in calls,
            room_wide=Call.WIDE in calls,
            drops_back_as=car.behaviours[0]
            if leads_the_pursued and Call.DROP_BACK in calls
            else None,
            tail_guns=self._aimed(Call.TAIL_GUN, car.kit.rear),
            missiles=self._aimed(Call.MISSILES, car.kit.missiles),
        )

    def _aimed(self, call: Call, weapons: tuple[str, ...]) -> Sequence[npc_rules.Stocked]:
        return (
            self.stock([each for each in weapons if armed(call, each) in self.calls])
            if weapons
            else ()
        )

    def _gives_chase(self) -> bool:
        """B11: a pursuer, or the second car in a Race, does not Hold while it has dice to chase."""
        race, car = self.race, self.car
        if not race.rules.switches.plans or car.kit.loner or car.dice < race.npc_rules.chase_dice:
            return False
        if race.on_road:
            return car.side is Side.PURSUER and Call.PASS in self.calls
        return race.pack.index(car.who) == 1

    def rating(self, ahead: Lookahead, option: Option) -> float:
        call, rival = str(option), target_of(self.race, self.car, str(option))
        if call == Call.PUSH:
            return max(
                ahead.expected(ahead.forecast.pushing(ahead.now, ahead.now.me, n), n)
                for n in ahead.amounts()
            )
        if rival is None or call == SECRET:
            return ahead.worth(ahead.forecast.revealed(Plan(Call.HOLD), ahead.now))
        if split(call)[0] in AT_THE_CAR_AHEAD:
            return ahead.attempt(self._attempt(call, rival))
        return ahead.call(call, rival)

    def why(self, option: Option) -> str:
        rival = target_of(self.race, self.car, str(option))
        if rival is None:
            gain = draft_dice(self.race, self.car) * (option == Call.HOLD)
            if gain:
                return f"Drafting brings {dice_in_words(gain)}, for a better moment."
            return "No attack is worth its risk just now."
        if option == Call.DROP_BACK:
            return f"It is better to be behind {short(rival.name)} than in front."
        chance = self._offer(str(option)).chance or 0.0
        return f"{percent(chance)} against {short(rival.name)}, before any Bonus Dice."
