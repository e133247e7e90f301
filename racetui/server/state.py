"""The visits in progress, whichever front end they came by."""

import asyncio
from itertools import count
from time import monotonic

from racetui.schema import printable
from racetui.server.endings import Ending
from racetui.server.limits import SPARE_CONNECTIONS, SPARE_CONNECTIONS_PER_ADDRESS, Limits
from racetui.server.log import log
from racetui.server.quota import ConnectionQuota
from racetui.server.rooms_link import RoomsLink
from racetui.server.spawner import Spawner
from racetui.server.visit import Visit
from racetui.server.visitor_storage import VisitorStorage

BUSY_SECONDS = 1.5
"""A visitor who was sent output this lately counts towards the load."""


class ServerState:
    """Admits visits within the limits, and runs each from its arrival to its goodbye.

    A front end counts each of its connections in `connections`, from before it logs in.
    """

    def __init__(self, limits: Limits, spawner: Spawner, storage: VisitorStorage) -> None:
        self.limits = limits
        self.connections = ConnectionQuota(limits, SPARE_CONNECTIONS, SPARE_CONNECTIONS_PER_ADDRESS)
        self._spawner = spawner
        self._storage = storage
        self._rooms = RoomsLink(spawner)
        self._visitors = ConnectionQuota(limits)
        self._visits: dict[Visit, asyncio.Task[None]] = {}
        self._numbers = count(1)

    def admit(self, visit: Visit) -> None:
        """Starts a visit, or tells its client why not. It ends any other visit by the same key."""
        visitor = visit.visitor
        earlier = [each for each in self._visits if visitor.key and each.visitor.key == visitor.key]
        for each in earlier:
            each.end(Ending.REPLACED)
        replaced = [self._visits[each] for each in earlier]
        self._visits[visit] = asyncio.create_task(self._run(visit, replaced))

    def check_visits(self) -> None:
        """Ends idle visits, finds who is away, and tells the workers how many of them are busy."""
        now = monotonic()
        for visit in self._visits:
            visit.end_if_idle(now, self._rooms)
            visit.check_presence(now, self._rooms)
        busy = sum(now - visit.last_output < BUSY_SECONDS for visit in self._visits)
        self._spawner.load.set_busy(busy)

    def keep_rooms_running(self) -> None:
        """Starts the rooms process if it is not running, and links every worker to it."""
        if self._rooms.start_if_stopped(monotonic()):
            for visit in self._visits:
                visit.link_to_rooms(self._rooms)

    async def end_visits(self) -> None:
        self._rooms.stop()  # First, so that no clock runs out on those who are being sent away.
        for visit in self._visits:
            visit.end(Ending.STOPPING)
        await asyncio.gather(*self._visits.values())

    async def _run(self, visit: Visit, replaced: list[asyncio.Task[None]]) -> None:
        address = visit.visitor.address
        try:
            # The earlier visit must first let go of its files, and of its place in the quota.
            if replaced:
                await asyncio.wait(replaced)
            if refusal := self._visitors.take(address):
                log.info("%s refused: %s", address, refusal.reason)
                visit.client.say_goodbye(refusal, [refusal.farewell])
            else:
                await self._play(visit)
        finally:
            del self._visits[visit]

    async def _play(self, visit: Visit) -> None:
        visitor = visit.visitor
        address = visitor.address
        name, arrived = f"{address} visitor {next(self._numbers)}", monotonic()
        log.info("%s arrived (%d here)", name, self._visitors.total)
        ending = Ending.BROKEN
        about_files: list[str] = []
        details: list[str] = []
        try:
            home = await asyncio.to_thread(self._storage.open_home, visitor.key)
            if visitor.key and not home.is_kept:
                log.warning("%s will have nothing kept: the server is full", name)
            try:
                ending, details = await visit.play(self._spawner, self._rooms, home)
            finally:
                about_files = await asyncio.to_thread(
                    self._storage.close_home, home, visitor.why_not_kept
                )
        except OSError as error:
            details.append(str(error))
        finally:
            self._visitors.release(address)
            told = "".join(f"\n    {printable(line)}" for line in details)
            log.info("%s left after %.0f s: %s%s", name, monotonic() - arrived, ending.reason, told)
            lines = [ending.farewell]
            if ending is Ending.STOPPING and visitor.key:
                lines.append("If you were in a shared race, it is kept, and your seat will wait.")
            if ending is not Ending.REPLACED and not visitor.entrance.is_watching:
                lines += about_files
            visit.client.say_goodbye(ending, lines)
