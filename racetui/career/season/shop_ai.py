"""The shopping of rivals and of a watched season. It values gear by effect, never by name."""

from collections.abc import Iterator, Sequence
from math import fsum

from racetui.career.season import shop
from racetui.career.season.rules import ShopAiRules
from racetui.career.season.state import PLAYER, Deal, Season, Team, Trade
from racetui.games.car.schema.cars import build_of
from racetui.games.car.schema.rules import RaceRules


def worth(team: Team, rules: RaceRules, judgement: ShopAiRules, likes: Sequence[str]) -> float:
    """What a car in its present state is worth to a driver who likes these effects."""
    build = build_of(team.car, rules)
    values = {name: each * getattr(build.kit, name) for name, each in judgement.effects.items()}
    values["bonus_dice"] = judgement.effects["bonus_dice"] * build.bonus_dice
    values["savvy"] = judgement.savvy * team.car.savvy
    values["tech"] = judgement.tech * team.car.tech
    values["speed"] = judgement.speed * build.speed
    for use, each in judgement.each_use.items():
        # A second item of a kind is used less than the first, and a third hardly at all.
        strengths = sorted(_strengths(team, rules, judgement, use), reverse=True)
        values[use] = each * fsum(strength / 2**n for n, strength in enumerate(strengths))
    repairs_short = max(build.hull // 2 + 1 - (build.hull - team.damage), 0)
    harm = judgement.damage * team.damage + judgement.crippled * repairs_short
    liked = (value * (judgement.liking if name in likes else 1) for name, value in values.items())
    return round(fsum(liked) - harm, 9)


def fondness(team: Team, rules: RaceRules, judgement: ShopAiRules, likes: Sequence[str]) -> float:
    """How much more a car is worth to a driver with these likes than to anyone else."""
    return round(worth(team, rules, judgement, likes) - worth(team, rules, judgement, ()), 9)


def _strengths(team: Team, rules: RaceRules, judgement: ShopAiRules, use: str) -> Iterator[int]:
    """For each item that is used this way, its strength times the uses that it has left."""
    for each in dict.fromkeys(team.items):
        item = rules.item(each)
        strength = item.dice + 2 if item.weapon == use else getattr(item, use, 0)
        left = item.uses * team.items.count(each) - team.spent.get(each, 0)
        yield strength * min(left if item.uses else judgement.endless_uses, judgement.endless_uses)


def _plans(season: Season, team: Team) -> Iterator[tuple[Deal, ...]]:
    """Each deal alone, and each purchase after a sale that makes room or raises the money."""
    deals = list(shop.on_offer(season, team))
    sales = [deal for deal in deals if deal.trade is Trade.SELL]
    for deal in deals:
        if deal.trade is not Trade.SELL:
            yield (deal,)
        if deal.trade in (Trade.BUY, Trade.TUNE):
            yield from ((sale, deal) for sale in sales if sale.item != deal.item)


def _best_plan(season: Season, who: str) -> tuple[Deal, ...]:
    """Whatever adds most beyond its price. In the last paddock, money is not worth keeping.

    A rival stays in character: it never gives up what it likes for something that it does not.
    """
    team, judgement = shop.team_now(season, who), season.rules.judgement
    likes = team.rival.likes if team.rival else ()
    tastes = (season.race_rules, judgement, likes)
    now, fond = worth(team, *tastes), fondness(team, *tastes)
    thrift = 0.0 if season.round is season.rounds[-1] else judgement.bargain / 100
    best: tuple[Deal, ...] = ()
    most = 0.0
    for plan in _plans(season, team):
        changed = team
        for deal in plan:
            if shop.objection(season, changed, deal):
                break
            changed = shop.after(season, changed, deal)
        else:
            gain = worth(changed, *tastes) - now
            surplus = round(gain - thrift * (team.money - changed.money), 9)
            if gain > 0 and surplus > most and fondness(changed, *tastes) >= fond:
                best, most = plan, surplus
    return best


def spend(season: Season, who: str) -> Season:
    """A team makes every deal that it thinks worth making."""
    while plan := _best_plan(season, who):
        for deal in plan:
            season = shop.make(season, deal)
    return season


def rivals_spend(season: Season) -> Season:
    """The rivals buy from what the player has left, from the bottom of the table up.

    Only those who are in the convoy pay roadside prices before an ambush.
    """
    for who in reversed(season.table()):
        if who != PLAYER and (not season.round.is_ambush or who in season.convoy()):
            season = spend(season, who)
    return season
