"""Setting up a stop on the map as an ordinary game, and working out what is at stake in it."""

from collections.abc import Sequence

from racetui.career.content import CIRCUIT, ROAD, shuffled
from racetui.career.season.rules import Kind
from racetui.career.season.state import BEST_ATTRIBUTE, PLAYER, Season, Stop, Team
from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import LETTERS, Side, distinct_name
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import Entry, Opening, RaceSetup
from racetui.games.car.schema.tracks import Section
from racetui.storage.content.game_request import Prepared

_TUNING_ORDER = ("savvy", "speed", "tech")


def with_parts_and_tuning(season: Season, team: Team, more: int = 0) -> Team:
    """A rival as it will come to the next race, or the champion as it will come to the final."""
    rules, rungs = season.rules, season.rungs
    if season.is_champion(team):
        own = rules.champion_tuning + sum(rung.champion_tuning for rung in rungs)
        return _tuned(team, rules.rival_tuning[-1] + own + more)
    race = min(len(season.races_run()), rules.races)
    parts = team.parts[: rules.rival_parts[race] + sum(rung.rival_parts for rung in rungs)]
    return _tuned(team, rules.rival_tuning[race] + more).model_copy(update={"parts": parts})


def as_entered(season: Season, team: Team, stop: Stop) -> Team:
    """A team as it starts the next race, if that is at this stop."""
    if team.who == PLAYER:
        return team
    rules = season.rules_of(stop)
    team = with_parts_and_tuning(season, team, rules.tuning)
    return team.model_copy(update={"parts": ()}) if rules.bare_field else team


def _tuned(team: Team, points: int) -> Team:
    """A team with so many more attribute points, dealt in turn to those that can still rise."""
    car = team.car
    for name in _TUNING_ORDER * points:
        if points and getattr(car, name) < BEST_ATTRIBUTE:
            car, points = car.model_copy(update={name: getattr(car, name) + 1}), points - 1
    return team.model_copy(update={"car": car})


def sections_at(season: Season, stop: Stop) -> tuple[Section, ...]:
    """The sections of a race, in order. A duel is only the last few before the flag."""
    sections = season.courses[stop.course].track.sections * stop.laps
    return sections[-season.rules_of(stop).sections :] if stop.kind is Kind.DUEL else sections


def starters(season: Season, stop: Stop) -> list[str]:
    """The teams that take part in a stop, the player first.

    In the final, the champion takes the place of the last rival in the table.
    """
    if stop.kind is Kind.FINAL and season.champion:
        return [who for who in season.teams if who != season.rivals()[-1].who]
    if stop.kind is Kind.CONVOY:
        return [PLAYER]
    return [PLAYER, season.worst_rival().who] if stop.kind is Kind.DUEL else list(season.teams)


def handicap_grid(season: Season) -> list[str]:
    return [team.who for team in reversed(season.table())]


def wanted(season: Season) -> str:
    """Who has the bounty: the best-placed rival, from the second race until the final."""
    return season.rivals()[0].who if 0 < len(season.races_run()) < season.rules.races else ""


def aces(season: Season) -> list[str]:
    """The opponents that the ace drives."""
    driven = [team.who for team in season.rivals()[: sum(rung.ace_rivals for rung in season.rungs)]]
    if season.champion and any(rung.ace_champion for rung in season.rungs):
        driven.append(season.champion.who)
    return driven


def points_won(season: Season, order: Sequence[str], wrecked: Sequence[str]) -> dict[str, int]:
    """What each team scores if the race under way ends in this order, from first to last.

    Those who do not start, as in a duel, draw lots for the places that are left.
    """
    stop = season.stop
    absent = [who for who in season.teams if who not in order]
    placed = [*order, *shuffled(absent, f"{season.seed}/lots/{stop.column}")]
    points = dict(zip(placed, season.rules_of(stop).points, strict=False))
    if stop.kind is Kind.HANDICAP:
        for slot, who in enumerate(handicap_grid(season)):
            points[who] += max(slot - placed.index(who), 0)
    return points | dict.fromkeys(wrecked, 0)


def prepare_race(season: Season) -> Prepared:
    """The game of the race or the job that is under way."""
    stop, course = season.stop, season.courses[season.stop.course]
    field = starters(season, stop)
    entries = [_entry(season, as_entered(season, season.teams[who], stop), field) for who in field]
    for who, other in zip(LETTERS[len(season.teams) + 1 :], course.others, strict=False):
        name = distinct_name(other.car.name, (entry.name for entry in entries))
        entries.append(other.model_copy(update={"who": who, "name": name}))
    grids = {Kind.HANDICAP: handicap_grid(season), Kind.DUEL: field[::-1]}
    opening = None
    if grid := grids.get(stop.kind):
        opening = Opening(order=tuple(grid), to_go=len(sections_at(season, stop)))
    setup = RaceSetup(
        track=course.track,
        entries=tuple(entries),
        rules=_rules_for(season, entries),
        laps=stop.laps,
        opening=opening,
    )
    seats = {entry.who: ACE if entry.who in aces(season) else NPC for entry in entries}
    info = ROAD if stop.kind is Kind.CONVOY else CIRCUIT
    return Prepared(info, info.load(), setup, [], seats | {PLAYER: season.driver})


def _entry(season: Season, team: Team, field: list[str]) -> Entry:
    return Entry(
        who=team.who,
        name=team.name,
        car=team.fitted,
        side=Side.PURSUED if season.stop.kind is Kind.CONVOY else None,
        damage=team.damage,
        grudge=team.grudge if team.grudge in field else "",
    )


def _rules_for(season: Season, entries: list[Entry]) -> RaceRules:
    """The season's rules with the stop's checkpoints, and without the parts that nobody carries."""
    rules = season.race_rules
    absent = set(season.parts).difference(*(entry.car.signatures for entry in entries))
    changes: dict[str, object] = {
        "signatures": {key: item for key, item in rules.signatures.items() if key not in absent},
        "manoeuvres": {key: card for key, card in rules.manoeuvres.items() if key not in absent},
        "perks": tuple(perk for perk in rules.perks if perk.item not in absent),
    }
    if every := season.rules_of(season.stop).eliminates_every:
        knockout = {"every": every, "prizes": 0, "eliminates": True}
        changes["checkpoints"] = rules.checkpoints.model_copy(update=knockout)
    return rules.model_copy(update=changes)
