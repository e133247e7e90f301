"""A soak test of shared races: `python benchmarks/ssh_soak.py`. It needs Linux.

It runs the real rooms process and the workers' real client over sockets, with no SSH, no drawing
and a clock of one second. Clients drop, stall and return at random, and the rooms process is killed
with SIGKILL at intervals. The seed fixes the tracks, the dice and each client's random numbers; the
order of events also depends on the machine's timing. It exits with 1 if any check fails.
"""

import argparse
import asyncio
import multiprocessing
import secrets
import socket
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from time import monotonic

from racetui.engine.journal import Checkpoint, Chosen
from racetui.server import limits
from racetui.server.database import Database
from racetui.server.descriptors import send_descriptors
from racetui.server.leaderboard.board import Leaderboard
from racetui.server.load import ServerLoad
from racetui.server.rooms import field
from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.rooms.introduction import Introduction
from racetui.server.rooms.process import run_rooms
from racetui.storage.saves.loading import load_save

CLOCK = 1
PATIENCE = 900
"""Seconds after which a race counts as never ending."""

DROP, STALL = 0.03, 0.03
"""The chance that a client meets a question in each of these ways."""

counts = Counter()


def rooms_process(server, folder, seed):
    limits.CLOCKS, limits.USUAL_CLOCK = (CLOCK,), CLOCK
    limits.FIRST_QUESTION_SECONDS = limits.RETURN_SECONDS = 0
    limits.LONGEST_ANIMATION_SECONDS, limits.ABANDONED_SECONDS = 0.05, 2
    limits.UNREAD_UPDATES = 0
    secrets.randbits = Random(seed).getrandbits
    run_rooms(server, folder, limits.Limits(), ServerLoad())


class Server:
    """Does the server process's part: starts the rooms process, and links clients to it."""

    def __init__(self, folder, seed):
        self.folder, self.seed, self.clients = folder, seed, []
        self.start()

    def start(self):
        self.socket, theirs = socket.socketpair()
        arguments = (theirs, self.folder, f"{self.seed}/{counts['kills']}")
        self.process = multiprocessing.get_context("spawn").Process(
            target=rooms_process, args=arguments
        )
        self.process.start()
        theirs.close()

    def kill_and_restart(self):
        self.process.kill()
        self.process.join()
        self.socket.close()
        counts["kills"] += 1
        self.start()
        for client in self.clients:
            if client.worker:
                self.link(client)

    def link(self, client):
        ours, theirs = socket.socketpair()
        with theirs:
            send_descriptors(
                self.socket, Introduction(client.key, True).encode(), [theirs.fileno()]
            )
        client.socket = ours
        client.worker.attach(ours)

    def stop(self):
        self.socket.close()
        self.process.join()


class Client:
    """One person, who gets a new worker each time that they come back."""

    def __init__(self, server, key, destination):
        self.server, self.key, self.destination = server, key, destination
        self.random = Random(f"{server.seed}/{key}")
        self.news = asyncio.Event()
        self.results, self.confirmed, self.sent = {}, {}, None
        self.worker = None
        server.clients.append(self)

    def connect(self):
        self.worker, self.sent = RoomsClient(), None
        self.worker.listeners.append(self.hear)
        self.worker.go(self.destination)
        self.server.link(self)

    def hear(self, updates):
        """An answer counts as confirmed once the server has said that its question is closed."""
        if not updates:
            self.sent = None
        elif self.sent and any(isinstance(each, m.Asked) for each in updates):
            self.confirmed[self.sent[0]] = self.sent[1]
            self.sent = None
        self.news.set()

    async def play(self, races, tracks):
        self.connect()
        while len(self.results) < races:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.news.wait(), 1)
            self.news.clear()
            await self.act(tracks)

    async def act(self, tracks):
        race, lobby = self.worker.race, self.worker.lobby
        if lobby is None:
            return
        if race and race.journal.result and race.game not in self.results:
            self.results[race.game] = (race.journal.result, len(race.journal.entries))
        elif race and not race.journal.result:
            await self.race(race)
        if not race or race.journal.result:
            self.prepare(lobby, tracks)

    def prepare(self, lobby, tracks):
        """Players are ready once all in the room have seen the last result."""
        if lobby.you is None or lobby.races >= len(tracks) or len(self.results) < lobby.races:
            return
        you, track = lobby.players[lobby.you], tracks[lobby.races]
        together = [each for each in self.server.clients if each.destination.room == lobby.room]
        have_seen = all(len(each.results) == lobby.races for each in together)
        if lobby.settings.track != track or lobby.settings.clock != CLOCK:
            if you.is_host:
                self.worker.send(m.Settings(track, CLOCK, "npc"))
        elif have_seen and len(lobby.players) == len(together) - 1 and not you.is_ready:
            self.worker.send(m.Ready(True))

    async def race(self, race):
        if race.status is m.SeatStatus.NPC:
            race.take_back()
        is_watching = not race.seat
        if not (race.question or is_watching):
            return
        chance = self.random.random() * (10 if is_watching else 1)
        if chance < DROP:
            await self.drop()
        elif chance < DROP + STALL:
            await self.stall()
        elif question := race.question:
            name = (race.game, question.key.partition("/")[2])
            if name in self.confirmed:
                counts["FAILED: questions asked again after their answer was confirmed"] += 1
            self.sent = (name, self.random.choice(question.prompt.offers).option)
            race.answer(question.key, self.sent[1])

    async def drop(self):
        counts["drops"] += 1
        self.worker.close()
        self.worker = None
        await asyncio.sleep(self.random.uniform(0, 4))
        self.connect()

    async def stall(self):
        """Reads nothing for a while, as a worker does whose client has stopped reading."""
        counts["stalls"] += 1
        link = self.socket
        if self.worker.is_connected:
            asyncio.get_running_loop().remove_reader(link)
        await asyncio.sleep(self.random.uniform(0, 5))
        if link is self.socket and self.worker.is_connected:
            asyncio.get_running_loop().add_reader(link, self.worker._read)


async def run_room(server, number, races):
    random, name = Random(f"{server.seed}/{number}"), f"room-{number}"
    tracks = [random.choice(list(field.tracks())) for _ in range(races)]
    clients = [Client(server, f"{name}-{n}", m.Join(name)) for n in range(random.randint(2, 6))]
    clients.append(Client(server, f"{name}-spectator", m.Watch(name)))
    try:
        async with asyncio.timeout(PATIENCE * races):
            await asyncio.gather(*(each.play(races, tracks) for each in clients))
    except TimeoutError:
        counts["FAILED: rooms that never finished"] += 1


async def kill_now_and_then(server, races, kills):
    for kill in range(1, kills + 1):
        while len({game for each in server.clients for game in each.results}) < races * kill / (
            kills + 1
        ):
            await asyncio.sleep(0.2)
        await asyncio.sleep(Random(kill).random())
        server.kill_and_restart()


def choices_in(save):
    """Each choice of a game, by its turn and its key."""
    turn, found = 0, {}
    for entry in save.journal.entries:
        if isinstance(entry, Checkpoint):
            turn = entry.turn
        elif isinstance(entry, Chosen):
            found[f"{turn}/{entry.key}"] = entry
    return found


def check(server, races):
    with closing(Database(server.folder)) as database:
        board = Leaderboard(database, server.folder)
        games = board.tables("").games
    counts["races ended"] = len(games)
    counts["FAILED: races missing from the leaderboard"] += races - len(games)
    for game in games:
        save = load_save(board.save_path(game.id))
        choices, expected = choices_in(save), (save.journal.result, len(save.journal.entries))
        counts["answers made by the clock"] += sum(each.by == "clock" for each in choices.values())
        for client in server.clients:
            if client.destination.room != game.room:
                continue
            counts["results seen"] += 1
            counts["FAILED: results that differ from the save"] += (
                client.results.get(game.id) != expected
            )
            for (of_game, key), option in client.confirmed.items():
                if of_game == game.id:
                    made = choices.get(key)
                    counts["answers confirmed"] += 1
                    is_kept = made and (made.by == "clock" or made.option == option)
                    counts["FAILED: confirmed answers that were lost"] += not is_kept


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--races", type=int, default=10, help="in each room")
    parser.add_argument("--kills", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    races, began = options.rooms * options.races, monotonic()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), options.seed)
        killer = asyncio.create_task(kill_now_and_then(server, races, options.kills))
        try:
            await asyncio.gather(
                *(run_room(server, n, options.races) for n in range(options.rooms))
            )
        finally:
            killer.cancel()
            server.stop()
        check(server, races)
    for what, count in (+counts).items():
        print(f"{count:8}  {what}")
    has_failed = any(what.startswith("FAILED") for what in +counts)
    print(f"{'Failed' if has_failed else 'Every check passed'}, in {monotonic() - began:.0f} s.")
    sys.exit(has_failed)


if __name__ == "__main__":
    asyncio.run(main())
