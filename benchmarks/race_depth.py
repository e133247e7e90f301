"""Whether the car game has real dilemmas: how often the ace takes each option, and needs it.

Run with `python benchmarks/race_depth.py`. The ace drives each shipped car in turn, on each
shipped circuit, against five others. An option counts as offered only when there was another.
Bash and Shoot are counted after a Passing roll. A forbidden option is struck from the ace's
choices, though not from its plans.
"""

from collections import Counter
from functools import partial
from random import Random

from race_games import cars, circuit_for, command_line, mean, play, report, share, won

from racetui.games.car.ai.ace.driver import best
from racetui.games.car.ai.ace.options import weigh
from racetui.games.car.ai.ace.value import fitted
from racetui.games.car.choices import ChoiceKind, split

AFTER_A_ROLL = (ChoiceKind.WON, ChoiceKind.HELD)
ASKED_IN = {
    "hold": (ChoiceKind.CALL,),
    "pass": (ChoiceKind.CALL,),
    "wide": (ChoiceKind.CALL,),
    "inside": (ChoiceKind.SIDE,),
    "outside": (ChoiceKind.SIDE,),
    "bash": AFTER_A_ROLL,
    "shoot": AFTER_A_ROLL,
}


def race(seed, forbidden=None):
    """Whether the ace won, and how often each option was offered and taken."""
    offered, taken = Counter(), Counter()

    def ace(state, choice):
        yield from ()
        if len(choice.options) == 1:
            return choice.options[0]
        chances = weigh(state, choice, fitted())
        names = {
            option: name
            for option in choice.options
            if choice.purpose in ASKED_IN.get(name := split(option)[0], ())
        }
        option = best({each: c for each, c in chances.items() if names.get(each, "") != forbidden})
        offered.update(set(names.values()))
        taken[names.get(option)] += 1
        return option

    field = Random(seed).sample(list(cars().values()), 6)
    return won(play(circuit_for(seed), seed, field, {"A": ace})), offered, taken


def report_shares(played):
    report("The ace wins", share([game[0] for game in played]))
    offered, taken = (sum((game[n] for game in played), Counter()) for n in (1, 2))
    for name in ASKED_IN:
        part = taken[name] / offered[name]
        report(f"{name.title()} is chosen", f"{part:.1%} of {offered[name]}", "10%", part >= 0.1)


def shares(each_seed, games):
    report_shares(each_seed(race))


def forbidding(each_seed, games, names=ASKED_IN):
    """A game in which the ace never took an option is the same game without it."""
    played = each_seed(race)
    for name in names:
        seeds = [seed for seed, game in enumerate(played) if game[2][name]]
        again = each_seed(race, name, seeds=seeds)
        losses = [played[seed][0] - game[0] for seed, game in zip(seeds, again, strict=True)]
        cost, interval = mean(losses + [0] * (games - len(seeds)))
        figure = f"{cost:+.1%} +-{interval:.1%}"
        report(f"Forbidding {name.title()} costs", figure, "more than chance", cost > interval)


def wide(each_seed, games):
    """A normal pass can usually stand in for a wide one, so its worth takes more games to see."""
    more = 5 * games
    forbidding(partial(each_seed, games=more), more, ["wide"])


if __name__ == "__main__":
    command_line(__doc__, 2000, {"shares": shares, "forbidding": forbidding, "wide": wide})
