"""The three-roll chase as the engine runs it."""

from collections.abc import Mapping

from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import LARGEST_GROUP, Entrant, SetupError, Slot
from racetui.engine.mode import Driver, Mode
from racetui.engine.views import Result
from racetui.games.three_roll import corrections
from racetui.games.three_roll.ai import ace, npc
from racetui.games.three_roll.invariants import broken_invariants
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.rules.rounds import play_round
from racetui.games.three_roll.schema.character import ESSENTIAL_SKILLS, Character
from racetui.games.three_roll.schema.rules import Rules, Setup, Starter
from racetui.games.three_roll.schema.scenario import Scenario
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import SIDES, Chase
from racetui.games.three_roll.text import briefing, commentary, prompts
from racetui.games.three_roll.view import ChaseView, view_of


class ThreeRollMode(Mode[Chase, Setup]):
    """Ties together the rules, drivers and words of the three-roll chase."""

    kind = "three-roll"
    turn_word = "Round"
    has_groups = True

    track_type = Scenario
    runner_type = Character
    rules_type = Rules
    setup_type = Setup
    state_type = Chase
    view_type = ChaseView

    warnings = staticmethod(briefing.warnings)
    outlook = staticmethod(briefing.outlook)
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
        return [Slot(member.character, member.side, member.count) for member in track.field]

    def set_up(
        self, track: Scenario, entrants: list[Entrant[Character]], rules: Rules, laps: int | None
    ) -> Setup:
        for side in SIDES:
            if all(each.side is not side for each in entrants):
                raise SetupError(f"{track.name} has nobody on the {side} side. Enter someone.")
        starters = []
        for each in entrants:
            if not 1 <= each.count <= LARGEST_GROUP:
                raise SetupError(f"A group has 1 to {LARGEST_GROUP} members, not {each.count}.")
            assert each.side is not None
            starters.append(Starter(each.who, each.name, each.sheet, each.side, each.count))
        setup = Setup(track=track, entrants=tuple(starters), rules=rules)
        for runner in Chase.starting(setup).runners.values():
            if not runner.running:
                suffered = f"{runner.strain} {runner.toll}"
                raise SetupError(f"{runner.name} has suffered {suffered}, and is already out.")
        return setup

    def variant(self, track: Scenario) -> str:
        return "wary chase" if track.wary else ""

    def without_variant(self, track: Scenario) -> Scenario:
        return track.model_copy(update={"wary": False})

    def at_table(self, track: Scenario) -> Scenario:
        """At a table the referee plays the opposition."""
        refereed = {} if track.referee else {"referee": True, "quick_spends": True}
        return track.model_copy(update=refereed)

    def sketch(self, runner: Character, rules: Rules) -> str:
        known = runner.training()
        pools = "".join(
            f"{title(skill)} {known[skill].dice.letters()}, "
            for skill in ESSENTIAL_SKILLS
            if skill in known
        )
        threshold = "threshold" if pools else "Threshold"
        return f"{runner.type.title()}. {pools}{threshold} {runner.threshold}."

    def result(self, state: Chase) -> Result | None:
        how = ending(state)
        return Result(commentary.headline(state, how), view_of(state).standings()) if how else None

    def drivers(self) -> Mapping[str, Driver[Chase]]:
        return {NPC: npc.drive, ACE: ace.drive}
