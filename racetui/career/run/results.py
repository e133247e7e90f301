"""Entering a finished game in its run: points, money, damage, grudges, news and prizes."""

from collections import Counter
from collections.abc import Sequence

from racetui.career.content import shuffled
from racetui.career.run.banter import say
from racetui.career.run.choices import after, prizes
from racetui.career.run.races import points_won, wanted
from racetui.career.run.rules import Deal, Kind
from racetui.career.run.state import Deed, Memory, Phase, Report, Run
from racetui.career.season.state import PLAYER, Finish
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.games.car.events import EventKind
from racetui.games.car.rules.standings import winning_side
from racetui.games.car.state import Race
from racetui.games.car.view import Status


def settle(run: Run, race: Race, events: Sequence[Event], marks: Sequence[str] = ()) -> Run:
    """The run after the race or the job that is under way, which ended in the state `race`."""
    stop, car = run.stop, race.cars[PLAYER]
    is_job = stop.kind is Kind.CONVOY
    report = Report(
        stop=stop,
        finishes=_after_job(run, race) if is_job else _after_race(run, race, events),
        wrecks=sum(each.wrecked_by == PLAYER for each in race.cars.values()),
        marks=tuple(marks),
    )
    own, before = report.own, run
    run = run.but(reports=(*run.reports, report), news=())
    for finish in report.finishes:
        run = run.with_team(finish.who, points=run.teams[finish.who].points + finish.points)
    # A wreck is towed in with one point of hull. An edit may have left the car with any amount.
    hull = 1 if own.wrecked else max(car.hull, 1)
    damage = max(run.build(run.player).hull - hull, 0)
    run = run.with_team(PLAYER, money=run.player.money + own.money + own.bounty, damage=damage)
    if is_job:
        return run.but(phase=Phase.PRIZE, deals=prizes(run, 1 if own.money else None))
    if stop.kind is Kind.FINAL:
        has_kept_it = run.table()[0].who == run.champion.who
        return say(run, run.champion.who, "won" if has_kept_it else "beaten").but(phase=Phase.OVER)
    run = _with_talk(_with_grudges(run, race, events), before)
    place, beaten = None if own.wrecked else report.place(PLAYER), None
    if stop.kind is Kind.DUEL:
        run = _after_duel(run, before.worst_rival().who, has_won=place == 1)
        beaten = before.worst_rival()
    return run.but(phase=Phase.PRIZE, deals=prizes(run, place, beaten))


def hull_taken(events: Sequence[Event]) -> Counter[tuple[str, str]]:
    """The hull that each car has taken from each other, by attacker and victim."""
    taken: Counter[tuple[str, str]] = Counter()
    for event in events:
        if event.kind == EventKind.DAMAGE and event.other:
            taken[event.other, event.who] += event.amount
    return taken


def bounty_earned(run: Run, events: Sequence[Event]) -> int:
    """What the player has earned from the bounty in the race that is under way."""
    target, feuds = wanted(run), run.rules.feuds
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


def _after_job(run: Run, race: Race) -> tuple[Finish, ...]:
    """The player's finish in a convoy job, which pays if their side gets away."""
    pay = run.rules_of(run.stop).money[0] if winning_side(race) is Side.PURSUED else 0
    return (Finish(who=PLAYER, wrecked=race.cars[PLAYER].status is Status.WRECKED, money=pay),)


def _after_race(run: Run, race: Race, events: Sequence[Event]) -> tuple[Finish, ...]:
    order = [who for who in race.pack + race.out if who in run.teams]
    wrecked = [who for who in order if race.cars[who].status in (Status.WRECKED, Status.REMOVED)]
    money = run.rules_of(run.stop).money
    return tuple(
        Finish(
            who=who,
            wrecked=who in wrecked,
            wrecked_by=race.cars[who].wrecked_by if who in wrecked else "",
            points=points,
            money=money[place] if who == PLAYER else 0,
            bounty=bounty_earned(run, events) if who == PLAYER else 0,
        )
        for place, (who, points) in enumerate(points_won(run, order, wrecked).items())
    )


def _with_grudges(run: Run, race: Race, events: Sequence[Event]) -> Run:
    """The run with its grudges brought up to date after a race.

    Finishing ahead settles a grudge. A wreck or enough damage starts one. Only those between the
    player and a rival are kept.
    """
    report, taken = run.reports[-1], hull_taken(events)
    where = run.place_name(run.stop)
    for rival in run.rivals():
        if rival.who not in race.cars:
            continue
        for who, other in ((rival.who, PLAYER), (PLAYER, rival.who)):
            team, is_wrecked = run.teams[who], race.cars[who].wrecked_by == other
            if is_wrecked or taken[other, who] >= run.rules.feuds.grudge_for_hull:
                memory = Memory(deed=Deed.WRECKED if is_wrecked else Deed.HIT, where=where)
                run = run.with_team(who, grudge=other, memories=(*team.memories, memory))
            elif team.grudge == other and report.place(who) < report.place(other):
                run = run.with_team(who, grudge="")
    return run


def _with_talk(run: Run, before: Run) -> Run:
    """The run with the rivals' lines after a race in its news.

    Those who had dealings with the player speak, then the winner or else someone beaten.
    """
    report, speakers = run.reports[-1], {}
    for rival in run.rivals():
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
    elif run.stop.kind is Kind.DUEL:
        speakers.setdefault(second, "beaten")
    else:
        speakers.setdefault(shuffled(rest, f"{run.seed}/talk/{run.stop.column}")[0], "beaten")
    for who, occasion in speakers.items():
        run = say(run, who, occasion)
    return run


def _after_duel(run: Run, who: str, has_won: bool) -> Run:
    """The run after a duel.

    The loser has a grudge. A player who loses gives up the part that was fitted last.
    """
    rival = run.teams[who]
    if has_won:
        memory = Memory(deed=Deed.OUTDUELLED, where=run.place_name(run.stop))
        return run.with_team(who, grudge=PLAYER, memories=(*rival.memories, memory))
    for part in run.player.parts[-1:]:
        run = after(run, Deal(label="", lose=part))
        run = run.with_team(who, parts=tuple(dict.fromkeys((part, *rival.parts))))
        run = run.but(news=(f"{rival.name} takes your {run.part_name(part)}.", *run.news))
    return run.with_team(PLAYER, grudge=who)
