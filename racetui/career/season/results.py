"""Entering a finished round in its season: points, money, damage and grudges."""

from collections.abc import Iterator, Sequence

from racetui.career.season.news import news_of
from racetui.career.season.shop import team_now
from racetui.career.season.state import Finish, Report, Season, Team
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.games.car.events import EventKind
from racetui.games.car.state import Car, Race
from racetui.games.car.view import Status


def settle(
    season: Season, race: Race, events: Sequence[Event], marks: Sequence[str] = ()
) -> Season:
    """The season after the round that is under way, which ended in the state `race`."""
    entered = [entry.who for entry in race.setup.entries if entry.who in season.teams]
    cars = [race.cars[who] for who in race.pack + race.out if who in entered]
    if season.round.is_ambush:
        finishes = tuple(_after_ambush(season, race, car) for car in cars)
    else:
        finishes = tuple(_after_race(season, cars, events))
    teams = {who: team_now(season, who) for who in season.teams}
    for finish in finishes:
        teams[finish.who] = _carried_over(season, teams[finish.who], race, finish, finishes)
    report = Report(finishes=finishes, deals=season.deals, marks=tuple(marks))
    changes = {"teams": teams, "deals": (), "under_way": False}
    settled = season.model_copy(update={**changes, "reports": (*season.reports, report)})
    report = report.model_copy(update={"news": tuple(news_of(season, settled))})
    return settled.model_copy(update={"reports": (*season.reports, report)})


def _after_race(season: Season, cars: list[Car], events: Sequence[Event]) -> Iterator[Finish]:
    prizes, leader = season.rules.prizes, season.leader
    bounties = {car.who: 0 for car in cars}
    for event in events:
        if event.who == leader and event.other in bounties and event.other != leader:
            if event.kind == EventKind.DAMAGE:
                bounties[event.other] += prizes.bounty_for_hull * event.amount
            elif event.kind == EventKind.WRECK:
                bounties[event.other] += prizes.bounty_for_wreck
    for place, car in enumerate(cars):
        wrecked = car.status is not Status.RUNNING
        yield Finish(
            who=car.who,
            wrecked=wrecked,
            wrecked_by=car.wrecked_by if car.wrecked_by in bounties else "",
            points=0 if wrecked else season.points_for(season.round.race)[place],
            money=prizes.money[place],
            bounty=bounties[car.who],
        )


def _after_ambush(season: Season, race: Race, car: Car) -> Finish:
    rules, wrecked = season.rules.ambush, car.status is not Status.RUNNING
    raiders = [each for each in race.cars.values() if each.side is Side.PURSUER]
    robbed = int(team_now(season, car.who).money * rules.robbed) // 10 * 10
    return Finish(
        who=car.who,
        wrecked=wrecked,
        money=-robbed if wrecked else rules.reward,
        bounty=rules.scalp * sum(raider.wrecked_by == car.who for raider in raiders),
    )


def _carried_over(
    season: Season, team: Team, race: Race, finish: Finish, finishes: Sequence[Finish]
) -> Team:
    """A team with the damage that it takes on to the next round.

    A wreck is towed in with one point of hull, so it can always start again.
    """
    car, build = race.cars[team.who], season.build(team)
    hull = 1 if finish.wrecked else min(max(car.hull, 1), build.hull)
    spent = {item: uses - car.uses.get(item, uses) for item, uses in build.uses.items()}
    is_avenged = any(each.who == team.grudge and each.wrecked_by == team.who for each in finishes)
    return team.model_copy(
        update={
            "money": team.money + finish.money + finish.bounty,
            "damage": build.hull - hull,
            "spent": {item: count for item, count in spent.items() if count > 0},
            "grudge": finish.wrecked_by or ("" if is_avenged else team.grudge),
        }
    )
