"""Setting up a stop on the map as an ordinary game, and working out what is at stake in it."""

from collections.abc import Sequence
from itertools import cycle, islice

from racetui.career.content import CIRCUIT, ROAD, drawn_seed, shuffled
from racetui.career.run.rules import Kind
from racetui.career.run.state import Run, Stop, Team
from racetui.career.season.generate import laps_for
from racetui.career.season.state import BEST_ATTRIBUTE, PLAYER
from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import LETTERS, Side, distinct_name
from racetui.games.car.edition2.schema import RaceRules2, RaceSetup2
from racetui.games.car.schema.setup import Entry, Opening
from racetui.storage.content.game_request import Prepared

_TUNING_ORDER = ("savvy", "speed", "tech")


def race_seed(run: Run) -> int:
    return drawn_seed(f"{run.seed}/race/{run.stop.column}/{run.stop.row}")


def laps_at(run: Run, stop: Stop) -> int:
    sections = run.rules_of(stop).sections
    return laps_for(run.courses[stop.course].track, sections) if sections else 0


def as_entered(run: Run, team: Team, stop: Stop) -> Team:
    """A rival or the champion with the parts and the tuning that it brings to a stop."""
    if team.who == PLAYER:
        return team
    rules, race, parts = run.rules_of(stop), stop.column // 2, team.parts
    if rules.bare_field:
        parts = ()
    elif team.who != run.champion.who:
        parts = parts[: run.rules.rival_parts[race] + sum(rung.rival_parts for rung in run.rungs)]
    tuning = run.rules.rival_tuning[race] + rules.tuning
    if team.who == run.champion.who:
        tuning += run.rules.champion_tuning + sum(rung.champion_tuning for rung in run.rungs)
    car = team.car
    for name in islice(cycle(_TUNING_ORDER), tuning):
        car = car.model_copy(update={name: min(getattr(car, name) + 1, BEST_ATTRIBUTE)})
    return team.model_copy(update={"car": car, "parts": parts})


def starters(run: Run, stop: Stop) -> list[str]:
    """The teams that take part in a stop, the player first.

    In the final, the champion takes the place of the last rival in the table.
    """
    if stop.kind is Kind.FINAL:
        return [who for who in run.teams if who != run.rivals()[-1].who]
    if stop.kind is Kind.CONVOY:
        return [PLAYER]
    return [PLAYER, run.worst_rival().who] if stop.kind is Kind.DUEL else list(run.teams)


def handicap_grid(run: Run) -> list[str]:
    return [team.who for team in reversed(run.table())]


def wanted(run: Run) -> str:
    """Who has the bounty: the best-placed rival, from the second race until the final."""
    return run.rivals()[0].who if 0 < len(run.races_run()) < run.rules.races else ""


def aces(run: Run) -> list[str]:
    """The opponents that the ace drives."""
    driven = [team.who for team in run.rivals()[: sum(rung.ace_rivals for rung in run.rungs)]]
    if any(rung.ace_champion for rung in run.rungs):
        driven.append(run.champion.who)
    return driven


def points_won(run: Run, order: Sequence[str], wrecked: Sequence[str]) -> dict[str, int]:
    """What each team scores if the race under way ends in this order, from first to last.

    Those who do not start, as in a duel, draw lots for the places that are left.
    """
    stop = run.stop
    absent = [who for who in run.teams if who not in order]
    placed = [*order, *shuffled(absent, f"{run.seed}/lots/{stop.column}")]
    points = dict(zip(placed, run.rules_of(stop).points, strict=False))
    if stop.kind is Kind.HANDICAP:
        for slot, who in enumerate(handicap_grid(run)):
            points[who] += max(slot - placed.index(who), 0)
    return points | dict.fromkeys(wrecked, 0)


def prepare_race(run: Run) -> Prepared:
    """The game of the race or the job that is under way."""
    stop, course = run.stop, run.courses[run.stop.course]
    field = starters(run, stop)
    entries = [_entry(run, as_entered(run, run.teams[who], stop), field) for who in field]
    for who, other in zip(LETTERS[len(run.teams) + 1 :], course.others, strict=False):
        name = distinct_name(other.car.name, (entry.name for entry in entries))
        entries.append(other.model_copy(update={"who": who, "name": name}))
    laps, opening = laps_at(run, stop), None
    if stop.kind is Kind.HANDICAP:
        opening = Opening(order=tuple(handicap_grid(run)), to_go=laps * len(course.track.sections))
    setup = RaceSetup2(
        track=course.track,
        entries=tuple(entries),
        rules=_rules_for(run, entries),
        laps=laps,
        opening=opening,
    )
    seats = {entry.who: ACE if entry.who in aces(run) else NPC for entry in entries}
    info = (ROAD if stop.kind is Kind.CONVOY else CIRCUIT).at(run.edition)
    return Prepared(info, info.load(), setup, [], seats | {PLAYER: run.driver})


def _entry(run: Run, team: Team, field: list[str]) -> Entry:
    return Entry(
        who=team.who,
        name=team.name,
        car=team.fitted,
        side=Side.PURSUED if run.stop.kind is Kind.CONVOY else None,
        damage=team.damage,
        grudge=team.grudge if team.grudge in field else "",
    )


def _rules_for(run: Run, entries: list[Entry]) -> RaceRules2:
    """The run's rules with the stop's checkpoints, and without the parts that nobody carries."""
    rules = run.race_rules
    absent = set(run.parts).difference(*(entry.car.signatures for entry in entries))
    changes: dict[str, object] = {
        "signatures": {key: item for key, item in rules.signatures.items() if key not in absent},
        "manoeuvres": {key: card for key, card in rules.manoeuvres.items() if key not in absent},
        "perks": tuple(perk for perk in rules.perks if perk.item not in absent),
    }
    if every := run.rules_of(run.stop).eliminates_every:
        knockout = {"every": every, "prizes": 0, "eliminates": True}
        changes["checkpoints"] = rules.checkpoints.model_copy(update=knockout)
    return rules.model_copy(update=changes)
