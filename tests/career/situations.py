"""A season with its own gear, cars and prices, so that tuning the shipped ones changes no test."""

from functools import cache

from racetui.career.season import shop
from racetui.career.season.generate import new_season
from racetui.career.season.results import settle
from racetui.career.season.rounds import prepare_round
from racetui.career.season.rules import AmbushRules, Calendar, Prizes, ShopRules, season_rules
from racetui.career.season.state import StockItem, Trade
from racetui.engine.events import Event
from racetui.games.car.events import EventKind
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.gear import Item
from racetui.games.car.view import Status

GEAR = {
    "rockets": Item(name="Rockets", weight=2, cost=1, weapon="forward", dice=3, uses=2),
    "blower": Item(name="Blower", weight=1, cost=2, straights=1),
    "anvil": Item(name="Anvil", weight=6, cost=1, armour=1),
    "spikes": Item(name="Spikes", weight=1, cost=1, bash=3),
    "frame": Item(name="Frame", weight=1, cost=1, hull=2),
}
STOCK = (("blower", 500), ("anvil", 100), ("spikes", 500), ("frame", 300))
SALOON = CarSheet(name="Saloon", savvy=3, tech=3, speed=3, size=3, gear=("rockets",))
NUMBERS = {
    "calendar": Calendar(sections=(4, 4, 4), ambush_before=(3,)),
    "prizes": Prizes(
        points=(10, 7, 5, 4, 3, 2, 1, 1),
        finale_times=2,
        money=(800, 700, 600, 500, 400, 300, 200, 100),
        bounty_for_hull=50,
        bounty_for_wreck=400,
    ),
    "shop": ShopRules(
        stock=4,
        base_price=100,
        price_per_cost=300,
        haggle=0,
        resale=0.5,
        tuning=1500,
        repair=100,
        refill=0.3,
        roadside=1.5,
    ),
    "ambush": AmbushRules(convoy=3, raiders=2, patience=-3, reward=200, scalp=150, robbed=0.5),
}


@cache
def short_season(driver="human", seed=1):
    """Three races, and an ambush before the last. Everyone has a hull of 4 and $1,000."""
    rules = season_rules().model_copy(update=NUMBERS)
    season = new_season(seed, None, "easy", driver, rules)
    stock = tuple(StockItem(item=item, price=price) for item, price in STOCK)
    rounds = tuple(
        each.model_copy(update={"raiders": (SALOON, SALOON)})
        if each.is_ambush
        else each.model_copy(update={"stock": stock, "tuning": "speed"})
        for each in season.rounds
    )
    cars = season.race_rules.cars.model_copy(
        update={"hull_over_size": 1, "free_weight_per_size": 2, "weight_per_speed": 2}
    )
    race_rules = season.race_rules.model_copy(update={"gear": GEAR, "cars": cars})
    season = season.model_copy(update={"rounds": rounds, "race_rules": race_rules})
    for who in season.teams:
        season = with_team(season, who, car=SALOON, money=1000)
    return season


def with_team(season, who, **changes):
    team = season.teams[who].model_copy(update=changes)
    return season.model_copy(update={"teams": {**season.teams, who: team}})


def offer(season, trade, item="", who="A"):
    """The deal of this kind that the shop shows a team, or None."""
    deals = shop.on_offer(season, shop.team_now(season, who))
    return next((each for each in deals if (each.trade, each.item) == (Trade(trade), item)), None)


def after_deal(season, trade, item="", who="A"):
    return shop.make(season, offer(season, trade, item, who))


def after_round(season, order="ABCDEFGH", wrecks=(), hits=(), fired=""):
    """The season after a round with this order, in which no rival shopped.

    `wrecks` are (victim, wrecker), `hits` are (victim, attacker, hull), and each car in `fired`
    has used one rocket.
    """
    ready = prepare_round(season)
    race, events = ready.mode.start(ready.setup), []
    race.pack.sort(key=(order + "IJ").index)
    for who in fired:
        race.cars[who].use("rockets")
    for victim, attacker, hull in hits:
        race.cars[victim].hull -= hull
        events.append(Event(EventKind.DAMAGE, "R9", victim, attacker, hull))
    for victim, wrecker in wrecks:
        race.retire(race.cars[victim], Status.WRECKED)
        race.cars[victim].wrecked_by = wrecker
        events.append(Event(EventKind.WRECK, "R11", victim, wrecker))
    return settle(season, race, events)


def play_to_the_end(game):
    """A person takes the first option of every choice."""
    game.run()
    while not game.result:
        game.choose(game.choice.options[0])
        game.run()
