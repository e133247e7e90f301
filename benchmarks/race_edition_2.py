"""Whether every lap counts in edition 2: the ace with and without each kind of move.

Run with `python benchmarks/race_edition_2.py`. Each race has the first six cars of a shipped
circuit's own field, with the driver under test in the player's seat. A move that is forbidden is
struck from that driver's plans. `race_balance.py` and `race_items.py` take `--edition 2`.
"""

from collections import Counter
from statistics import median
from time import process_time

from race_games import (
    STANDARD,
    cars,
    circuit_for,
    command_line,
    mean,
    mean_difference,
    play,
    ready,
    report,
    report_share,
    share,
    tracks,
    won,
)

from racetui.engine.lineup import Side
from racetui.engine.questions import Choice
from racetui.games.car.ai import npc_plans as npc
from racetui.games.car.ai.default_plan import sensible
from racetui.games.car.ai.planner import driver
from racetui.games.car.ai.planner.ratings import best, rate
from racetui.games.car.ai.planner.value import fitted
from racetui.games.car.choices import ChoiceKind
from racetui.games.car.events import EventKind
from racetui.games.car.rules.plans import HOLDS, PASSES, Move, Plan, item_of, plan_of

LAST_THIRD = 4
"""Sections. Every shipped circuit has 10 to 12."""
NEEDED = (Move.WIDE, Move.OUTSIDE, Move.BASH, Move.SHOOT)
SUITED_CARS = {"front": "mule", "late": "rattler", "fighting": "behemoth"}
"""A shipped car for each plan, chosen from all of them by their wins on seeds below 3,000."""


def is_early(race):
    return race.to_go > LAST_THIRD


def is_a_fight(plan):
    return bool(plan.weapon) or plan.move is Move.BASH


def front_runner(race, car, plan):
    """It never fights, and until the last third it Holds only in front or with under four dice."""
    waits = plan.move in HOLDS and race.pack[0] != car.who and car.dice >= 4
    return not is_a_fight(plan) and not (is_early(race) and waits)


def closer(race, car, plan):
    """It never fights. Until the last third it keeps its expendables and a third of its dice."""
    spends = item_of(plan.play) or (plan.stake and 3 * (car.dice - plan.stake) < car.max_dice)
    return not is_a_fight(plan) and not (is_early(race) and spends)


LIMITS = {
    "": lambda race, car, plan: True,
    "holding": lambda race, car, plan: not is_early(race) or plan == Plan(Move.HOLD),
    "defending": lambda race, car, plan: not is_early(race) or plan.move in HOLDS,
    "front": front_runner,
    "late": closer,
    "fighting": lambda race, car, plan: plan.move not in PASSES,
}


def own_field(track):
    return [entry.car for entry in ready(track).setup.entries][:6]


def race(seed, limit="", car=""):
    """Whether the ace won under a limit or without a move, its moves, and its questions."""
    moves, questions = Counter(), 0
    allows = LIMITS.get(limit, lambda race, car, plan: plan.move != limit)

    def ace(state, choice):
        nonlocal questions
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        questions += 1
        if choice.purpose != ChoiceKind.PLAN:
            return best(rate(state, choice, fitted()))
        me = state.cars[choice.who]
        allowed = [each for each in choice.options if allows(state, me, plan_of(each))]
        option = best(rate(state, Choice(me.who, choice.purpose, allowed or ["hold"]), fitted()))
        moves[plan_of(option).move] += 1
        return option

    track = circuit_for(seed)
    field = own_field(track)
    if car:
        field[0] = cars()[car]
    return won(play(track, seed, field, {"A": ace})), moves, questions


def the_ace(each_seed, games):
    """A game in which the ace never made a move is the same game without it."""
    played = each_seed(race)
    wins, moves, questions = zip(*played, strict=True)
    report_share("The ace wins", wins, 0.55, 1)
    asked = median(questions)
    report("Its questions, median", f"{asked:.0f}, at most {max(questions)}", "25", asked <= 25)
    made = sum(moves, Counter())
    report("Its moves in a race", ", ".join(f"{m} {n / games:.1f}" for m, n in made.most_common()))

    holding = [game[0] for game in each_seed(race, "holding")]
    ratio = sum(holding) / sum(wins)
    figure = f"{share(holding)}, {ratio:.0%} as many"
    report("Plain Holds for two thirds", figure, "50% as many", ratio <= 0.5)
    for move in NEEDED:
        seeds = [seed for seed in range(games) if moves[seed][move]]
        again = each_seed(race, move, seeds=seeds)
        losses = [wins[seed] - game[0] for seed, game in zip(seeds, again, strict=True)]
        cost, interval = mean(losses + [0] * (games - len(seeds)))
        report(f"Forbidding {move} costs", f"{cost:+.1%} +-{interval:.1%}", "3%", cost >= 0.03)


def defending(each_seed, games):
    """As holding, but it may stake dice on defence and play the manoeuvres that go with Hold."""
    report("Any Hold for two thirds", share([game[0] for game in each_seed(race, "defending")]))


def by_default(seed):
    questions = 0

    def enter(state, choice):
        nonlocal questions
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        questions += 1
        return sensible(state, choice)

    track = circuit_for(seed)
    return won(play(track, seed, own_field(track), {"A": enter})), questions


def enter(each_seed, games):
    wins, questions = zip(*each_seed(by_default), strict=True)
    report_share("Always pressing Enter", wins, 0.12, 0.25)
    report("Its questions, median", f"{median(questions):.0f}", "25", median(questions) <= 25)


def leader_wins(seed):
    """On a shipped circuit, the last checkpoint is four sections from the flag."""
    playout = play(circuit_for(seed), seed, [STANDARD] * 6)
    leaders = [each.who for each in playout.events if each.kind == EventKind.CHECKPOINT]
    return bool(leaders) and won(playout, leaders[-1])


def leaders(each_seed, games):
    wins, circuits = each_seed(leader_wins), tracks("circuit")
    report_share("The leader at two thirds wins", wins, 0.35, 0.60)
    for index, circuit in enumerate(circuits):
        report(f"  on {circuit}", share(wins[index :: len(circuits)]))


def styles(each_seed, games):
    """Whether each plan is the best for its car, on seeds that did not choose the car."""
    for suited, car in SUITED_CARS.items():
        # Closing late differs least from the next best plan, so it needs the most races.
        seeds = range(3000, 3000 + games * (4 if suited == "late" else 1))
        wins = {
            style: [game[0] for game in each_seed(race, style, car, seeds=seeds)]
            for style in SUITED_CARS
        }
        report(car, ", ".join(f"{style} {share(each)}" for style, each in wins.items()))
        own = wins.pop(suited)
        next_best = max(wins.values(), key=sum)
        lead, interval = mean_difference(own, next_best)
        figure = f"{lead:+.1%} +-{interval:.1%}"
        report(f"  {suited} leads by", figure, "beyond chance", lead > interval)


def on_the_road(seed, track, side, driver):
    """Whether a side wins with this driver in its first car, and NPCs in all the others."""
    who = next(each.who for each in ready(track).setup.entries if each.side is side)
    return won(play(track, seed, seats={who: driver}), who)


def pressing_enter(state, choice):
    yield from ()
    return sensible(state, choice) if choice.automatic is None else choice.automatic


def roads(each_seed, games):
    for track in tracks("road"):
        escapes = each_seed(on_the_road, track, Side.PURSUED, npc.drive, games=games // 2)
        report_share(f"{track}: NPC escapes", escapes, 0.30, 0.70)
        for side in Side:
            ace, enter = (
                each_seed(on_the_road, track, side, each, games=games // 8)
                for each in (driver.drive, pressing_enter)
            )
            gain, interval = mean_difference(ace, enter)
            figure = f"{mean(ace)[0]:.0%} to {mean(enter)[0]:.0%}, {gain:+.0%} +-{interval:.0%}"
            report(f"  {side}: ace and Enter", figure, "+20%", gain >= 0.2)


def estimates(seed):
    """What the coach expected at each question of a race, and whether the ace then won."""
    expected = []

    def ace(state, choice):
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        ratings = rate(state, choice, fitted())
        expected.append(max(ratings.values()))
        return best(ratings)

    began, track = process_time(), circuit_for(seed)
    has_won = won(play(track, seed, own_field(track), {"A": ace}))
    return expected, has_won, process_time() - began


def coach(each_seed, games):
    played = each_seed(estimates, games=games // 3)
    report("CPU for a race with one ace", f"{1000 * mean([game[2] for game in played])[0]:.0f} ms")
    pairs = [(chance, has_won) for expected, has_won, _ in played for chance in expected]
    for low in (0.0, 0.2, 0.4, 0.6, 0.8):
        band = [pair for pair in pairs if low <= min(pair[0], 0.999) < low + 0.2]
        said, happened = (mean(column)[0] for column in zip(*band, strict=True))
        report(f"The coach says {said:.0%}", f"{happened:.0%} are won, of {len(band)} questions")


if __name__ == "__main__":
    PARTS = {
        "ace": the_ace,
        "defending": defending,
        "enter": enter,
        "leaders": leaders,
        "styles": styles,
        "coach": coach,
        "roads": roads,
    }
    command_line(__doc__, 2000, PARTS, editions=(2,))
