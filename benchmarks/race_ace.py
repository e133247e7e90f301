"""How well the car game's ace drives, how true its estimates are, and how long it thinks.

Run with `python benchmarks/race_ace.py`. The ace is fitted on seeds above a billion, and these
count from 0. Times are CPU time.
"""

import time

from race_balance import by_default
from race_games import (
    STANDARD,
    cars,
    circuit_for,
    command_line,
    mean,
    npc,
    play,
    ready,
    report,
    share,
    tracks,
    won,
)

from racetui.engine.lineup import LETTERS, Entrant, Side
from racetui.engine.simulation import play_out
from racetui.games.car.ai.ace.driver import advise, drive
from racetui.games.car.choices import ChoiceKind


def coached(track, seed, who="A", field=None):
    """Whether the ace won, its estimate at each call, and the seconds of each real decision."""
    estimates, seconds = [], []

    def ace(race, choice):
        yield from ()
        if len(choice.options) == 1:
            return choice.options[0]
        began = time.process_time()
        advice = advise(race, choice)
        seconds.append(time.process_time() - began)
        if choice.purpose in (ChoiceKind.CALL, ChoiceKind.LANE):
            estimates.append(advice.chances[advice.option])
        return advice.option

    return won(play(track, seed, field, {who: ace}), who), estimates, seconds


def report_times(what, seconds):
    average, worst = 1000 * sum(seconds) / len(seconds), 1000 * max(seconds)
    figure = f"{average:.1f} ms, at worst {worst:.0f} ms"
    report(what, figure, "under 50, and 250 at worst", average < 50 and worst < 250)


def report_calibration(games):
    rated = [(estimate, result) for result, estimates, _ in games for estimate in estimates]
    for tenth in range(10):
        band = [each for each in rated if min(int(each[0] * 10), 9) == tenth]
        if len(band) >= 200:
            said, came = (mean(column)[0] for column in zip(*band, strict=True))
            figure = f"won {came:.1%} of {len(band)}"
            report(f"  positions rated {said:.1%}", figure, "within 5", abs(said - came) <= 0.05)


def standard_race(seed):
    return coached("dust-bowl", seed, field=[STANDARD] * 6)


def enter_alone(seed):
    return won(play("dust-bowl", seed, [STANDARD] * 6, {"A": by_default}))


def oval(each_seed, games):
    played = each_seed(standard_race)
    wins = [game[0] for game in played]
    report("The ace on Dust Bowl, like cars", share(wins), "55% or more", mean(wins)[0] >= 0.55)
    report_calibration(played)
    report_times("A decision", [each for game in played for each in game[2]])
    report("Enter alone, in the same races", share(each_seed(enter_alone)))


def mixed_race(seed):
    return coached(circuit_for(seed), seed)


def circuits(each_seed, games):
    played = each_seed(mixed_race, games=games // 2)
    report("The ace in the circuits' own fields", share([game[0] for game in played]))
    report_calibration(played)


def chase(seed, track, who):
    return coached(track, seed, who), won(play(track, seed), who)


def roads(each_seed, games):
    played = []
    for track in tracks("road"):
        for side in Side:
            who = next(entry.who for entry in ready(track).setup.entries if entry.side is side)
            pairs = each_seed(chase, track, who, games=games // 8)
            played += [game for game, _ in pairs]
            gain, interval = mean([game[0] - plain for game, plain in pairs])
            plain = mean([plain for _, plain in pairs])[0]
            figure = f"{plain + gain:.0%} to {plain:.0%}: {gain:+.1%} +-{interval:.1%}"
            report(f"{track}, {side}", figure, "beats the NPC", gain > interval)
    report_calibration(played)


def extreme_race(seed):
    """26 cars, each with 99 Bonus Dice, in the first or the last of 200 sections."""
    mode, setup = ready("scrapyard").mode, ready("scrapyard").setup
    switches = setup.rules.switches.model_copy(update={"cap_bonus_dice": False})
    rules = setup.rules.model_copy(update={"switches": switches})
    sheets = list(cars().values())
    field = [Entrant(who, who, sheets[(seed + n) % len(sheets)]) for n, who in enumerate(LETTERS)]
    race, seconds = mode.start(mode.set_up(setup.track, field, rules, 50)), []

    def ace(race, choice):
        began = time.process_time()
        option = yield from drive(race, choice)
        seconds.append(time.process_time() - began)
        if race.turn == 2 and race.to_go > 2 and choice.purpose == ChoiceKind.CALL:
            race.go_to(2)
        if choice.purpose == ChoiceKind.BONUS:
            for car in race.cars.values():
                car.dice = 99
        return option

    for car in race.cars.values():
        car.dice = 99
    play_out(mode, race, seed, {"A": ace}, npc)
    return seconds


def extremes(each_seed, games):
    played = each_seed(extreme_race, games=16)
    report_times("A decision: 26 cars, 99 dice each", [each for game in played for each in game])


if __name__ == "__main__":
    PARTS = {"oval": oval, "circuits": circuits, "roads": roads, "extremes": extremes}
    command_line(__doc__, 2000, PARTS)
