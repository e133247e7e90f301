"""`racetui watch`: shows the players' screen for a game that is open elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, run_app
from racetui.cli.web import WebHost, WebPort, WebUrl, serve_players_screen


def command(
    context: typer.Context,
    save: Annotated[
        Path | None,
        typer.Argument(metavar="SAVE", help="By default, whichever game is being played."),
    ] = None,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
    web: Annotated[bool, typer.Option("--web", help="Show it in browsers, at a link.")] = False,
    web_port: WebPort = None,
    web_host: WebHost = "",
    web_url: WebUrl = "",
) -> None:
    """Show the players a game, without the referee's secrets.

    It follows a game that is open in another terminal, and then the next.

    \b
    Examples:
      racetui watch
      racetui watch friday.jsonl --text
      racetui watch --web --web-host 0.0.0.0  for a tablet or a television
    """
    web = web or web_port is not None or bool(web_host or web_url)
    if web and text:
        raise typer.BadParameter("choose either --web or --text.")
    from racetui.session.follower import Follower
    from racetui.session.lookout import Lookout
    from racetui.storage.paths import Home

    home, ascii_only = Home.default(), ascii_only or context.obj
    if save:
        Follower(save)  # A name that is wrong is refused, not waited for.
    save = save or home.saves
    if web:
        serve_players_screen(save, web_host, web_port, web_url)
        return
    if text:
        from racetui.storage.settings import load_settings
        from racetui.text.follow import follow
        from racetui.text.printing import printer

        follow(Lookout(save), printer(ascii_only or load_settings(home)[0].ascii))
        return
    need_terminal("Add --text to follow the game in plain lines.")
    from racetui.ui.screens.watch import players_screen

    run_app(lambda: players_screen(Lookout(save)), ascii_only)
