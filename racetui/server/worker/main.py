"""A visitor's own process, from the fork to the last key."""

import asyncio
import fcntl
import os
import resource
import signal
import sys
import termios
from pathlib import Path
from typing import NoReturn

from racetui.server.limits import MEGABYTE, Ending, Limits
from racetui.server.start_message import StartMessage, sign_off
from racetui.server.worker.app import Stock, VisitorApp
from racetui.server.worker.audit_guard import AuditGuard
from racetui.storage.paths import Home

LINE = 2
NICENESS = 5
"""Visitors give way to the server, which carries everybody's keys."""

_CPU_GRACE = 5


def play(pty: int, line: int, limits: Limits, stock: Stock) -> NoReturn:
    _sit_at(pty, line)
    with open(LINE, "rb", buffering=0, closefd=False) as server:
        ticket = StartMessage.decode(server.readline())
    os.environ.update(ticket.terminal.environment())
    # With a relative home, no screen has a path of the host's to show.
    os.chdir(ticket.folder)
    home = Home(Path())
    _limit_cpu(limits.cpu)
    AuditGuard(home, stock.program, limits.visit_megabytes * MEGABYTE).put_up()
    app = VisitorApp(home, stock, ticket.terminal.ascii)
    asyncio.run(_run(app))
    _leave(Ending.CRASHED if app.return_code or app.has_panicked else Ending.QUIT)


async def _run(app: VisitorApp) -> None:
    def hear_server() -> None:
        if not os.read(LINE, 1024):
            _leave(Ending.HUNG_UP)
        app.call_later(app.toast, "That was too much input at once, so it was left out.")

    asyncio.get_running_loop().add_reader(LINE, hear_server)
    await app.run_async()


def _sit_at(pty: int, line: int) -> None:
    """Makes the pty this process's terminal, so that a hang-up ends it whatever it is doing."""
    for descriptor, standard in ((pty, 0), (pty, 1), (line, LINE)):
        os.dup2(descriptor, standard)
    os.close(pty)
    os.close(line)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _limit_cpu(seconds: int) -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGXCPU, lambda *_: _leave(Ending.CPU))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + _CPU_GRACE))


def _leave(ending: Ending) -> NoReturn:
    sys.stderr.flush()
    os.write(LINE, sign_off(ending))
    os._exit(0)
