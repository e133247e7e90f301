"""The choices between races: the next stop, a prize, a purchase, an event, and a part to scrap.

The screens, text mode and the autopilot all read `options` and call `take`.
"""

from collections.abc import Iterator

from racetui.career.content import shuffled
from racetui.career.run import banter
from racetui.career.run.rules import Deal, Kind
from racetui.career.run.state import Deed, Memory, Phase, Run, Stop, Team
from racetui.career.season.shop import RefusedError, in_tens
from racetui.career.season.state import ATTRIBUTES, BEST_ATTRIBUTE, PLAYER

Option = Stop | Deal

DRIVE_ON = Deal(label="Drive on")


def is_overloaded(run: Run) -> bool:
    """Whether the car has a part too many, so that one must go before anything else."""
    return len(run.player.parts) > run.rules.slots


def options(run: Run) -> list[Option]:
    """What the player can choose from now. The first is the default, and is never refused."""
    if is_overloaded(run):
        scrap = run.rules.prices.scrap
        return [Deal(label=run.part_name(p), lose=p, money=scrap) for p in run.player.parts]
    if run.phase is Phase.MAP:
        return [*run.next_stops()]
    if run.phase is Phase.SCRAPYARD:
        repair = Deal(label="Repair", hull=1, money=-_marked_up(run, run.rules.prices.repair))
        return [DRIVE_ON, *run.deals, *([repair] if run.player.damage else [])]
    return [*run.deals]


def objection(run: Run, option: Option) -> str:
    """Why an option cannot be taken, or nothing if it can."""
    if isinstance(option, Stop):
        return ""
    team = run.player
    if team.money + option.money < 0:
        return f"You are ${-option.money - team.money:,} short."
    if team.points + option.points < 0:
        return "You have too few points."
    if team.damage - option.hull >= run.build(team).hull:
        return "The car would not survive it."
    for name in ATTRIBUTES:
        change, now = getattr(option, name), getattr(team.car, name)
        if change and now == (BEST_ATTRIBUTE if change > 0 else 1):
            return f"{name.title()} can go no {'higher' if change > 0 else 'lower'}."
    return ""


def take(run: Run, option: Option) -> Run:
    """The run after an option. Raises `RefusedError` if that is not on offer or is refused."""
    if option not in options(run):
        raise RefusedError("That is not on offer.")
    if reason := objection(run, option):
        raise RefusedError(reason)
    if isinstance(option, Stop):
        return _arrive(run.but(path=(*run.path, option.row), news=()))
    dealt = after(run, option)
    if is_overloaded(run):
        return dealt
    if run.phase is Phase.SCRAPYARD and option != DRIVE_ON:
        return dealt.but(deals=tuple(deal for deal in run.deals if deal != option))
    return dealt.but(phase=Phase.MAP, deals=())


def after(run: Run, deal: Deal) -> Run:
    """A run with a deal's effects on the player and the rivals."""
    team = run.player
    tuned = {
        name: min(getattr(team.car, name) + getattr(deal, name), BEST_ATTRIBUTE)
        for name in ATTRIBUTES
    }
    run = run.with_team(
        PLAYER,
        car=team.car.model_copy(update=tuned),
        parts=tuple(part for part in (*team.parts, deal.part) if part not in ("", deal.lose)),
        money=team.money + deal.money,
        points=team.points + deal.points,
    )
    damage = min(max(team.damage - deal.hull, 0), run.build(run.player).hull - 1)
    run = run.with_team(PLAYER, damage=damage)
    for rival in run.rivals():
        if rival.who == deal.grudge:
            memory = Memory(deed=Deed.CROSSED, where="that business on the road")
            run = run.with_team(rival.who, grudge=PLAYER, memories=(*rival.memories, memory))
        elif deal.forgive and rival.grudge == PLAYER:
            run = run.with_team(rival.who, grudge="")
    return run


def retire(run: Run) -> Run:
    """The run given up where it stands."""
    return run.but(phase=Phase.OVER, retired=True, deals=(), news=())


def _arrive(run: Run) -> Run:
    stop = run.stop
    if stop.kind is Kind.SCRAPYARD:
        return run.but(phase=Phase.SCRAPYARD, deals=tuple(_stock(run)))
    if stop.event:
        possible = (deal for deal in stop.event.choices if run.player.parts or not deal.lose)
        return run.but(phase=Phase.EVENT, deals=tuple(_filled_in(run, deal) for deal in possible))
    if stop.kind is Kind.FINAL:
        champion = run.champion.model_copy(update={"points": run.table()[0].points})
        run = run.but(teams=run.teams | {champion.who: champion})
    return banter.on_the_grid(run.but(phase=Phase.RACE))


def draw_parts(run: Run, count: int, rares: int) -> list[str]:
    """So many parts that the car lacks, rare ones first. The last is of its main family."""
    stop, team = run.stop, run.player
    lacking = [key for key, part in run.parts.items() if part.family and key not in team.parts]
    pool = shuffled(lacking, f"{run.seed}/parts/{stop.column}/{stop.row}")
    main = [family for family, _ in run.families(team).most_common(1)]
    drawn: list[str] = []
    for index in range(count):
        fitting = [p for p in pool if p not in drawn and run.parts[p].rare == (index < rares)]
        kindred = [p for p in fitting if index == count - 1 and run.parts[p].family in main]
        drawn += (kindred or fitting)[:1]
    return drawn


def prizes(run: Run, place: int | None, beaten: Team | None = None) -> tuple[Deal, ...]:
    """What the player may pick one of after a race. A duel's parts come from the `beaten` rival."""
    rules, prices, parts = run.rules_of(run.stop), run.rules.prices, []
    if place is not None and place <= rules.prize_places:
        parts = draw_parts(run, rules.prize_parts, rules.prize_rares)
    if parts and beaten:
        theirs = [part for part in beaten.parts if part not in run.player.parts]
        parts = theirs[: rules.prize_parts] or parts
    deals = [Deal(label=run.part_name(part), part=part) for part in parts]
    if damage := run.player.damage:
        deals.append(Deal(label="Patch the car", hull=min(prices.patch, damage)))
    return (*deals, Deal(label="Sweep up scrap", money=prices.scrap))


def _stock(run: Run) -> Iterator[Deal]:
    prices = run.rules.prices
    for part in draw_parts(run, prices.stock, rares=1):
        price = prices.rare_part if run.parts[part].rare else prices.part
        yield Deal(label=run.part_name(part), part=part, money=-_marked_up(run, price))
    for name in tunings_at(run, run.stop):
        tuning = Deal(label=f"Tune {name.title()}", money=-price_of_tuning(run))
        yield tuning.model_copy(update={name: 1})


def tunings_at(run: Run, stop: Stop) -> list[str]:
    """The attributes that a scrapyard can raise."""
    names = shuffled(ATTRIBUTES, f"{run.seed}/tuning/{stop.column}/{stop.row}")
    return names[: run.rules.prices.tunings]


def price_of_tuning(run: Run) -> int:
    return _marked_up(run, run.rules.prices.tuning)


def _marked_up(run: Run, price: int) -> int:
    return in_tens(price * (100 + sum(rung.markup for rung in run.rungs)) / 100)


def _filled_in(run: Run, deal: Deal) -> Deal:
    """An event's choice, with real parts and a real rival in place of its placeholders."""
    changes = {}
    if deal.part:
        changes["part"] = draw_parts(run, 1, rares=deal.part == "rare")[0]
    if deal.lose:
        changes["lose"] = run.player.parts[0]
    if deal.grudge:
        changes["grudge"] = run.rivals()[0].who
    return deal.model_copy(update=changes)
