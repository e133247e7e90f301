"""The rooms with no sockets and a clock that the test moves. Messages still travel as bytes."""

from racetui.server.limits import Limits
from racetui.server.load import ServerLoad
from racetui.server.rooms import messages as m
from racetui.server.rooms.client import RoomsClient
from racetui.server.rooms.directory import RoomDirectory
from racetui.server.rooms.viewer import Viewer
from racetui.storage.saves.loading import load_save


class Rooms:
    def __init__(self, folder, **limits):
        self.folder, self.limits, self.now = folder, Limits(**limits), 0.0
        self.people, self.load = [], ServerLoad()
        self.start()

    def start(self):
        self.directory = RoomDirectory(self.folder, self.limits, self.load, self.now)
        self.board = self.directory._board

    def stop(self):
        """As a kill would: files are let go of, and nobody is told."""
        for room in self.directory.rooms.values():
            if room.race:
                room.race.opened.close()
        self.directory._database._file.close()
        for person in self.people:
            person.viewer = None

    def restart(self):
        self.stop()
        self.start()

    def settle(self):
        while self.directory.advance(self.now) <= self.now:
            pass

    def wait(self, seconds):
        end = self.now + seconds
        while (wakes_at := self.directory.advance(self.now)) <= end:
            self.now = max(self.now, wakes_at)
        self.now = end
        self.settle()

    def person(self, key, goes=None, has_key=True):
        person = Person(self, key, has_key)
        self.people.append(person)
        person.connect(goes)
        return person

    def race(self, keys="ab", room="friday", track=None):
        """People who have just begun a race, each called by their key in capitals."""
        people = [self.person(key, m.Join(room)) for key in keys]
        for person in people:
            person.send(m.Rename(person.key.upper()))
        if track:
            people[0].send(m.Settings(track, 15, "npc"))
        for person in people:
            person.send(m.Ready(True))
        return people

    def finish(self, people):
        """Everyone takes the default. Returns how many times in series the race waited."""
        waits = 0
        while not people[0].result:
            asked = [person for person in people if person.race.question]
            waits += bool(asked)
            for person in asked:
                person.answer()
            if not asked:
                self.wait(1)
        return waits

    def save(self, person):
        return load_save(self.board.save_path(person.race.game))


class Person(RoomsClient):
    """A worker's client. `received` is every byte that it has been sent."""

    def __init__(self, server, key, has_key):
        super().__init__()
        self.server, self.key, self.has_key = server, key, has_key
        self.received, self.updates = b"", []
        self.is_stalled = False
        self.viewer = None
        self.listeners.append(self.updates.extend)

    def connect(self, goes=None):
        self.viewer = Viewer(self.key, self.has_key, _Outbox(self))
        self.server.directory.connect(self.viewer)
        self._replies_awaited = 0
        if goes:
            self.go(goes)

    def drop(self):
        self.server.directory.disconnect(self.viewer, self.server.now)
        self.viewer = None
        self.server.settle()

    def send(self, request):
        request = m.decode_request(m.encode(request))
        self.server.directory.handle(self.viewer, request, self.server.now)
        self.server.settle()

    def answer(self, option=None):
        question = self.race.question
        self.race.answer(question.key, question.prompt.default if option is None else option)

    def latest(self, kind):
        return next(each for each in reversed(self.updates) if isinstance(each, kind))

    def refused(self, request):
        """Sends a request, and returns why it was refused."""
        before = len(self.updates)
        self.send(request)
        return "".join(each.text for each in self.updates[before:] if isinstance(each, m.Notice))

    def tables(self, day=""):
        self.send(m.AskLeaderboard(day))
        return self.latest(m.Tables)

    @property
    def result(self):
        return self.race.journal.result


class _Outbox:
    def __init__(self, person):
        self._person = person

    @property
    def is_full(self):
        return self._person.is_stalled

    def send(self, update):
        line = m.encode(update)
        self._person.received += line
        self._person.receive(line)
