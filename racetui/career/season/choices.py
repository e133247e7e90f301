"""The choices between races: the next stop, a prize, a purchase, an event, and a part to scrap.

The screens, text mode and the autopilot all read `options` and call `take`.
"""

from collections.abc import Iterator

from racetui.career.content import shuffled
from racetui.career.season import banter
from racetui.career.season.rules import Deal, Kind
from racetui.career.season.state import (
    ATTRIBUTES,
    BEST_ATTRIBUTE,
    PLAYER,
    Deed,
    Memory,
    Phase,
    Season,
    Stop,
    Team,
)
from racetui.engine.lineup import SetupError

Option = Stop | Deal

DRIVE_ON = Deal(label="Drive on")


class RefusedError(SetupError):
    """An option cannot be taken. The message says why."""


def is_overloaded(season: Season) -> bool:
    """Whether the car has a part too many, so that one must go before anything else."""
    return len(season.player.parts) > season.rules.slots


def options(season: Season) -> list[Option]:
    """What the player can choose from now. The first is the default, and is never refused."""
    if is_overloaded(season):
        scrap = season.rules.prices.scrap
        return [Deal(label=season.part_name(p), lose=p, money=scrap) for p in season.player.parts]
    if season.phase is Phase.MAP:
        return [*season.next_stops()]
    if season.phase is Phase.SCRAPYARD:
        repair = Deal(label="Repair", hull=1, money=-_marked_up(season, season.rules.prices.repair))
        return [DRIVE_ON, *season.deals, *([repair] if season.player.damage else [])]
    return [*season.deals]


def objection(season: Season, option: Option) -> str:
    """Why an option cannot be taken, or nothing if it can."""
    if isinstance(option, Stop):
        return ""
    team = season.player
    if team.money + option.money < 0:
        return f"You are ${-option.money - team.money:,} short."
    if team.points + option.points < 0:
        return "You have too few points."
    if team.damage - option.hull >= season.build(team).hull:
        return "The car would not survive it."
    for name in ATTRIBUTES:
        change, now = getattr(option, name), getattr(team.car, name)
        if change and now == (BEST_ATTRIBUTE if change > 0 else 1):
            return f"{ATTRIBUTES[name]} can go no {'higher' if change > 0 else 'lower'}."
    return ""


def take(season: Season, option: Option) -> Season:
    """The season after an option. Raises `RefusedError` if that is not on offer or is refused."""
    if option not in options(season):
        raise RefusedError("That is not on offer.")
    if reason := objection(season, option):
        raise RefusedError(reason)
    if isinstance(option, Stop):
        return _arrive(season.but(path=(*season.path, option.row), news=()))
    dealt = after(season, option)
    if is_overloaded(season):
        return dealt
    if season.phase is Phase.SCRAPYARD and option != DRIVE_ON:
        return dealt.but(deals=tuple(deal for deal in season.deals if deal != option))
    return dealt.but(phase=Phase.MAP, deals=())


def after(season: Season, deal: Deal) -> Season:
    """A season with a deal's effects on the player and the rivals."""
    team = season.player
    tuned = {
        name: min(getattr(team.car, name) + getattr(deal, name), BEST_ATTRIBUTE)
        for name in ATTRIBUTES
    }
    season = season.with_team(
        PLAYER,
        car=team.car.model_copy(update=tuned),
        parts=tuple(part for part in (*team.parts, deal.part) if part not in ("", deal.lose)),
        money=team.money + deal.money,
        points=team.points + deal.points,
    )
    damage = min(max(team.damage - deal.hull, 0), season.build(season.player).hull - 1)
    season = season.with_team(PLAYER, damage=damage)
    for rival in season.rivals():
        if rival.who == deal.grudge:
            memory = Memory(deed=Deed.CROSSED, where="that business on the road")
            season = season.with_team(rival.who, grudge=PLAYER, memories=(*rival.memories, memory))
        elif deal.forgive and rival.grudge == PLAYER:
            season = season.with_team(rival.who, grudge="")
    return season


def retire(season: Season) -> Season:
    """The season given up where it stands."""
    return season.but(phase=Phase.OVER, retired=True, deals=(), news=())


def _arrive(season: Season) -> Season:
    stop = season.stop
    if stop.kind is Kind.SCRAPYARD:
        return season.but(phase=Phase.SCRAPYARD, deals=tuple(_stock(season)))
    if stop.event:
        possible = (deal for deal in stop.event.choices if season.player.parts or not deal.lose)
        return season.but(
            phase=Phase.EVENT, deals=tuple(_filled_in(season, deal) for deal in possible)
        )
    if stop.kind is Kind.FINAL and season.champion:
        champion = season.champion.model_copy(update={"points": season.table()[0].points})
        season = season.but(teams=season.teams | {champion.who: champion})
    return banter.on_the_grid(season.but(phase=Phase.RACE))


def draw_parts(season: Season, count: int, rares: int) -> list[str]:
    """So many parts that the car lacks, rare ones first. The last is of its main family."""
    stop, team = season.stop, season.player
    lacking = [key for key, part in season.parts.items() if part.family and key not in team.parts]
    pool = shuffled(lacking, f"{season.seed}/parts/{stop.column}/{stop.row}")
    main = [family for family, _ in season.families(team).most_common(1)]
    drawn: list[str] = []
    for index in range(count):
        fitting = [p for p in pool if p not in drawn and season.parts[p].rare == (index < rares)]
        kindred = [p for p in fitting if index == count - 1 and season.parts[p].family in main]
        drawn += (kindred or fitting)[:1]
    return drawn


def prizes(season: Season, place: int | None, beaten: Team | None = None) -> tuple[Deal, ...]:
    """What the player may pick one of after a race. A duel's parts come from the `beaten` rival."""
    rules, prices, parts = season.rules_of(season.stop), season.rules.prices, []
    if place is not None and place <= rules.prize_places:
        parts = draw_parts(season, rules.prize_parts, rules.prize_rares)
    elif place is not None:
        parts = draw_parts(season, rules.consolation_parts, rares=0)
    if parts and beaten:
        theirs = [part for part in beaten.parts if part not in season.player.parts]
        parts = theirs[: rules.prize_parts] or parts
    deals = [Deal(label=season.part_name(part), part=part) for part in parts]
    if damage := season.player.damage:
        deals.append(Deal(label="Patch the car", hull=min(prices.patch, damage)))
    return (*deals, Deal(label="Sell scrap", money=prices.scrap))


def _stock(season: Season) -> Iterator[Deal]:
    prices = season.rules.prices
    for part in draw_parts(season, prices.stock, rares=1):
        price = prices.rare_part if season.parts[part].rare else prices.part
        yield Deal(label=season.part_name(part), part=part, money=-_marked_up(season, price))
    for name in tunings_at(season, season.stop):
        tuning = Deal(label=f"Tune {ATTRIBUTES[name].lower()}", money=-price_of_tuning(season))
        yield tuning.model_copy(update={name: 1})


def tunings_at(season: Season, stop: Stop) -> list[str]:
    """The attributes that a scrapyard can raise."""
    names = shuffled(ATTRIBUTES, f"{season.seed}/tuning/{stop.column}/{stop.row}")
    return names[: season.rules.prices.tunings]


def price_of_tuning(season: Season) -> int:
    return _marked_up(season, season.rules.prices.tuning)


def _marked_up(season: Season, price: int) -> int:
    return round(price * (100 + sum(rung.markup for rung in season.rungs)) // 100, -1)


def _filled_in(season: Season, deal: Deal) -> Deal:
    """An event's choice, with real parts and a real rival in place of its placeholders."""
    changes = {}
    if deal.part:
        changes["part"] = draw_parts(season, 1, rares=deal.part == "rare")[0]
    if deal.lose:
        changes["lose"] = season.player.parts[0]
    if deal.grudge:
        changes["grudge"] = season.rivals()[0].who
    return deal.model_copy(update=changes)
