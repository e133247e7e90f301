"""A worker's entry point: it takes its terminal, sets its limits and runs the app."""

import asyncio
import fcntl
import os
import resource
import signal
import socket
import sys
import termios
from pathlib import Path
from typing import NoReturn

from racetui.server.endings import Ending
from racetui.server.limits import CPU_GRACE_SECONDS, MEGABYTE, Limits
from racetui.server.rooms.client import RoomsClient
from racetui.server.rooms.messages import Leave, Preview
from racetui.server.start_message import FLOODED, NEW_PAGE, StartMessage, exit_message
from racetui.server.worker.app import Preloaded, VisitorApp
from racetui.server.worker.audit_guard import AuditGuard
from racetui.server.worker.resource_limits import lower_limit
from racetui.server.worker.space import Space
from racetui.storage.paths import Home

CONTROL = 2
"""The descriptor of the control socket, which is also standard error."""

LIVE_RACE_SECONDS = 0.3

NICENESS = 5
"""Workers give way to the server, which carries everybody's keys."""


def play(pty: int, control: int, limits: Limits, preloaded: Preloaded) -> None:
    _take_terminal(pty, control)
    with open(CONTROL, "rb", buffering=0, closefd=False) as server:
        start = StartMessage.decode(server.readline())
    os.environ.update(start.terminal.environment())
    # With a relative home, no screen has a path of the host's to show.
    os.chdir(start.home)
    home = Home(Path())
    _limit_cpu(limits.cpu_seconds)
    save = [Path(start.entrance.save)] if start.entrance.save else []
    load = preloaded.load if start.is_kept else None
    space = Space(home.root, limits.visit_megabytes * MEGABYTE, load)
    AuditGuard(space, preloaded.program + save).install()
    asyncio.run(_run(home, preloaded, start, space))


async def _run(home: Home, preloaded: Preloaded, start: StartMessage, space: Space) -> NoReturn:
    rooms = RoomsClient()
    app = VisitorApp(home, preloaded, start, rooms, space)
    control = socket.socket(fileno=CONTROL)

    def read_control() -> None:
        message, descriptors, _, _ = socket.recv_fds(control, 1, 1)
        if not message:
            _exit(Ending.HUNG_UP)
        elif message == FLOODED:
            app.call_later(app.toast, "That was too much input at once, so it was left out.")
        elif message == NEW_PAGE:
            app.call_later(app.enter_again)
        elif descriptors:
            rooms.attach(socket.socket(fileno=descriptors[0]))

    read_control()  # The first message is the socket to the rooms.
    asyncio.get_running_loop().add_reader(control, read_control)
    if start.entrance.room is None and not start.entrance.save:
        await _fetch_live_race(rooms)
    await app.run_async()
    _exit(Ending.CRASHED if app.return_code or app.has_panicked else Ending.QUIT)


async def _fetch_live_race(rooms: RoomsClient) -> None:
    """Asks for a race to show on the welcome screen, and waits a moment for the reply."""
    has_reply = asyncio.Event()

    def look(_: object) -> None:
        if rooms.lobby or rooms.refusal or not rooms.is_connected:
            has_reply.set()

    rooms.listeners.append(look)
    rooms.go(Preview())
    try:
        await asyncio.wait_for(has_reply.wait(), LIVE_RACE_SECONDS)
    except TimeoutError:
        rooms.go(Leave())
    rooms.listeners.remove(look)


def _take_terminal(pty: int, control: int) -> None:
    """Makes the pty this process's terminal, so that a hang-up ends it whatever it is doing."""
    for descriptor, standard in ((pty, 0), (pty, 1), (control, CONTROL)):
        os.dup2(descriptor, standard)
    os.close(pty)
    os.close(control)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _limit_cpu(seconds: int) -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGXCPU, lambda *_: _exit(Ending.CPU))
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_CPU, seconds, CPU_GRACE_SECONDS)


def _exit(ending: Ending) -> NoReturn:
    sys.stderr.flush()
    os.write(CONTROL, exit_message(ending))
    os._exit(0)
