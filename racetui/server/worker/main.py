"""A worker's entry point: it takes its terminal, sets its limits and runs the app."""

import asyncio
import fcntl
import os
import resource
import signal
import sys
import termios
from pathlib import Path
from typing import NoReturn

from racetui.server.endings import Ending
from racetui.server.limits import CPU_GRACE_SECONDS, MEGABYTE, Limits
from racetui.server.start_message import StartMessage, exit_message
from racetui.server.worker.app import Preloaded, VisitorApp
from racetui.server.worker.audit_guard import AuditGuard
from racetui.server.worker.old_games import delete_old_games
from racetui.storage.paths import Home

CONTROL = 2
"""The descriptor of the control socket, which is also standard error."""

NICENESS = 5
"""Workers give way to the server, which carries everybody's keys."""


def play(pty: int, control: int, limits: Limits, preloaded: Preloaded) -> NoReturn:
    _take_terminal(pty, control)
    with open(CONTROL, "rb", buffering=0, closefd=False) as server:
        start = StartMessage.decode(server.readline())
    os.environ.update(start.terminal.environment())
    # With a relative home, no screen has a path of the host's to show.
    os.chdir(start.home)
    home = Home(Path())
    _limit_cpu(limits.cpu_seconds)
    AuditGuard(home.root, preloaded.program, limits.visit_megabytes * MEGABYTE).install()
    delete_old_games(home)
    app = VisitorApp(home, preloaded, start)
    asyncio.run(_run(app))
    _exit(Ending.CRASHED if app.return_code or app.has_panicked else Ending.QUIT)


async def _run(app: VisitorApp) -> None:
    def read_control() -> None:
        if not os.read(CONTROL, 1024):
            _exit(Ending.HUNG_UP)
        app.call_later(app.toast, "That was too much input at once, so it was left out.")

    asyncio.get_running_loop().add_reader(CONTROL, read_control)
    await app.run_async()


def _take_terminal(pty: int, control: int) -> None:
    """Makes the pty this process's terminal, so that a hang-up ends it whatever it is doing."""
    for descriptor, standard in ((pty, 0), (pty, 1), (control, CONTROL)):
        os.dup2(descriptor, standard)
    os.close(pty)
    os.close(control)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _limit_cpu(seconds: int) -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGXCPU, lambda *_: _exit(Ending.CPU))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + CPU_GRACE_SECONDS))


def _exit(ending: Ending) -> NoReturn:
    sys.stderr.flush()
    os.write(CONTROL, exit_message(ending))
    os._exit(0)
