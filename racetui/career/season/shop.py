"""The shop between rounds. Its rules are the same for the player and for the rivals."""

from collections.abc import Iterator

from racetui.career.season.rules import ShopRules
from racetui.career.season.state import BEST_ATTRIBUTE, Deal, Season, Team, Trade
from racetui.engine.lineup import SetupError
from racetui.games.car.schema.cars import MOST_ITEMS
from racetui.games.car.schema.gear import Item


class RefusedError(SetupError):
    """A deal cannot be made. The message says why."""


def in_tens(price: float) -> int:
    return max(round(price / 10) * 10, 10)


def usual_price(item: Item, rules: ShopRules) -> int:
    return rules.base_price + rules.price_per_cost * max(item.cost, 0)


def team_now(season: Season, who: str) -> Team:
    """A team after the deals that it has made in this paddock."""
    team = season.teams[who]
    for deal in season.deals:
        if deal.who == who:
            team = after(season, team, deal)
    return team


def on_offer(season: Season, team: Team) -> Iterator[Deal]:
    """Every deal that the shop shows a team, whether or not it can be afforded."""
    shop, item = season.rules.shop, season.race_rules.item
    markup = shop.roadside if season.round.is_ambush else 1
    if team.damage:
        yield Deal(who=team.who, trade=Trade.REPAIR, price=in_tens(shop.repair * markup))
    for each, spent in team.spent.items():
        price = usual_price(item(each), shop) * shop.refill * markup * spent / item(each).uses
        yield Deal(who=team.who, trade=Trade.REFILL, item=each, price=in_tens(price))
    sold = [deal.item for deal in season.deals if deal.trade is Trade.BUY]
    for stocked in season.round.stock:
        if stocked.item not in sold:
            yield Deal(who=team.who, trade=Trade.BUY, item=stocked.item, price=stocked.price)
    tuning = season.round.tuning
    is_tuned = any((deal.who, deal.trade) == (team.who, Trade.TUNE) for deal in season.deals)
    if tuning and not is_tuned and getattr(team.car, tuning) < BEST_ATTRIBUTE:
        yield Deal(who=team.who, trade=Trade.TUNE, item=tuning, price=shop.tuning)
    # Gear with a negative cost is a drawback that a car was paid to carry.
    for each in dict.fromkeys(team.car.gear if season.round.stock else ()):
        if item(each).cost >= 0:
            yield Deal(
                who=team.who, trade=Trade.SELL, item=each, price=-_resale(season, team, each)
            )


def _resale(season: Season, team: Team, item_id: str) -> int:
    """What an item sells for. Used gear fetches less by what it would cost to refill."""
    shop, item = season.rules.shop, season.race_rules.item(item_id)
    used = min(team.spent.get(item_id, 0), item.uses) / (item.uses or 1)
    return in_tens(usual_price(item, shop) * (shop.resale - shop.refill * used))


def objection(season: Season, team: Team, deal: Deal) -> str:
    """Why a team cannot take a deal that is on offer, or nothing if it can."""
    if season.under_way or season.is_over:
        return "The shop is shut."
    if deal.trade is Trade.BUY and deal.item in team.items:
        return "You have one already."
    if deal.trade is Trade.BUY and len(team.items) >= MOST_ITEMS:
        return "There is no room on the car."
    if deal.price > team.money:
        return f"You are ${deal.price - team.money:,} short."
    return ""


def after(season: Season, team: Team, deal: Deal) -> Team:
    """A team as a deal would leave it."""
    car, damage, spent = team.car, team.damage, dict(team.spent)
    if deal.trade is Trade.REPAIR:
        damage -= 1
    elif deal.trade is Trade.REFILL:
        del spent[deal.item]
    elif deal.trade is Trade.BUY:
        rack = "gear" if deal.item in season.race_rules.gear else "signatures"
        car = car.model_copy(update={rack: (*getattr(car, rack), deal.item)})
    elif deal.trade is Trade.TUNE:
        car = car.model_copy(update={deal.item: getattr(car, deal.item) + 1})
    else:
        gear = list(car.gear)
        gear.remove(deal.item)
        car = car.model_copy(update={"gear": tuple(gear)})
        # Of two alike, the emptier one goes.
        if (left := spent.pop(deal.item, 0) - season.race_rules.item(deal.item).uses) > 0:
            spent[deal.item] = left
    team = team.model_copy(update={"car": car, "spent": spent, "money": team.money - deal.price})
    return team.model_copy(update={"damage": min(damage, season.build(team).hull - 1)})


def make(season: Season, deal: Deal) -> Season:
    """The season after a deal. Raises `RefusedError` if that is not on offer or is refused."""
    team = team_now(season, deal.who)
    if reason := objection(season, team, deal):
        raise RefusedError(reason)
    if deal not in on_offer(season, team):
        raise RefusedError("That is not on offer.")
    return season.model_copy(update={"deals": (*season.deals, deal)})


def take_back(season: Season) -> Season:
    """Undoes the latest deal, at no loss, as long as the round has not begun."""
    if season.under_way or not season.deals:
        raise RefusedError("There is no deal to take back.")
    return season.model_copy(update={"deals": season.deals[:-1]})
