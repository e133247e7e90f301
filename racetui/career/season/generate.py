"""Generating a new season from a seed: its calendar, its shops and its rivals' cars."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from racetui.career.content import (
    CIRCUIT,
    ROAD,
    SHIPPED,
    shipped_cars,
    shipped_costs,
    shipped_tracks,
    shuffled,
)
from racetui.career.season.rules import Difficulty, Rival, SeasonRules, rivals, season_rules
from racetui.career.season.shop import in_tens, usual_price
from racetui.career.season.shop_ai import fondness
from racetui.career.season.state import ATTRIBUTES, PLAYER, Round, Season, StockItem, Team
from racetui.engine.drivers import HUMAN, drivers_of
from racetui.engine.lineup import LETTERS, SetupError, Side, distinct_name
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.schema.tracks import MOST_LAPS, CircuitSheet, RoadSheet
from racetui.schema import did_you_mean, find_word
from racetui.storage.content.game_request import STANDARD_TRACK, Request, prepare

NORMAL = "normal"
SHORTLIST = 2
"""A rival drives one of so many cars that suit it best."""


def usual_car() -> CarSheet:
    """The car that the player has in a quick race."""
    car: CarSheet = prepare(SHIPPED, Request(STANDARD_TRACK)).entrants[0].sheet
    return car


def why_barred(car: CarSheet) -> str:
    """Why a car may not enter, if it may not: it costs more than any that a rival might drive."""
    cost, limit = build_of(car, SHIPPED.rules(CIRCUIT)).cost, max(shipped_costs())
    if cost <= limit:
        return ""
    return f"{car.name} costs {cost} to enter, and a season's limit is {limit}."


def new_season(
    seed: int,
    car: CarSheet | None = None,
    difficulty: str = NORMAL,
    driver: str = HUMAN,
    rules: SeasonRules | None = None,
    edition: int = 1,
) -> Season:
    """Generates a season.

    Raises `SetupError` for a barred car, or an unknown difficulty, driver or edition.
    """
    rules, car = rules or season_rules(), car or usual_car()
    if reason := why_barred(car):
        raise SetupError(reason)
    difficulty = known_word(difficulty, list(rules.difficulties), "difficulty")
    race_rules = SHIPPED.rules(CIRCUIT.at(edition))
    teams = _teams(seed, car, rules.difficulties[difficulty], rules, race_rules)
    return Season(
        seed=seed,
        edition=edition,
        difficulty=difficulty,
        driver=known_word(driver, [HUMAN, *drivers_of(CIRCUIT.load())], "driver"),
        rules=rules,
        race_rules=race_rules,
        rounds=tuple(_rounds(seed, rules, race_rules)),
        teams={team.who: team for team in teams},
    )


def known_word(typed: str, known: list[str], what: str) -> str:
    """The one of the `known` words that was typed. Raises `SetupError`."""
    if found := find_word(typed, known):
        return found
    raise SetupError(f'There is no {what} called "{typed}". {did_you_mean(typed, known)}')


def laps_for(track: CircuitSheet | RoadSheet, sections: int) -> int:
    """The laps of a track that come nearest to so many sections."""
    return min(range(1, MOST_LAPS), key=lambda laps: abs(laps * len(track.sections) - sections))


def _teams(
    seed: int, car: CarSheet, difficulty: Difficulty, rules: SeasonRules, race_rules: RaceRules
) -> Iterator[Team]:
    name = distinct_name(car.name, (rival.name for rival in rivals()))
    yield Team(who=PLAYER, name=name, car=car, money=difficulty.purse)
    free = [each for each in shuffled(shipped_cars(), f"{seed}/cars") if each.name != car.name]

    def appeal(rival: Rival, sheet: CarSheet) -> float:
        fond = fondness(Team(who="", name="", car=sheet), race_rules, rules.judgement, rival.likes)
        return round(fond - rules.judgement.wrong_size * abs(sheet.size - rival.size), 9)

    for who, rival in zip(LETTERS[1:], rivals(), strict=False):
        shortlist = sorted(free, key=lambda each: -appeal(rival, each))[:SHORTLIST]
        chosen = shuffled(shortlist, f"{seed}/car/{who}")[0]
        free.remove(chosen)
        yield Team(who=who, name=rival.name, car=chosen, rival=rival, money=difficulty.rivals_purse)


def _rounds(seed: int, rules: SeasonRules, race_rules: RaceRules) -> Iterator[Round]:
    circuits = cycle(shuffled(shipped_tracks(CIRCUIT.kind), f"{seed}/circuits"))
    escapes = [item for item in shipped_tracks(ROAD.kind) if item.sheet.play_as is Side.PURSUED]
    roads = cycle(shuffled(escapes, f"{seed}/roads"))
    tunings = cycle(shuffled(ATTRIBUTES, f"{seed}/tuning"))
    supply = _stock_items(seed, rules, race_rules)
    for race, sections in enumerate(rules.calendar.sections, 1):
        if race in rules.calendar.ambush_before:
            yield _ambush(race, next(roads).id, rules)
        track = next(circuits).sheet.model_copy(update={"field": ()})
        laps = laps_for(track, sections)
        stock = tuple(
            {stocked.item: stocked for stocked in islice(supply, rules.shop.stock)}.values()
        )
        yield Round(race=race, track=track, laps=laps, stock=stock, tuning=next(tunings))


def _ambush(race: int, road: str, rules: SeasonRules) -> Round:
    """A shipped road and its own gang, with the season's numbers."""
    setup = prepare(SHIPPED, Request(road)).setup_as(RaceSetup)
    gang = [entry.car for entry in setup.entries if entry.side is Side.PURSUER]
    bare = {"blurb": "", "pursued": (), "pursuers": (), "reserves": ()}
    track = setup.track.model_copy(update={**bare, "patience": rules.ambush.patience})
    return Round(race=race, track=track, raiders=tuple(islice(cycle(gang), rules.ambush.raiders)))


def _stock_items(seed: int, rules: SeasonRules, race_rules: RaceRules) -> Iterator[StockItem]:
    """The items for the shops' stock.

    Everything worth paying for comes up once before anything comes up twice.
    """
    wares = [each for each, item in race_rules.items().items() if item.cost > 0]
    random = Random(f"{seed}/prices")
    for each in cycle(shuffled(wares, f"{seed}/stock")):
        haggled = 1 + rules.shop.haggle * (2 * random.random() - 1)
        yield StockItem(
            item=each, price=in_tens(usual_price(race_rules.item(each), rules.shop) * haggled)
        )
