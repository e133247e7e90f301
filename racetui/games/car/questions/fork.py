"""R27: which way do the pursued take at a fork?"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from racetui.engine.prompts import Offer, Prompt, Prospect, counted
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.forecast.fights import Fights
from racetui.games.car.forecast.positions import after_skids
from racetui.games.car.forecast.rolls import as_oneself
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.destination import turn_off
from racetui.games.car.schema.manoeuvres import Fork


@dataclass
class WhichWay(Question):
    purpose = "fork"

    def options(self) -> Sequence[str]:
        return tuple(self.race.rules.forks)

    def standing_order(self) -> None:
        return None

    def _fork(self, option: Option) -> Fork:
        return self.race.rules.forks[str(option)]

    def label(self, option: Option) -> str:
        return self._fork(option).name

    def wording(self) -> Prompt:
        race, me, offers = self.race, as_oneself(self.car), []
        for option in self.options():
            fork = self._fork(option)
            skids = Fights(race).control(me, fork.control, True)
            hurt = min(fsum(chance for skid, chance in skids.items() if skid.damage), 1.0)
            prospect = Prospect(
                "Unhurt", 1 - hurt, 0.0, 1 - hurt, hurt, "spin" if hurt else "", hurt
            )
            offers.append(Offer(option, "", note=fork.card().capitalize(), prospect=prospect))
        title = f"A fork, {counted(race.to_destination, 'section')} from safety. Which way?"
        return self.asking(title, "R27", offers, "")

    def default(self) -> Option:
        return self.best(lambda way: -abs(self._fork(way).sections))

    def as_npc(self) -> Thinking[Option]:
        """B9: it likes the quickest way best, or the safest if it is crippled."""
        ways = self.options()[::-1] if self.car.crippled else self.options()
        names = [self.label(each) for each in ways]
        return ways[
            (
                yield from npc_rules.one_of_three(
                    self.race.npc_rules.fork, self.car.who, "B9", "Fork", names
                )
            )
        ]

    def rating(self, ahead: Lookahead, option: Option) -> float:
        fork = self._fork(option)
        there = ahead.imagining(lambda race, car: turn_off(race, fork))
        skids = there.calls.control(there.now.me, fork.control, True)
        return there.expected(after_skids(there.race, there.now, self.car.who, skids))

    def why(self, option: Option) -> str:
        return "It is the best trade of hull against distance."
