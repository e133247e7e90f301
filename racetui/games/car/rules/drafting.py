"""R5: what a car gains by Holding."""

from racetui.games.car.state import Car, Race


def dice_for_holding(race: Race, car: Car) -> int:
    """R5, R12 and R17: the Bonus Dice that Holding brings a car with room for them."""
    if race.pack[0] == car.who:
        return race.rules.plans.easing_dice if race.rules.switches.plans else 0
    return 0 if car.kit.loner else max(race.rules.dice.draft + car.kit.draft, 0)


def draft_dice(race: Race, car: Car, staked: int = 0) -> int:
    """The Bonus Dice that Holding would bring a car now, once it has `staked` some."""
    return min(dice_for_holding(race, car), car.max_dice - car.dice + staked)
