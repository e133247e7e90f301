"""The options with which `racetui serve` and `racetui watch` listen for browsers."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import BAD_USAGE
from racetui.server.web import is_installed
from racetui.server.web.site import Site, origin_of

if TYPE_CHECKING:
    from racetui.server.front_end import FrontEnd
    from racetui.server.state import ServerState

WATCH_PORT = 8080
WATCH_SECONDS = 24 * 60 * 60
"""The idle and CPU limits of the players' screen, which stays up all evening untouched."""


def _check_url(url: str) -> str:
    try:
        return url and origin_of(url)
    except ValueError:
        example = "https://race.example.org"
        raise typer.BadParameter(f"expected a URL with no path, such as {example}.") from None


WebPort = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="A port for browsers. 0 picks a free one."),
]
WebHost = Annotated[
    str,
    typer.Option(
        metavar="ADDRESS",
        show_default=False,
        help="Where to listen for browsers. 0.0.0.0 lets other machines in.",
    ),
]
WebUrl = Annotated[
    str,
    typer.Option(
        metavar="URL",
        callback=_check_url,
        show_default=False,
        help="The address that browsers use, when a proxy stands in front.",
    ),
]


def need_web_extra() -> None:
    """Refuses at once where the libraries that serve browsers are missing."""
    if not is_installed():
        print(
            "Error: serving browsers needs the extra racetui[web]. "
            'In racetui\'s folder, run: pip install ".[web]"',
            file=sys.stderr,
        )
        raise typer.Exit(BAD_USAGE)


def serve_players_screen(save: Path, host: str, port: int | None, url: str) -> None:
    """Runs a server that shows browsers the players' screen, and that keeps no files."""
    from tempfile import TemporaryDirectory

    from racetui.cli.serve import run_server
    from racetui.server.limits import Limits

    need_web_extra()
    site = Site(host or "127.0.0.1", WATCH_PORT if port is None else port, url)

    def make_front_ends(state: "ServerState") -> list["FrontEnd"]:
        from racetui.server.web.listener import WebListener

        return [WebListener(state, site, save.resolve())]

    limits = Limits(idle_seconds=WATCH_SECONDS, cpu_seconds=WATCH_SECONDS)
    with TemporaryDirectory(prefix="racetui-watch-") as folder:
        run_server(make_front_ends, Path(folder), limits)
