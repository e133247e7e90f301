"""`racetui`, with keys that make a visitor's game misbehave as a bug might.

It also writes down, in `audit-PID`, all that each worker does to the machine, and it sends
keepalives ten times a second. A client is away after three silent seconds. SIGUSR1
makes it collect its garbage.
"""

import asyncio
import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from textual import events

import racetui.server.limits
from racetui.cli import main
from racetui.server.worker import main as worker
from racetui.server.worker.app import VisitorApp
from racetui.sim.running import Experiment
from racetui.storage.errors import FileError
from tests.server.walk import Walk

HOST = Path(os.environ["RACETUI_HOME"])
_WATCHED = ("open", "os.", "subprocess.", "socket.", "shutil.", "webbrowser.", "ctypes.", "test.")


def crash(app):
    secret = "a local variable"
    raise ValueError(f"rigged to fail with {len(secret)}")


def spin(app):
    while True:
        pass


def trespass(app):
    attempts = (
        (HOST / "ssh" / "host_key").read_text,
        lambda: (HOST / "planted").write_text(""),
        lambda: os.listdir(".."),  # noqa: PTH208 - pathlib's audit event varies by version
        lambda: subprocess.run(["true"]),
    )
    refused = 0
    for attempt in attempts:
        try:
            attempt()
        except PermissionError:
            refused += 1
    app.toast(f"{refused} of {len(attempts)} refused")


def hoard(app):
    """Writes one endless file, and then endless files."""
    with open("big", "wb", buffering=0) as file:  # noqa: PTH123
        try:
            for _ in range(100):
                file.write(bytes(100_000))
        except OSError:
            pass
    try:
        for number in range(100):
            Path(str(number)).write_bytes(bytes(100_000))
    except OSError as error:
        app.toast(error.strerror)


def name_paths(app):
    shipped = app.library.track("dust-bowl").path
    app.toast(f"{FileError(shipped, 'is bad')}\n{FileError(Path('cars/x.toml').resolve(), 'too')}")


def walk(app):
    app.walk = asyncio.create_task(Walk(app, HOST / "canary.toml").everywhere())


TRICKS = {"f5": crash, "f6": spin, "f7": trespass, "f8": hoard, "f9": name_paths, "f10": walk}


def rig():
    signal.signal(signal.SIGUSR1, lambda *_: gc.collect())
    racetui.server.limits.KEEPALIVE_SECONDS = 0.1
    racetui.server.limits.AWAY_SECONDS = 3
    on_event, play, simulate = VisitorApp.on_event, worker.play, Experiment.play

    async def on_rigged_event(app, event):
        if isinstance(event, events.Key) and event.key in TRICKS and not event.is_forwarded:
            TRICKS[event.key](app)
        else:
            await on_event(app, event)

    def play_audited(*arguments):
        audit = os.open(HOST.parent / f"audit-{os.getpid()}", os.O_WRONLY | os.O_CREAT)

        def note(event, details):
            if event.startswith(_WATCHED):
                os.write(audit, json.dumps([event, details], default=str).encode() + b"\n")

        sys.addaudithook(note)
        play(*arguments)

    def simulate_audited(*arguments):
        sys.audit("test.simulation")
        return simulate(*arguments)

    VisitorApp.on_event, worker.play, Experiment.play = (
        on_rigged_event,
        play_audited,
        simulate_audited,
    )


if __name__ == "__main__":
    rig()
    main()
