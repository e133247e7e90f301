"""`racetui serve`: runs the game server."""

import os
import sys
from typing import Annotated

import typer

from racetui.cli import BAD_USAGE
from racetui.server.limits import PER_ADDRESS, Limits

USUAL = Limits()


def _limit(metavar: str, help_text: str, least: int = 1) -> object:
    return typer.Option(metavar=metavar, min=least, max=1_000_000, help=help_text)


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets the world in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free port.")
    ] = 2222,
    max_visitors: Annotated[int, _limit("N", "Visitors at once.")] = USUAL.visitors,
    max_per_address: Annotated[
        int | None,
        _limit("N", f"Visitors from one address. By default {PER_ADDRESS}, and any from this one."),
    ] = None,
    login_timeout: Annotated[int, _limit("SECONDS", "Time to log in.")] = USUAL.login_seconds,
    idle_timeout: Annotated[int, _limit("SECONDS", "Time without a key.")] = USUAL.idle_seconds,
    max_input: Annotated[
        int, _limit("BYTES", "A visitor's input each second.", 50)
    ] = USUAL.input_bytes_per_second,
    max_cpu: Annotated[int, _limit("SECONDS", "CPU time for one visit.")] = USUAL.cpu_seconds,
    max_visit_disk: Annotated[int, _limit("MB", "Disk for one visit.")] = USUAL.visit_megabytes,
    max_kept_disk: Annotated[
        int, _limit("MB", "Disk for all the files that are kept between visits.", 0)
    ] = USUAL.kept_megabytes,
) -> None:
    """Let people play over SSH, with no account and no password.

    Visitors get the game and nothing else: no shell, no files and no forwarding.

    \b
    Examples:
      racetui serve                  then, in another terminal: ssh -p 2222 localhost
      racetui serve --host 0.0.0.0 --max-visitors 20
    """
    if not hasattr(os, "fork"):
        print("Error: serving needs Linux, macOS or WSL.", file=sys.stderr)
        raise typer.Exit(BAD_USAGE)
    limits = Limits(
        visitors=max_visitors,
        per_address=max_per_address,
        login_seconds=login_timeout,
        idle_seconds=idle_timeout,
        input_bytes_per_second=max_input,
        cpu_seconds=max_cpu,
        visit_megabytes=max_visit_disk,
        kept_megabytes=max_kept_disk,
    )
    _serve(host, port, limits)


def _serve(host: str, port: int, limits: Limits) -> None:
    import asyncio
    import warnings

    from racetui.server.log import start_logging
    from racetui.server.spawner import Spawner
    from racetui.storage.paths import Home

    start_logging()
    spawner = Spawner(limits)
    try:
        # Warnings from inside asyncssh are nothing that a host can act on.
        warnings.filterwarnings("ignore", module="asyncssh")
        # Imported only now, so that workers carry none of it.
        from racetui.server.main import serve
        from racetui.server.ssh.listener import CannotServeError

        folder = Home.default().root / "ssh"
        try:
            asyncio.run(serve(spawner, host, port, folder, limits))
        except CannotServeError as error:
            print(f"Error: {error}", file=sys.stderr)
            raise typer.Exit(1) from None
    finally:
        spawner.stop()
