"""How many headless races one core plays in a second, and how that scales with a race's size.

Run with `python benchmarks/races.py`. Times are CPU time, and the best of several rounds.
With Catanatron installed (`uv run --with catanatron==3.2.1`), `--catanatron` instead compares the
decisions made in a second with those of that board-game simulator, between four random players.
"""

import argparse
import time
import tracemalloc

from racetui.engine.lineup import LETTERS, Entrant
from racetui.engine.simulation import play_out
from racetui.sim.running import Experiment
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library

ROUNDS_TO_COMPARE = 20


def play(mode, setup, games):
    """Plays games between NPCs, and returns the seconds and the car-turns that they took."""
    npc, car_turns = mode.drivers()["npc"], 0
    began = time.process_time()
    for seed in range(games):
        playout = play_out(mode, mode.start(setup), seed, {}, npc)
        car_turns += sum(event.rule == "R5" for event in playout.events) if games == 1 else 0
    return time.process_time() - began, car_turns


def harmless(rules):
    """House rules under which nobody is wrecked, so that a long race goes its whole length."""
    changes = {
        "shoot": {"most_damage": 0},
        "bash": {"damage": 0},
        "control": {"spin_damage": 0, "wreck_short_by": 12},
    }
    tables = {name: getattr(rules, name).model_copy(update=new) for name, new in changes.items()}
    return rules.model_copy(update=tables)


def scaling(ready):
    """Time and memory for each call that a car makes, in ever larger races."""
    cars = [entry.car for entry in ready.setup.entries]
    print("cars  sections  calls  us a call  peak bytes a call")
    for size, laps in ((6, 3), (6, 50), (26, 3), (26, 50)):
        entrants = [Entrant(who, who, cars[n % len(cars)]) for n, who in enumerate(LETTERS[:size])]
        setup = ready.mode.set_up(ready.setup.track, entrants, harmless(ready.setup.rules), laps)
        seconds, calls = min(play(ready.mode, setup, 1) for _ in range(5))
        tracemalloc.start()
        play(ready.mode, setup, 1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        each = f"{seconds / calls * 1e6:9.0f}  {peak / calls:17.0f}"
        print(f"{size:4}  {laps * len(setup.track.sections):8}  {calls:5}  {each}")


def compare(ready):
    """Plays both games in turns so short that any load falls on both."""
    import catanatron

    options = []

    class Counted(catanatron.RandomPlayer):
        def decide(self, game, playable_actions):
            options.append(len(playable_actions))
            return super().decide(game, playable_actions)

    experiment, ours, theirs, choices = Experiment(ready, 1), 0.0, 0.0, 0
    for round_ in range(ROUNDS_TO_COMPARE):
        began = time.process_time()
        choices += experiment.play(range(50 * round_, 50 * round_ + 50))[0].choices
        between = time.process_time()
        for seed in range(4 * round_ + 1, 4 * round_ + 5):
            catanatron.Game([Counted(colour) for colour in catanatron.Color], seed=seed).play()
        ours, theirs = ours + between - began, theirs + time.process_time() - between
    pace = choices / ours
    print(f"racetui: {pace:,.0f} choices a second, each between two or more options")
    for what, count in (("such choices", sum(n > 1 for n in options)), ("actions", len(options))):
        print(
            f"Catanatron: {count / theirs:,.0f} {what} a second; {pace * theirs / count:.2f} times"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="races in a round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--catanatron", action="store_true")
    arguments = parser.parse_args()
    for edition in (1, 2):
        ready = prepare(Library(), Request("dust-bowl", first_seat="npc", edition=edition))
        best = min(
            play(ready.mode, ready.setup, arguments.games)[0] for _ in range(arguments.rounds)
        )
        print(f"Dust Bowl, {ready.info.edition_name}: {arguments.games / best:.0f} races a second")
    (compare if arguments.catanatron else scaling)(ready)


if __name__ == "__main__":
    main()
