"""The staged chase, as the engine runs it."""

from collections.abc import Mapping

from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import Entrant, SetupError, Side, Slot
from racetui.engine.mode import Driver, Mode
from racetui.engine.views import Result
from racetui.games.staged import corrections
from racetui.games.staged.ai import npc
from racetui.games.staged.ai.ace import driver as ace
from racetui.games.staged.invariants import broken_invariants
from racetui.games.staged.rules.exchanges import ending, winner
from racetui.games.staged.rules.rounds import play_round
from racetui.games.staged.schema.course import Entry, Setup
from racetui.games.staged.schema.models import Rules, RunnerSheet
from racetui.games.staged.schema.scenario import Pursuit, Scenario
from racetui.games.staged.state import Chase, Status
from racetui.games.staged.text import briefing, commentary, prompts
from racetui.games.staged.view import StagedView, headline, view_of


class StagedMode(Mode[Chase, Setup]):
    """Ties together the rules, drivers and words of the staged chase."""

    kind = "staged"
    turn_word = "Round"

    track_type = Scenario
    runner_type = RunnerSheet
    rules_type = Rules
    setup_type = Setup
    state_type = Chase
    view_type = StagedView

    warnings = staticmethod(briefing.warnings)
    briefing = staticmethod(briefing.briefing)
    start = staticmethod(Chase.starting)
    turn = staticmethod(play_round)
    broken_invariants = staticmethod(broken_invariants)
    view = staticmethod(view_of)
    narrate = staticmethod(commentary.narrate)
    prompt = staticmethod(prompts.prompt)
    label = staticmethod(prompts.label)
    editable_fields = staticmethod(corrections.editable_fields)
    correct = staticmethod(corrections.correct)
    advise = staticmethod(ace.advise)
    chance = staticmethod(ace.chance)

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

    def variant(self, track: Scenario) -> str:
        return "long pursuit" if track.pursuit is Pursuit.LONG else ""

    def without_variant(self, track: Scenario) -> Scenario:
        return track.model_copy(update={"pursuit": Pursuit.STANDARD})

    def at_table(self, track: Scenario) -> Scenario:
        return track.model_copy(update={"referee": True})

    def sketch(self, runner: RunnerSheet, rules: Rules) -> str:
        skills = "".join(f", {skill} {score}" for skill, score in runner.skills.items())
        return f"{runner.vehicle or 'On foot'}. Speed {runner.speed}{skills}."

    def result(self, state: Chase) -> Result | None:
        if ending(state) is None:
            return None
        side = winner(state)
        standings = view_of(state).standings()
        for each in standings:
            each.won = each.side is side and state.runners[each.who].status is not Status.REMOVED
            each.dropped_out = state.runners[each.who].status is Status.DROPPED
        return Result(headline(state), sorted(standings, key=lambda each: not each.won))

    def drivers(self) -> Mapping[str, Driver[Chase]]:
        return {NPC: npc.drive, ACE: ace.drive}
