"""The command line. Each command is the function `command` of one module, imported when needed."""

import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from racetui import __version__
from racetui.cli.help import PlainCommand
from racetui.cli.options import ARGUMENTS, Ascii
from racetui.engine.lineup import SetupError
from racetui.schema import did_you_mean, printable
from racetui.storage.errors import FileError
from racetui.storage.folder_version import mark_folder, upgrade_folder
from racetui.storage.paths import Home

COMMANDS = {
    "play": "play",
    "chase": "chase",
    "resume": "resume",
    "replay": "replay",
    "watch": "watch",
    "season": "season",
    "sim": "sim",
    "npc": "npc",
    "odds": "odds",
    "roll": "roll",
    "list": "list",
    "check": "check",
    "import": "import_",
    "serve": "serve",
    "leaderboard": "leaderboard",
    "prune": "prune",
}

EXAMPLES = """\b
Examples:
  racetui                          the menu; press Enter to race
  racetui play --watch             watch six NPC cars
  racetui play dust-bowl --seed 7  the same race as a friend's
  racetui npc bonus --pool 6       ask one NPC rule at the table
  racetui odds yygpp               the odds of a narrative pool
"""

USE_CONTENT = (None, "play", "chase", "season", "sim", "npc", "list", "import")
"""The menu and the commands that upgrade a player's folder before they read its files."""

BAD_FILE = 1
BAD_USAGE = 2
INTERRUPTED = 130
READER_GONE = 141
"""What a shell reports for any program whose pipe was closed, as by `head`."""


def _plain_typer(**settings: Any) -> typer.Typer:
    """A Typer app with plain help, which prints faster than Rich's and reads no text as markup."""
    return typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, **settings)


class _Commands(TyperGroup):
    """The group of subcommands. It imports each command's module only when that is needed."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        single = _plain_typer(add_completion=False)
        # A pool may have a term that looks like an option, as in `ggppkk -1k`.
        settings = {"ignore_unknown_options": cmd_name in ("odds", "roll")}
        single.command(cmd_name, cls=PlainCommand, context_settings=settings)(
            import_module(f"racetui.cli.{COMMANDS[cmd_name]}").command
        )
        return typer.main.get_command(single)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            nearest = did_you_mean(args[0], COMMANDS)
            ctx.fail(f'There is no command called "{printable(args[0])}". {nearest}')
        ctx.meta[ARGUMENTS] = tuple(args)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Runs a command, and gives a closed pipe its own exit status. Typer's is a bad file's."""
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more as it exits, and must find somewhere to write.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(READER_GONE) from None


app = _plain_typer(
    cls=_Commands, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    ascii_only: Ascii = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Armed car races and roleplaying chases in the terminal. With no command, opens the menu."""
    if version:
        print(f"racetui {__version__}")
        raise typer.Exit
    context.obj = ascii_only
    notices = []
    if context.invoked_subcommand in USE_CONTENT:
        home = Home.default()
        notices = upgrade_folder(home)
        for notice in notices:
            print(printable(notice), file=sys.stderr)
        # A new player's folder exists only once the command has written to it.
        context.call_on_close(lambda: mark_folder(home))
    if context.invoked_subcommand is None:
        from racetui.cli.terminal import need_terminal, run_app

        need_terminal("Try `racetui play --text`.")
        run_app(None, ascii_only, notices)


def main() -> None:
    """Runs a command. A bad file or a bad request ends in its message, never in a traceback."""
    for stream in (sys.stdin, sys.stdout):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="racetui")
    except Exception as error:
        sys.exit(_report(error))


def _report(error: Exception) -> int:
    """Prints an error that the user can fix, and returns its exit status. Raises any other."""
    if isinstance(error, FileError):
        print(error, file=sys.stderr)
        return BAD_FILE
    if isinstance(error, SetupError):
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        return BAD_USAGE
    raise error
