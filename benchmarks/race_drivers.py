"""How much the driver matters in the car game, and how true its cards and its coach are.

Run with `python benchmarks/race_drivers.py`. The rules were tuned on the shipped circuits and on
seeds below 10,000, and the ace was fitted on seeds above a billion. These start at a million, and
the `unseen` part makes up its own circuits.
"""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, median

from race_games import STANDARD, command_line, mean, play, ready, report, share, tracks, won

from racetui.career.quick_race import PLAYER, SECTIONS, Draw
from racetui.engine.lineup import Side
from racetui.engine.simulation import Playout, play_out, run_steps
from racetui.games.car.ai import ace, npc
from racetui.games.car.ai.value import fitted
from racetui.games.car.rules import turn
from racetui.games.car.rules.plans import plan_of
from racetui.games.car.schema.tracks import CircuitSheet
from racetui.games.car.state import Phase
from racetui.storage.settings import Difficulty

FIRST_SEED = 1_000_000
CLOSE = 0.02
"""A turn is close if its best and third-best moves are rated within this of each other."""


def as_the_ace(race, choice, seen):
    ratings = ace.rate(race, choice, fitted())
    seen["estimates"].append(max(ratings.values()))
    if choice.purpose == "plan":
        moves = {}
        for option, rating in ratings.items():
            move = plan_of(option)[:2]
            moves[move] = max(moves.get(move, 0), rating)
        if len(best := sorted(moves.values(), reverse=True)) >= 3:
            seen["turns"].append((best[0], best[0] - best[2] < CLOSE))
    return ace.best(ratings)


def as_highlighted(race, choice, seen):
    return choice.facts.prompt().default


def by_the_largest_chance(race, choice, seen):
    """It takes the attack with the largest chance, on any stake. With none, what is highlighted."""
    asked = choice.facts.prompt()
    attacks = [each for each in asked.offers if each.chance is not None]
    return max(attacks, key=lambda each: each.chance).option if attacks else asked.default


def as_an_ace_that_waits(race, choice, seen):
    """It makes a plain Hold for the first two thirds of the race."""
    is_waiting = choice.purpose == "plan" and race.to_go > round(SECTIONS / 3)
    return "hold" if is_waiting else as_the_ace(race, choice, seen)


PLAYERS = {
    "The ace": as_the_ace,
    "The first highlighted move": as_highlighted,
    "Always the largest chance": by_the_largest_chance,
    "An ace that waits two thirds": as_an_ace_that_waits,
}


def seated(decide):
    """A driver that is asked what a person is, and the record of what it saw."""
    seen = {"estimates": [], "turns": [], "questions": 0}

    def drive(race, choice):
        yield from ()
        if choice.automatic is not None:
            return choice.automatic
        seen["questions"] += 1
        return decide(race, choice, seen)

    return drive, seen


def made_up_circuit(seed):
    random, sections = Random(seed), []
    for _ in range(SECTIONS):
        lanes = random.choice([3, 3, 4, 4, 4, 5])
        hazards = [{"lane": random.randint(1, lanes)}] * (random.random() < 0.25)
        shape = random.choice(["straight", "curve"])
        sections.append({"shape": shape, "lanes": lanes, "hazards": hazards})
    return CircuitSheet(name="Made up", sections=sections)


def quick_race(seed, difficulty, is_made_up):
    race = Draw.at_random(seed=FIRST_SEED + seed).race(seed % 3, difficulty)
    if is_made_up:
        track = made_up_circuit(FIRST_SEED + seed)
        return replace(race, setup=race.setup.model_copy(update={"track": track, "laps": 1}))
    return race


def raced(seed, player, difficulty=Difficulty.EVEN, is_made_up=False):
    race, (drive, seen) = quick_race(seed, difficulty, is_made_up), seated(PLAYERS[player])
    state = race.mode.start(race.setup)
    return won(play_out(race.mode, state, FIRST_SEED + seed, {PLAYER: drive}, npc.drive)), seen


def report_calibration(games):
    pairs = [(estimate, has_won) for has_won, seen in games for estimate in seen["estimates"]]
    for fifth in range(5):
        if band := [pair for pair in pairs if min(int(5 * pair[0]), 4) == fifth]:
            said, happened = (fmean(column) for column in zip(*band, strict=True))
            report(f"  the coach says {said:.0%}", f"{happened:.0%} are won, of {len(band)}")


def players(each_seed, is_made_up):
    games = {name: each_seed(raced, name, Difficulty.EVEN, is_made_up) for name in PLAYERS}
    wins = {name: [has_won for has_won, _ in played] for name, played in games.items()}
    for name in PLAYERS:
        report(name, share(wins[name]))
    kept = sum(wins["An ace that waits two thirds"]) / sum(wins["The ace"])
    report("  of the ace's wins it keeps", f"{kept:.0%}")
    turns = [each for _, seen in games["The ace"] for each in seen["turns"]]
    report("Close turns", share([is_close for _, is_close in turns]))
    report("  while 5% or more is left", share([close for best, close in turns if best >= 0.05]))
    report("Questions, median", f"{median(seen['questions'] for _, seen in games['The ace']):.0f}")
    report_calibration(games["The ace"])


def fields(each_seed, games):
    for difficulty in (Difficulty.EASIER, Difficulty.HARDER):
        for name in list(PLAYERS)[:2]:
            wins = [has_won for has_won, _ in each_seed(raced, name, difficulty, games=games // 2)]
            report(f"{difficulty}: {name}", share(wins))


def on_the_oval(seed):
    drive, seen = seated(as_the_ace)
    return won(play("dust-bowl", FIRST_SEED + seed, [STANDARD] * 6, {"A": drive})), seen


def oval(each_seed, games):
    played = each_seed(on_the_oval)
    report("The ace on Dust Bowl, in like cars", share([has_won for has_won, _ in played]))
    report_calibration(played)


def on_the_road(seed, track, side, player):
    """Whether a side wins with this player in its first car, and NPCs in all the others."""
    who = next(each.who for each in ready(track).setup.entries if each.side is side)
    seats = {who: seated(PLAYERS[player])[0]} if player else {}
    return won(play(track, FIRST_SEED + seed, seats=seats), who)


def roads(each_seed, games):
    for track in tracks("road"):
        report(f"{track}: NPCs escape", share(each_seed(on_the_road, track, Side.PURSUED, "")))
        for side in Side:
            wins = (
                mean(each_seed(on_the_road, track, side, name, games=games // 8))[0]
                for name in list(PLAYERS)[:2]
            )
            report(f"  {side}: the ace, highlighted", "{:.0%}, {:.0%}".format(*wins))


def rest_of_the_turn(race):
    yield from turn.plan_phase(race)
    race.phase = Phase.PASSING
    yield from turn.passing_phase(race)
    if race.sections_left != 1 and not race.decided:
        yield from turn.move_phase(race)


def card_errors(seed, trials=1500):
    """How far a card in view, at a turn picked by lot, is from what the rules then give."""
    random, shown = Random(seed), []

    def looking(race, choice, seen):
        asked = choice.facts.prompt()
        if choice.purpose == "plan":
            shown.append((race.copy(), random.choice([o for o in asked.offers if not o.is_folded])))
        return asked.default

    quick = quick_race(seed, Difficulty.EVEN, False)
    play_out(
        quick.mode, quick.mode.start(quick.setup), seed, {PLAYER: seated(looking)[0]}, npc.drive
    )
    (race, offer), ended = random.choice(shown), Counter()
    drive, _ = seated(
        lambda race, choice, seen: offer.option if choice.purpose == "plan" else choice.options[0]
    )
    for trial in range(trials):
        end = race.copy()
        run_steps(rest_of_the_turn(end), Playout(end), f"{trial}/", {PLAYER: drive}, npc.drive)
        is_hurt = end.cars[PLAYER].hull < race.cars[PLAYER].hull or PLAYER not in end.pack
        gained = -1 if is_hurt else race.pack.index(PLAYER) - end.pack.index(PLAYER)
        ended.update(better=gained > 0, worse=gained < 0)
    return [abs(getattr(offer.prospect, way) - ended[way] / trials) for way in ("better", "worse")]


def cards(each_seed, games):
    errors = sorted(error for pair in each_seed(card_errors, games=games // 8) for error in pair)
    figure = (
        f"{100 * fmean(errors):.1f} on average, {100 * errors[len(errors) * 19 // 20]:.1f} at p95"
    )
    report("Points by which a card is out", figure)


if __name__ == "__main__":
    PARTS = {
        "quick": lambda each_seed, games: players(each_seed, is_made_up=False),
        "unseen": lambda each_seed, games: players(each_seed, is_made_up=True),
        "fields": fields,
        "oval": oval,
        "roads": roads,
        "cards": cards,
    }
    command_line(__doc__, 600, PARTS)
