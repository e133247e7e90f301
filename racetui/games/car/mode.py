"""The car game's two modes, a Race and the Road, and how each is set up."""

from collections.abc import Mapping

from pydantic import ValidationError

from racetui.dice.d6 import FACES, in_words
from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import Entrant, SetupError, Side, Slot
from racetui.engine.mode import Driver, Mode
from racetui.engine.prompts import Prompt
from racetui.engine.questions import Choice, Option
from racetui.games.car import corrections, invariants
from racetui.games.car.ai import ace
from racetui.games.car.ai.npc import drive
from racetui.games.car.questions.question import question_of
from racetui.games.car.rules import standings
from racetui.games.car.rules.start import line_up
from racetui.games.car.rules.turn import play_turn
from racetui.games.car.schema import tuning
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.schema.gear import Shape
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.games.car.schema.tracks import MOST_LAPS, CircuitSheet, DicedSection, RoadSheet
from racetui.games.car.state import Race
from racetui.games.car.text import commentary
from racetui.games.car.view import RaceView
from racetui.games.car.viewing import view

DEFAULT_FIELD = ("drifter", "magpie", "ironside", "wasp", "tin-saint", "deacon")
DEFAULT_PURSUED = ("drifter",)
DEFAULT_PURSUERS = ("jackal", "cinder", "ironside")


class CarMode(Mode[Race, RaceSetup]):
    """What a Race and the Road share."""

    runner_type = CarSheet
    view_type = RaceView
    rules_type = RaceRules
    setup_type = RaceSetup
    state_type = Race

    start = staticmethod(line_up)
    turn = staticmethod(play_turn)
    view = staticmethod(view)
    narrate = staticmethod(commentary.narrate)
    editable_fields = staticmethod(corrections.editable_fields)
    correct = staticmethod(corrections.correct)
    advise = staticmethod(ace.advise)
    chance = staticmethod(ace.chance)
    order = staticmethod(standings.order)
    result = staticmethod(standings.result)
    broken_invariants = staticmethod(invariants.broken_invariants)

    def drivers(self) -> Mapping[str, Driver[Race]]:
        return {NPC: drive, ACE: ace.drive}

    def prompt(self, state: Race, choice: Choice, /) -> Prompt:
        return question_of(choice).prompt()

    def label(self, state: Race, choice: Choice, option: Option, /) -> str:
        return question_of(choice).label(option)

    def warnings(self, setup: RaceSetup) -> list[str]:
        return [
            f"{entry.name}: {warning}"
            for entry in setup.entries
            for warning in build_of(entry.car, setup.rules).warnings
        ]

    def sketch(self, runner: CarSheet, rules: RaceRules) -> str:
        return tuning.sketch(runner, rules)

    def cost(self, runner: CarSheet, rules: RaceRules) -> int:
        return build_of(runner, rules).cost

    def tuned(self, runner: CarSheet, rules: RaceRules, cost: int) -> CarSheet:
        return tuning.tuned(runner, rules, cost)

    def _setup(
        self,
        track: CircuitSheet | RoadSheet,
        entrants: list[Entrant[CarSheet]],
        rules: RaceRules,
        laps: int,
    ) -> RaceSetup:
        if grouped := [each.name for each in entrants if each.count > 1]:
            cause = f"Cars do not form minion groups: enter {grouped[0]} once for each car."
            raise SetupError(cause)
        try:
            entries = tuple(map(_entry, entrants))
            return RaceSetup(track=track, entries=entries, rules=rules, laps=laps)
        except ValidationError as error:
            raise SetupError(error.errors()[0]["msg"].removeprefix("Value error, ")) from error


def _entry(car: Entrant[CarSheet]) -> Entry:
    return Entry(who=car.who, name=car.name, car=car.sheet, side=car.side, reserve=car.reserve)


class CircuitMode(CarMode):
    """A Race: everyone for themselves, over laps of a circuit."""

    kind = "circuit"
    sides = ()
    has_laps = True
    track_type = CircuitSheet

    def field(self, track: CircuitSheet) -> list[Slot]:
        return [Slot(car) for car in track.field or DEFAULT_FIELD]

    def set_up(
        self,
        track: CircuitSheet,
        entrants: list[Entrant[CarSheet]],
        rules: RaceRules,
        laps: int | None,
    ) -> RaceSetup:
        if len(entrants) < 2:
            raise SetupError("A race needs at least two cars.")
        if any(each.side or each.reserve for each in entrants):
            raise SetupError("A race has no sides or reserves: every car drives for itself.")
        if laps is not None and not 1 <= laps <= MOST_LAPS:
            raise SetupError(f"A race has 1 to {MOST_LAPS} laps, not {laps}.")
        return self._setup(track, entrants, rules, laps or track.laps)

    def briefing(self, setup: RaceSetup) -> list[str]:
        if setup.rules.switches.plans:
            return [
                "Be in front at the flag. Rivals show their calls, and then you make one plan.",
                f"Dice succeed on {in_words(setup.rules.dice.success)}. "
                "Those that you stake count in every roll that turn.",
                "Lengths are clear road. An attacker must win them back before it gets by.",
                "At a checkpoint, dice and manoeuvres come back, and every car takes a prize.",
            ]
        laps = "1 lap" if setup.laps == 1 else f"{setup.laps} laps"
        return [
            f"Be in front after {laps}. Each turn is one section of track.",
            "Hold to draft and earn Bonus Dice, or try to pass the car ahead.",
            f"Dice succeed on {in_words(setup.rules.dice.success)}. Bonus Dice add to any roll.",
            "Win the roll, then pass, bash or shoot. Hits and outside passes earn dice.",
        ]


class RoadMode(CarMode):
    """The Road: the pursued try to outlast the pursuers."""

    kind = "road"
    sides_with_reserves = (Side.PURSUER,)
    track_type = RoadSheet

    def field(self, track: RoadSheet) -> list[Slot]:
        pursued = [Slot(car, Side.PURSUED) for car in track.pursued or DEFAULT_PURSUED]
        pursuers = [Slot(car, Side.PURSUER) for car in track.pursuers or DEFAULT_PURSUERS]
        reserves = [Slot(car, Side.PURSUER, reserve=True) for car in track.reserves]
        first, second = (
            (pursued, pursuers) if track.play_as is Side.PURSUED else (pursuers, pursued)
        )
        return first + second + reserves

    def set_up(
        self,
        track: RoadSheet,
        entrants: list[Entrant[CarSheet]],
        rules: RaceRules,
        laps: int | None,
    ) -> RaceSetup:
        if laps is not None:
            raise SetupError("The Road has no laps.")
        if any(each.side is None for each in entrants):
            raise SetupError("On the Road, every car is either pursued or a pursuer.")
        if any(each.reserve and each.side is Side.PURSUED for each in entrants):
            raise SetupError("Only pursuers can wait in reserve.")
        for side in Side:
            if not any(each.side is side and not each.reserve for each in entrants):
                raise SetupError(f"The Road needs at least one {side} car at the start.")
        if not track.sections:
            track = track.model_copy(update={"sections": _plain_table(rules)})
        return self._setup(track, entrants, rules, laps=0)

    def briefing(self, setup: RaceSetup) -> list[str]:
        if setup.rules.switches.plans:
            return [
                "The pursued win by reaching safety. The pursuers must wreck them all first.",
                "Rivals show their calls, and then you make one plan for the turn.",
                f"Dice succeed on {in_words(setup.rules.dice.success)}. "
                "Those that you stake count in every roll that turn.",
                "Keep the pursuers behind: those in front throw scrap back every turn.",
            ]
        return [
            "The pursuers win by wrecking every pursued car. The pursued must outlast them.",
            "Each turn makes the pursuers likelier to give up.",
            "Hold to earn Bonus Dice, pass to attack, or Drop Back to get behind an enemy.",
            f"Dice succeed on {in_words(setup.rules.dice.success)}. Bonus Dice add to any roll.",
        ]


def _plain_table(rules: RaceRules) -> tuple[DicedSection, ...]:
    """R13: the table of a road that has none of its own."""
    curves = rules.road.curve
    straights = tuple(face for face in FACES if face not in curves)
    rows = ((Shape.STRAIGHT, straights), (Shape.CURVE, curves))
    return tuple(DicedSection(shape=shape, on=faces) for shape, faces in rows if faces)
