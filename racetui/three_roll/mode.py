"""The three-roll chase as the loop sees it."""

from collections.abc import Mapping

from racetui.engine.corrections import Correction, Dial
from racetui.engine.drivers import ACE, NPC
from racetui.engine.events import Event, Sentence
from racetui.engine.lineup import Entrant, SetupError, Slot
from racetui.engine.mode import Driver, Mode
from racetui.engine.prompts import Advice, Prompt, percent
from racetui.engine.questions import Choice, Option, Steps
from racetui.engine.views import Result
from racetui.three_roll import ace, commentary, corrections, forecast, npc, prompts
from racetui.three_roll.character import ESSENTIAL_SKILLS, Character
from racetui.three_roll.endings import ending
from racetui.three_roll.rounds import play_round
from racetui.three_roll.rules import Rules, Setup, Starter
from racetui.three_roll.scenario import MAX_GROUP, Scenario
from racetui.three_roll.skills import title
from racetui.three_roll.state import MAX_BANKED, SIDES, Chase
from racetui.three_roll.view import ChaseView, view_of

_TOO_SHORT = 2
_TOO_SURE = 0.85


class ThreeRollMode(Mode[Chase]):
    kind = "three-roll"
    turn_word = "Round"
    has_groups = True

    track_type = Scenario
    runner_type = Character
    rules_type = Rules
    setup_type = Setup
    state_type = Chase
    view_type = ChaseView

    def field(self, track: Scenario) -> list[Slot]:
        return [Slot(member.character, member.side, member.count) for member in track.field]

    def set_up(
        self, track: Scenario, entrants: list[Entrant[Character]], rules: Rules, laps: int | None
    ) -> Setup:
        for side in SIDES:
            if all(each.side is not side for each in entrants):
                raise SetupError(f"{track.name} has nobody on the {side} side. Enter someone.")
        starters = []
        for each in entrants:
            if not 1 <= each.count <= MAX_GROUP:
                raise SetupError(f"A group has 1 to {MAX_GROUP} members, not {each.count}.")
            assert each.side is not None
            starters.append(Starter(each.who, each.name, each.sheet, each.side, each.count))
        setup = Setup(track=track, entrants=tuple(starters), rules=rules)
        for runner in Chase.starting(setup).runners.values():
            if not runner.running:
                suffered = f"{runner.strain} {runner.toll}"
                raise SetupError(f"{runner.name} has suffered {suffered}, and is already out.")
        return setup

    def warnings(self, setup: Setup) -> list[str]:
        outlook = forecast.expected(setup)
        found = []
        if outlook.rounds < _TOO_SHORT:
            found.append("This chase will be over almost at once.")
        if max(outlook.pursued, outlook.pursuer) > _TOO_SURE:
            found.append("This chase is one-sided.")
        return [" ".join([*found, _outlook_in_words(outlook)])] if found else []

    def outlook(self, setup: Setup) -> str:
        return _outlook_in_words(forecast.expected(setup))

    def sketch(self, runner: Character, rules: Rules) -> str:
        known = runner.training()
        pools = [f"{title(skill)} {known[skill].dice.letters()}" for skill in ESSENTIAL_SKILLS]
        return f"{runner.type.title()}. {', '.join(pools)}, threshold {runner.threshold}."

    def briefing(self, setup: Setup) -> list[str]:
        return [
            view_of(Chase.starting(setup)).goals(),
            "Each round, pick a tactic to tilt the dice. The better Chase roll moves the range.",
            f"Then {title(setup.track.endurance)} gets harder every round, and each failure costs "
            "strain. Go over your threshold and you are out.",
            _outlook_in_words(forecast.expected(setup)),
        ]

    def start(self, setup: Setup) -> Chase:
        return Chase.starting(setup)

    def turn(self, state: Chase) -> Steps[None]:
        return play_round(state)

    def result(self, state: Chase) -> Result | None:
        how = ending(state)
        return Result(commentary.headline(state, how), view_of(state).standings()) if how else None

    def drivers(self) -> Mapping[str, Driver[Chase]]:
        return {NPC: npc.drive, ACE: ace.drive}

    def faults(self, state: Chase) -> list[str]:
        setup = state.setup
        edges = [edge for team in state.teams.values() for edge in (team.tactics, team.chase)]
        scenes = range(len(setup.track.environments))
        runners = state.runners.values()
        invariants = {
            "the round is within the limit": 0 <= state.round <= setup.last_round + 1,
            "the scenery is the scenario's": state.scene in scenes and state.coming_scene in scenes,
            "banked dice are in bounds": all(0 <= n <= MAX_BANKED for edge in edges for n in edge),
            "strain is never negative": all(each.strain >= 0 for each in runners),
            "only minions come in groups": all(each.minion or each.size == 1 for each in runners),
            "each runner is under its own id": all(w == r.who for w, r in state.runners.items()),
            "a side plans only for its own": all(
                state.runners[team.plan.who].side is side
                for side, team in state.teams.items()
                if team.plan
            ),
        }
        return [f"It is not so that {claim}." for claim, holds in invariants.items() if not holds]

    def view(self, state: Chase) -> ChaseView:
        return view_of(state)

    def narrate(self, state: Chase, event: Event) -> Sentence:
        return commentary.narrate(state, event)

    def prompt(self, state: Chase, choice: Choice) -> Prompt:
        return prompts.prompt(state, choice)

    def label(self, state: Chase, choice: Choice, option: Option) -> str:
        return prompts.label(state, choice, option)

    def dials(self, state: Chase) -> list[Dial]:
        return corrections.dials(state)

    def correct(self, state: Chase, correction: Correction) -> None:
        corrections.correct(state, correction)

    def advise(self, state: Chase, choice: Choice) -> Advice | None:
        return ace.advise(state, choice)

    def chance(self, state: Chase, who: str) -> float | None:
        if who not in state.runners:
            return None
        return float(forecast.prospects(state).of(state.runners[who].side))


def _outlook_in_words(outlook: forecast.Prospects) -> str:
    return (
        f"Expect about {outlook.rounds:.1f} rounds. The fleer's chance is "
        f"{percent(outlook.pursued)}, and the chaser's {percent(outlook.pursuer)}."
    )
