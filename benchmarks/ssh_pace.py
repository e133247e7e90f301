"""How long six people take to race each other: `python benchmarks/ssh_pace.py`.

It plays shared races on a simulated clock, at the usual setting. A wait is each time that the race
stops for people, however many it asks at once. Everyone takes the highlighted option.
"""

import argparse
from statistics import mean

from racetui.server.limits import ROOM_PLAYERS, USUAL_CLOCK
from racetui.server.rooms import field
from racetui.server.rooms.messages import Player
from racetui.server.rooms.race import SharedRace
from racetui.storage.saves.open_game import start

PLAYERS = [Player(f"Player {n}", "", None, True, False, 0) for n in range(ROOM_PLAYERS)]


def play(track, seed):
    """A race's waits, and its seconds if at every wait someone uses all of the clock."""
    seats = [seat.who for seat in field.seat_players(track, PLAYERS) if seat]
    opened = start(field.prepare_race(track, PLAYERS, "npc"), seed)
    race, now, waits = SharedRace(opened, seats, USUAL_CLOCK, 0), 0.0, 0
    for who in seats:
        race.connect(who, now)
    while not race.is_over:
        race.advance(now)
        if race.questions:
            waits, now = waits + 1, race.clock().ends_at
            for who, question in list(race.questions.items()):
                race.answer(who, question.key, question.prompt.default)
    return waits, max(race.clock().starts_at, now)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=20, help="on each track")
    races = parser.parse_args().races
    print(f"{'':<16}{'waits in series':>16}{'seconds, using all the clock':>32}")
    print(f"{'':<16}{'mean':>8}{'most':>8}{'mean':>24}{'most':>8}")
    for track in field.tracks().values():
        if track.has_cars:
            waits, seconds = zip(*(play(track, seed) for seed in range(races)), strict=True)
            figures = f"{mean(waits):8.1f}{max(waits):8}{mean(seconds):24.0f}{max(seconds):8.0f}"
            print(f"{track.name:<16}{figures}", flush=True)


if __name__ == "__main__":
    main()
