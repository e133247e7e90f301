"""The staged chase, as the loop sees it."""

from collections.abc import Mapping

from racetui.engine.corrections import Correction, Dial
from racetui.engine.drivers import ACE, NPC
from racetui.engine.events import Event, Sentence
from racetui.engine.lineup import Entrant, SetupError, Side, Slot
from racetui.engine.mode import Driver, Mode
from racetui.engine.prompts import Advice, Prompt
from racetui.engine.questions import Choice, Option, Steps
from racetui.engine.views import Result
from racetui.staged import briefing, commentary, corrections, prompts
from racetui.staged.ace import driver as ace
from racetui.staged.course import Entry, Setup
from racetui.staged.exchanges import ending, winner
from racetui.staged.npc import npc
from racetui.staged.rounds import play_round
from racetui.staged.scenario import Scenario
from racetui.staged.sheets import Rules, RunnerSheet
from racetui.staged.state import Chase, Status, opening
from racetui.staged.view import StagedView, headline, view_of


class StagedMode(Mode[Chase]):
    kind = "staged"
    turn_word = "Round"

    track_type = Scenario
    runner_type = RunnerSheet
    rules_type = Rules
    setup_type = Setup
    state_type = Chase
    view_type = StagedView

    def field(self, track: Scenario) -> list[Slot]:
        return [Slot(place.runner, place.side) for place in track.field]

    def set_up(
        self, track: Scenario, entrants: list[Entrant[RunnerSheet]], rules: Rules, laps: int | None
    ) -> Setup:
        entries = []
        for each in entrants:
            if each.count > 1 or each.reserve or each.side is None:
                raise SetupError(
                    f"A staged chase has no groups or reserves: enter each {each.name} on its own."
                )
            entries.append(Entry(who=each.who, name=each.name, side=each.side, sheet=each.sheet))
        sides = [entry.side for entry in entries]
        if Side.PURSUED not in sides:
            raise SetupError(f"{track.name} needs at least one pursued runner.")
        if Side.PURSUER not in sides and not track.countdown:
            raise SetupError(f"{track.name} needs at least one pursuer, since it has no countdown.")
        return Setup(track=track, entrants=entries, rules=rules)

    def warnings(self, setup: Setup) -> list[str]:
        return briefing.warnings(setup)

    def sketch(self, runner: RunnerSheet, rules: Rules) -> str:
        skills = "".join(f", {skill} {score}" for skill, score in runner.skills.items())
        return f"{runner.vehicle or 'On foot'}. Speed {runner.speed}{skills}."

    def briefing(self, setup: Setup) -> list[str]:
        return briefing.briefing(setup)

    def start(self, setup: Setup) -> Chase:
        return opening(setup)

    def turn(self, state: Chase) -> Steps[None]:
        return play_round(state)

    def result(self, state: Chase) -> Result | None:
        if ending(state) is None:
            return None
        side = winner(state)
        standings = view_of(state).standings()
        for each in standings:
            each.won = each.side is side and state.runners[each.who].status is not Status.REMOVED
        return Result(headline(state), sorted(standings, key=lambda each: not each.won))

    def drivers(self) -> Mapping[str, Driver[Chase]]:
        return {NPC: npc, ACE: ace.ace}

    def faults(self, state: Chase) -> list[str]:
        return corrections.faults(state)

    def view(self, state: Chase) -> StagedView:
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

    def advise(self, state: Chase, choice: Choice) -> Advice:
        return ace.advise(state, choice)

    def chance(self, state: Chase, who: str) -> float | None:
        return ace.chance(state, who) if who in state.runners else None
