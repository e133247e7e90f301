"""The season in words, for the screens and for text mode alike."""

from collections import Counter
from dataclasses import dataclass

from racetui.career.folders import Saved
from racetui.career.season import shop
from racetui.career.season.news import joined, last_wreck, quote
from racetui.career.season.rounds import aces
from racetui.career.season.shop_ai import rivals_spend
from racetui.career.season.state import PLAYER, Deal, Round, Season, Team, Trade
from racetui.engine.drivers import HUMAN
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.schema.cars import SIZE_NAMES
from racetui.games.car.schema.gear import Item, Shape

TUNING = {
    "savvy": "+1 die on every Passing roll, in a Bash and when shot at.",
    "tech": "+1 Auto Success on curves, and +1 die to Shoot and for Control.",
    "speed": "+1 Auto Success on straights and at the start.",
}


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def round_title(season: Season) -> str:
    this = season.round
    return "Ambush" if this.is_ambush else f"Race {this.race} of {season.race_count}"


def course(this: Round) -> str:
    """A race's mix of sections, which decides what gear is worth buying."""
    sections = this.track.sections
    curves = sum(section.shape is Shape.CURVE for section in sections)
    hazards = sum(len(section.hazards) for section in sections)
    lap = [counted(len(sections) - curves, "straight"), counted(curves, "curve")]
    if hazards:
        lap.append(counted(hazards, "hazard"))
    return f"{counted(this.laps, 'lap')} of {', '.join(lap)}."


def round_ahead(season: Season) -> list[str]:
    """What the next round is, and what is at stake."""
    this = season.round
    if this.is_ambush:
        rules = season.rules.ambush
        company = joined(["you", *(season.teams[who].name for who in season.convoy()[:-1])])
        return [
            f"Lying in wait for {company}: {counted(len(this.raiders), 'raider')}.",
            f"Get through for {dollars(rules.reward)}, and {dollars(rules.scalp)} a raider "
            f"wrecked. If you are wrecked, they take {rules.robbed:.0%} of your money.",
        ]
    return [
        course(this),
        f"A win is worth {season.points_for(this.race)[0]} points "
        f"and {dollars(season.rules.prizes.money[0])}.",
        this.track.blurb,
    ]


def bounty(season: Season) -> str:
    if not season.leader or season.round.is_ambush:
        return ""
    prizes = season.rules.prizes
    name = "you" if season.leader == PLAYER else season.teams[season.leader].name
    return (
        f"Bounty on {name}: {dollars(prizes.bounty_for_hull)} for each point of hull, "
        f"and {dollars(prizes.bounty_for_wreck)} more for a wreck."
    )


def on_the_grid(season: Season) -> list[str]:
    """What to know as a round begins: its stakes, who is dangerous, and what the rivals bought."""
    teams, item = season.teams, season.race_rules.item
    bought: dict[str, list[str]] = {}
    for deal in season.deals:
        if deal.trade in (Trade.BUY, Trade.TUNE) and deal.who != PLAYER:
            what = item(deal.item).name if deal.trade is Trade.BUY else f"+1 {deal.item.title()}"
            bought.setdefault(teams[deal.who].name, []).append(what)
    lines = [" ".join(round_ahead(season)[:2]), bounty(season)]
    if sharp := [teams[who].name for who in aces(season)]:
        whom = "every rival" if len(sharp) == len(teams) - 1 else joined(sharp)
        lines.append(f"The ace drives for {whom} today.")
    lines.append(" ".join(f"{name} bought {joined(items)}." for name, items in bought.items()))
    sore = [team.name for team in teams.values() if team.grudge == PLAYER]
    if sore and not season.round.is_ambush:
        lines.append(f"You are owed a wreck by {joined(sore)}.")
    return [line for line in lines if line]


def talk(season: Season) -> list[str]:
    """The latest news or, before there is any, the rivals' greetings."""
    if season.reports:
        return list(season.reports[-1].news)
    return [quote(team, "greeting") for team in season.teams.values() if team.rival]


def gear(season: Season, team: Team) -> str:
    uses = season.build(team).uses
    parts = []
    for each, count in Counter(team.items).items():
        name = season.race_rules.item(each).name
        if count > 1:
            name += f" ×{count}"
        if each in uses:
            name += f" {uses[each] - team.spent.get(each, 0)}/{uses[each]}"
        parts.append(name)
    return ", ".join(parts) or "No gear"


def car_title(team: Team) -> str:
    return f"{team.car.name}, {SIZE_NAMES[team.car.size - 1]}"


def describe_driver(season: Season, team: Team) -> list[str]:
    """A description of a driver, and of its grudges."""
    lines = []
    if team.grudge:
        foe = "you" if team.grudge == PLAYER else season.teams[team.grudge].name
        lines.append(f"Owes {foe} a wreck, for {last_wreck(season, team.who, team.grudge)}.")
    lines.append(team.rival.blurb if team.rival else team.car.blurb)
    if form := [ordinal(report.place(team.who)) for _, report in season.races_run()]:
        lines.append(f"Finished {joined(form)}.")
    told = [line for line in [*lines, quote(team, "greeting")] if line]
    return told or ["No races run yet."]


@dataclass(slots=True)
class ShopLine:
    """A line of the shop. One that `is_done` stays in its place, so that the others do not move.

    `wanted_by` is the rival that will buy it if the player goes without it now.
    """

    deal: Deal
    label: str
    is_done: bool
    objection: str
    wanted_by: str


def wares(season: Season) -> list[ShopLine]:
    """The lines of the shop that the player sees."""
    if season.under_way or season.is_over:
        return []
    team, arrival = shop.team_now(season, PLAYER), season.model_copy(update={"deals": ()})
    first = {(deal.trade, deal.item): deal for deal in shop.on_offer(arrival, season.teams[PLAYER])}
    now = {(deal.trade, deal.item): deal for deal in shop.on_offer(season, team)}
    theirs = rivals_spend(season).deals[len(season.deals) :]
    buyers = {deal.item: deal.who for deal in theirs if deal.trade is Trade.BUY}
    return [
        ShopLine(
            deal,
            deal_label(season, deal),
            is_done=key not in now,
            objection=shop.objection(season, team, deal) if key in now else "",
            wanted_by=buyers.get(deal.item, "") if deal.trade is Trade.BUY else "",
        )
        for key, deal in (first | now).items()
    ]


def item_of(season: Season, deal: Deal) -> Item | None:
    is_item = deal.trade not in (Trade.REPAIR, Trade.TUNE)
    return season.race_rules.item(deal.item) if is_item else None


def deal_label(season: Season, deal: Deal) -> str:
    item = item_of(season, deal)
    if item:
        return f"{deal.trade.title()} {item.name}"
    return f"Tune {deal.item.title()} +1" if deal.trade is Trade.TUNE else "Repair 1 hull"


def tried_on(season: Season, team: Team, ware: ShopLine) -> Team:
    """A team as a deal would leave it. One that is done, or for an item it has, changes nothing."""
    is_owned = ware.deal.trade is Trade.BUY and ware.deal.item in team.items
    return team if ware.is_done or is_owned else shop.after(season, team, ware.deal)


def about(season: Season, ware: ShopLine) -> list[str]:
    """What a deal would do, with its drawbacks first."""
    deal, team = ware.deal, shop.team_now(season, PLAYER)
    changed = tried_on(season, team, ware)
    before, build = season.build(team), season.build(changed)
    lines = [ware.objection]
    item = item_of(season, deal)
    if item:
        if speed := build.speed - before.speed:
            lines.append(f"{'Lighter' if speed > 0 else 'Too heavy'}: {speed:+} Speed.")
        lines.append(item.card())
    elif deal.trade is Trade.TUNE:
        lines.append(f"{TUNING[deal.item]} +1 Bonus Die.")
    else:
        is_crippled = (before.hull - team.damage) * 2 <= before.hull
        now = "You are crippled" if is_crippled else "At half hull you are crippled"
        lines.append(f"{now}: one Auto Success fewer.")
    if ware.wanted_by:
        lines.append(f"Leave it, and {season.teams[ware.wanted_by].name} buys it.")
    if season.round.is_ambush:
        lines.append("It costs less in the next paddock.")
    return [line for line in [*lines, item and item.blurb] if line]


def verdict(season: Season) -> str:
    """How the player's season ended."""
    place, points = season.position(PLAYER), counted(season.table()[PLAYER], "point")
    reports = [report for _, report in season.races_run()]
    won = sum(report.place(PLAYER) == 1 for report in reports)
    wins = f", {counted(won, 'win')}" if won else ""
    name = season.teams[PLAYER].name
    return f"{name} is {'champion' if place == 1 else ordinal(place)}: {points}{wins}."


def summary(saved: Saved[Season]) -> str:
    """How a saved season stands, in one line."""
    season = saved.season
    if season is None:
        return saved.error.mistakes[0].cause if saved.error else ""
    place = season.position(PLAYER)
    if season.is_over:
        progress = "champion" if place == 1 else f"finished {ordinal(place)}"
    else:
        progress = round_title(season).lower()
        if season.leader:
            progress += f", lying {ordinal(place)}"
    watched = "" if season.driver == HUMAN else ", watched"
    return f"{season.teams[PLAYER].name}, {season.difficulty}{watched}: {progress}"
