"""What each margin comes to. The rules and their forecasts both read it here."""

from racetui.games.car.schema.manoeuvres import Manoeuvre
from racetui.games.car.state import Car, Race


def falls_back(race: Race, margin: int) -> bool:
    """R7: whether a passer that is Held Off by this margin is forced back."""
    return margin >= race.rules.passing.fall_back_margin


def run_of(race: Race, margin: int) -> int:
    """R7: the dice that the winner of a Passing roll adds to an attack."""
    return min(margin, race.rules.passing.most_run)


def carried_speed(race: Race, wide: bool, inside: bool) -> int:
    """R16: the Bonus Dice that an overtake earns on this line."""
    momentum = race.rules.momentum
    if wide:
        return momentum.wide
    return 0 if inside else momentum.outside


def shot_damage(race: Race, margin: int) -> int:
    """R9: the margin less one, up to two."""
    rules = race.rules.shoot
    return min(margin - rules.harmless_margin, rules.most_damage)


def bash_damage(race: Race, margin: int) -> int:
    """R10: the hull that a car loses with a Bash that it lost by this margin."""
    rules = race.rules.bash
    return rules.damage if margin >= rules.damage_margin else 0


def bash_control(race: Race, margin: int, lane: int) -> int:
    """R10: the Control that the loser of a Bash takes, which is more at the edge of the road."""
    rules = race.rules.bash
    at_edge = lane in (1, race.lanes)
    return min(margin, rules.most_control) + rules.edge_control * at_edge


def skid_cost(race: Race, short: int) -> tuple[int, int] | None:
    """R11: the hull and spots lost with a Control roll that is so far short. None is a wreck."""
    rules = race.rules.control
    if short >= rules.wreck_short_by:
        return None
    if short >= rules.spin_short_by:
        return rules.spin_damage, rules.spin_spots
    return 0, rules.skid_spots


def toughness(race: Race, car: Car) -> int:
    """The damage that would wreck a car."""
    return car.speed if race.rules.switches.hits_cost_speed else car.hull


def lengths_closed(lengths: int, margin: int) -> int:
    """R19: how much of an attacker's margin goes on winning back its target's lengths."""
    return min(lengths, margin) if lengths and margin > 0 else 0


def margin_for_two(card: Manoeuvre | None, second: Car | None) -> int:
    """R20: the margin by which a pass takes a `second` car too, or 0 if it cannot."""
    return card.second_car + second.lengths if card and card.second_car and second else 0


def widest_margin(race: Race) -> int:
    """The margin beyond which a wider one changes nothing."""
    rules = race.rules
    return max(
        rules.passing.most_run,
        rules.passing.fall_back_margin,
        rules.shoot.harmless_margin + rules.shoot.most_damage,
        rules.bash.damage_margin,
        rules.bash.most_control,
        rules.control.wreck_short_by,
    )
