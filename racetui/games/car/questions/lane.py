"""R5 and R6: does the car change lane?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    Direction,
)
from racetui.games.car.questions.offers import (
    fitting,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.lanes import (
    hazard_ahead,
    lane_after,
    lane_changes,
    usual_way,
)
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    danger_in_lane,
)


@dataclass
class ChangeLane(Question):
    """`rule` is the one that allows it."""

    purpose = "lane"

    rule: str

    def options(self) -> Sequence[Direction]:
        return lane_changes(self.race, self.car)

    def default(self) -> Option:
        return usual_way(self.race, self.car.lane, self.options())

    def unasked(self) -> Option | None:
        """A leader that has the inside lane, with nothing ahead in it, has no reason to move."""
        race, car = self.race, self.car
        is_best_placed = race.pack[0] == car.who and car.lane == 1 and not hazard_ahead(race, 1)
        return Direction.STAY if is_best_placed else None

    def standing_order(self) -> Option:
        return self.default()

    def label(self, option: Option) -> str:
        return "Stay in lane" if option == Direction.STAY else str(option).title()

    def wording(self) -> Prompt:
        offers = []
        for way in self.options():
            lane = lane_after(self.car.lane, way)
            guard = "nobody can pass inside" if lane == 1 else ""
            offers.append(
                Offer(
                    way, "", note=fitting(f"lane {lane}", danger_in_lane(self.race, lane) or guard)
                )
            )
        why = "Out in front" if self.rule == "R5" else "A gap opens"
        return self.asking(f"{why}: change lane?", self.rule, offers, "")

    def as_npc(self) -> Thinking[Option]:
        """N8, and then N9 for the side."""
        rules, who = self.race.npc_rules, self.car.who
        if not (yield from npc_rules.change_lane(rules, who)):
            return Direction.STAY
        return (yield from npc_rules.side(rules, who, self.options()[1:]))

    def rating(self, ahead: Lookahead, option: Option) -> float:
        me = ahead.now.me._replace(lane=lane_after(self.car.lane, option))
        return ahead.worth(ahead.now._replace(me=me))

    def why(self, option: Option) -> str:
        lane = lane_after(self.car.lane, option)
        hazards = (
            hazard_ahead(self.race, lane_after(self.car.lane, way)) for way in self.options()
        )
        if not hazard_ahead(self.race, lane) and (missed := next(filter(None, hazards), None)):
            return f"Lane {lane} misses the {short(missed.kind)} ahead."
        return (
            "Nobody can pass inside lane 1." if lane == 1 else "No other lane in reach is better."
        )
