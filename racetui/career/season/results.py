"""Entering a finished game in its season: points, money, damage, grudges, news and prizes."""

from collections import Counter
from collections.abc import Sequence

from racetui.career.content import shuffled
from racetui.career.season.banter import say
from racetui.career.season.choices import after, prizes
from racetui.career.season.races import points_won, wanted
from racetui.career.season.rules import Deal, Kind
from racetui.career.season.state import PLAYER, Deed, Finish, Memory, Phase, Report, Season
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.games.car.events import EventKind
from racetui.games.car.rules.standings import winning_side
from racetui.games.car.state import Race
from racetui.games.car.view import Status


def settle(
    season: Season, race: Race, events: Sequence[Event], marks: Sequence[str] = ()
) -> Season:
    """The season after the race or the job that is under way, which ended in the state `race`."""
    stop, car = season.stop, race.cars[PLAYER]
    is_job = stop.kind is Kind.CONVOY
    report = Report(
        stop=stop,
        finishes=_after_job(season, race) if is_job else _after_race(season, race, events),
        wrecks=sum(each.wrecked_by == PLAYER for each in race.cars.values()),
        marks=tuple(marks),
    )
    own, before = report.own, season
    season = season.but(reports=(*season.reports, report), news=())
    for finish in report.finishes:
        season = season.with_team(
            finish.who, points=season.teams[finish.who].points + finish.points, damage=0
        )
    # A wreck is towed in with one point of hull. An edit may have left the car with any amount.
    hull = 1 if own.wrecked else max(car.hull, 1)
    damage = max(season.build(season.player).hull - hull, 0)
    season = season.with_team(
        PLAYER, money=season.player.money + own.money + own.bounty, damage=damage
    )
    if is_job:
        return season.but(phase=Phase.PRIZE, deals=prizes(season, 1 if own.money else None))
    season = season.but(tie_break=tuple(finish.who for finish in report.finishes))
    if stop.kind is Kind.FINAL:
        return _with_last_word(season).but(phase=Phase.OVER)
    season = _with_talk(_with_grudges(season, race, events), before)
    place, beaten = None if own.wrecked else report.place(PLAYER), None
    if stop.kind is Kind.DUEL:
        season = _after_duel(season, before.worst_rival().who, has_won=place == 1)
        beaten = before.worst_rival()
    return season.but(phase=Phase.PRIZE, deals=prizes(season, place, beaten))


def hull_taken(events: Sequence[Event]) -> Counter[tuple[str, str]]:
    """The hull that each car has taken from each other, by attacker and victim."""
    taken: Counter[tuple[str, str]] = Counter()
    for event in events:
        if event.kind == EventKind.DAMAGE and event.other:
            taken[event.other, event.who] += event.amount
    return taken


def bounty_earned(season: Season, events: Sequence[Event]) -> int:
    """What the player has earned from the bounty in the race that is under way."""
    target, feuds = wanted(season), season.rules.feuds
    wrecks = [each.other for each in events if (each.kind, each.who) == (EventKind.WRECK, target)]
    hits = sum(_winner_and_loser(each) == (PLAYER, target) for each in events)
    return feuds.bounty_for_hit * hits + feuds.bounty_for_wreck * (PLAYER in wrecks)


def _winner_and_loser(event: Event) -> tuple[str, str] | None:
    """The two cars of a shot that hit, or of a Bash that either of them won."""
    if event.kind in (EventKind.SHOT, EventKind.BASH) and event.amount > 0:
        return event.who, event.other
    if event.kind == EventKind.BASH and event.amount < 0:
        return event.other, event.who
    return None


def _after_job(season: Season, race: Race) -> tuple[Finish, ...]:
    """The player's finish in a convoy job, which pays if their own car gets away."""
    is_wrecked = race.cars[PLAYER].status is Status.WRECKED
    is_through = winning_side(race) is Side.PURSUED and not is_wrecked
    pay = season.rules_of(season.stop).money[0] if is_through else 0
    return (Finish(who=PLAYER, wrecked=is_wrecked, money=pay),)


def _after_race(season: Season, race: Race, events: Sequence[Event]) -> tuple[Finish, ...]:
    order = [who for who in race.pack + race.out if who in season.teams]
    wrecked = [who for who in order if race.cars[who].status in (Status.WRECKED, Status.REMOVED)]
    money = season.rules_of(season.stop).money
    return tuple(
        Finish(
            who=who,
            wrecked=who in wrecked,
            wrecked_by=race.cars[who].wrecked_by if who in wrecked else "",
            points=points,
            money=money[place] if who == PLAYER else 0,
            bounty=bounty_earned(season, events) if who == PLAYER else 0,
        )
        for place, (who, points) in enumerate(points_won(season, order, wrecked).items())
    )


def _with_grudges(season: Season, race: Race, events: Sequence[Event]) -> Season:
    """The season with its grudges brought up to date after a race.

    Finishing ahead settles a grudge. A wreck or enough damage starts one. Only those between the
    player and a rival are kept.
    """
    report, taken = season.reports[-1], hull_taken(events)
    where = season.place_name(season.stop)
    for rival in season.rivals():
        if rival.who not in race.cars:
            continue
        for who, other in ((rival.who, PLAYER), (PLAYER, rival.who)):
            team, is_wrecked = season.teams[who], race.cars[who].wrecked_by == other
            if is_wrecked or taken[other, who] >= season.rules.feuds.grudge_for_hull:
                memory = Memory(deed=Deed.WRECKED if is_wrecked else Deed.HIT, where=where)
                season = season.with_team(who, grudge=other, memories=(*team.memories, memory))
            elif team.grudge == other and report.place(who) < report.place(other):
                season = season.with_team(who, grudge="")
    return season


def _with_talk(season: Season, before: Season) -> Season:
    """The season with the rivals' lines after a race in its news.

    Those who had dealings with the player speak, then the winner or else someone beaten.
    """
    report, speakers = season.reports[-1], {}
    for rival in season.rivals():
        was = before.teams[rival.who]
        if rival.memories != was.memories:
            speakers[rival.who] = rival.memories[-1].deed.value
        elif rival.who == report.own.wrecked_by:
            speakers[rival.who] = "gloat"
        elif was.grudge and not rival.grudge:
            speakers[rival.who] = "settled"
    first, second, *rest = (finish.who for finish in report.finishes)
    if first != PLAYER:
        speakers.setdefault(first, "won")
    elif season.stop.kind is Kind.DUEL:
        speakers.setdefault(second, "beaten")
    else:
        speakers.setdefault(shuffled(rest, f"{season.seed}/talk/{season.stop.column}")[0], "beaten")
    for who, occasion in speakers.items():
        season = say(season, who, occasion)
    return season


def _with_last_word(season: Season) -> Season:
    """The season with what the champion says after the final in its news."""
    speaker = season.champion or season.rivals()[0]
    return say(season, speaker.who, "won" if season.position(speaker.who) == 1 else "beaten")


def _after_duel(season: Season, who: str, has_won: bool) -> Season:
    """The season after a duel.

    The loser has a grudge. A player who loses gives up the part that was fitted last.
    """
    rival = season.teams[who]
    if has_won:
        memory = Memory(deed=Deed.OUTDUELLED, where=season.place_name(season.stop))
        return season.with_team(who, grudge=PLAYER, memories=(*rival.memories, memory))
    for part in season.player.parts[-1:]:
        season = after(season, Deal(label="", lose=part))
        season = season.with_team(who, parts=tuple(dict.fromkeys((part, *rival.parts))))
        season = season.but(
            news=(f"{rival.name} takes your {season.part_name(part)}.", *season.news)
        )
    return season.with_team(PLAYER, grudge=who)
