"""`racetui serve`: runs the game server."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from racetui.cli import BAD_USAGE
from racetui.cli.web import WebHost, WebPort, WebUrl, need_web_extra
from racetui.server.limits import PER_ADDRESS, Limits
from racetui.server.web.site import Site

if TYPE_CHECKING:
    from racetui.server.front_end import FrontEnd
    from racetui.server.main import FrontEndMaker
    from racetui.server.state import ServerState

USUAL = Limits()


def _limit(metavar: str, help_text: str, least: int = 1) -> object:
    return typer.Option(metavar=metavar, min=least, max=1_000_000, help=help_text)


def _check_public_address(address: str) -> str:
    match = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?", address)
    try:
        is_valid = match and urlsplit(f"//{address}").port != 0
    except ValueError:
        is_valid = False
    if address and not is_valid:
        raise typer.BadParameter("expected a host with any port, such as race.example.org:22.")
    return address


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets the world in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free port.")
    ] = 2222,
    public_address: Annotated[
        str,
        typer.Option(
            metavar="HOST[:PORT]",
            callback=_check_public_address,
            show_default=False,
            help="What visitors connect to, for the command that a room gives them to share.",
        ),
    ] = "",
    web_port: WebPort = None,
    web_host: WebHost = "",
    web_url: WebUrl = "",
    max_visitors: Annotated[int, _limit("N", "Visitors at once.")] = USUAL.visitors,
    max_per_address: Annotated[
        int | None,
        _limit(
            "N", f"Visitors from one address. By default {PER_ADDRESS}; this machine is exempt."
        ),
    ] = None,
    login_timeout: Annotated[int, _limit("SECONDS", "Time to log in.")] = USUAL.login_seconds,
    idle_timeout: Annotated[int, _limit("SECONDS", "Time without a key.")] = USUAL.idle_seconds,
    max_input: Annotated[
        int, _limit("BYTES", "A visitor's input each second.", 50)
    ] = USUAL.input_bytes_per_second,
    max_cpu: Annotated[int, _limit("SECONDS", "CPU time for one visit.")] = USUAL.cpu_seconds,
    max_visit_disk: Annotated[
        int, _limit("MB", "Disk for one visitor's files.")
    ] = USUAL.visit_megabytes,
    max_kept_disk: Annotated[
        int, _limit("MB", "Disk for all visitors' files and shared races.", 0)
    ] = USUAL.kept_megabytes,
    max_rooms: Annotated[int, _limit("N", "Rooms at once.")] = USUAL.rooms,
    max_spectators: Annotated[int, _limit("N", "Spectators in one room.", 0)] = USUAL.spectators,
    watch_timeout: Annotated[
        int, _limit("SECONDS", "A spectator's time without a key.")
    ] = USUAL.watch_seconds,
    max_stored_races: Annotated[
        int | None, _limit("N", "Keep only the latest shared races. By default all are kept.")
    ] = USUAL.stored_races,
) -> None:
    """Let people play and race over SSH or in a browser.

    Visitors need no account. They get the game and nothing else: no shell, no files and no
    forwarding.

    \b
    Examples:
      racetui serve                  then: ssh -p 2222 localhost
      racetui serve --host 0.0.0.0 --max-visitors 20
      racetui serve --web-port 8080  also at http://localhost:8080
    """
    site = None
    if web_port is not None:
        need_web_extra()
        site = Site(web_host or host, web_port, web_url)
    elif web_host or web_url:
        raise typer.BadParameter("--web-host and --web-url need --web-port.")
    limits = Limits(
        visitors=max_visitors,
        per_address=max_per_address,
        login_seconds=login_timeout,
        idle_seconds=idle_timeout,
        input_bytes_per_second=max_input,
        cpu_seconds=max_cpu,
        visit_megabytes=max_visit_disk,
        kept_megabytes=max_kept_disk,
        rooms=max_rooms,
        spectators=max_spectators,
        watch_seconds=watch_timeout,
        stored_races=max_stored_races,
    )
    _serve(host, port, public_address, site, limits)


def _serve(host: str, port: int, public_address: str, site: Site | None, limits: Limits) -> None:
    from racetui.server.paths import server_folder
    from racetui.storage.paths import Home

    folder = server_folder(Home.default())

    def make_front_ends(state: "ServerState") -> list["FrontEnd"]:
        import warnings

        # Warnings from inside asyncssh are nothing that a host can act on.
        warnings.filterwarnings("ignore", module="asyncssh")
        from racetui.server.ssh.host_key import host_key
        from racetui.server.ssh.listener import Address, SshListener

        key = host_key(folder / "host_key")
        ssh = SshListener(state, key, Address(host, port, public_address))
        if site is None:
            return [ssh]
        from racetui.server.web.listener import WebListener

        return [ssh, WebListener(state, site)]

    run_server(make_front_ends, folder, limits)


def run_server(make_front_ends: "FrontEndMaker", folder: Path, limits: Limits) -> None:
    """Serves until a signal comes.

    The front ends are made once the spawner has forked. If they import their libraries only then,
    workers carry none of them.
    """
    if not hasattr(os, "fork"):
        print("Error: serving needs Linux, macOS or WSL.", file=sys.stderr)
        raise typer.Exit(BAD_USAGE)
    import asyncio

    from racetui.server.log import start_logging
    from racetui.server.spawner import Spawner

    start_logging()
    spawner = Spawner(limits, folder)
    try:
        from racetui.server.front_end import CannotServeError
        from racetui.server.main import serve

        try:
            asyncio.run(serve(spawner, make_front_ends, folder, limits))
        except CannotServeError as error:
            print(f"Error: {error}", file=sys.stderr)
            raise typer.Exit(1) from None
    finally:
        spawner.stop()
