"""The layout of a command's `--help`."""

import re
from typing import Any

from typer.core import TyperCommand


class PlainCommand(TyperCommand):
    """A command whose help shows arguments as manuals do: `FILE...`, or `[SAVE]` if optional.

    Typer's own help differs from version to version, and the newer ones add Python's types.
    """

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *map(_spelling, self._of_kind(ctx, "argument"))]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments = [
            (_spelling(each), _about(each)) for each in self._of_kind(ctx, "argument") if each.help
        ]
        options = [
            (row[0], _in_words(row[1]))
            for each in self._of_kind(ctx, "option")
            if (row := each.get_help_record(ctx))
        ]
        for title, rows in (("Arguments", arguments), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _of_kind(self, ctx: Any, kind: str) -> list[Any]:
        return [each for each in self.get_params(ctx) if each.param_type_name == kind]


def _spelling(argument: Any) -> str:
    name = (argument.metavar or argument.name.upper()).strip("[].")
    return (name if argument.required else f"[{name}]") + ("" if argument.nargs == 1 else "...")


def _in_words(about: str) -> str:
    """An option's help, with `1<=x<=99` as "1 to 99"."""
    return re.sub(r"x>=(\d+)", r"\1 or more", re.sub(r"(\d+)<=x<=(\d+)", r"\1 to \2", about))


def _about(argument: Any) -> str:
    return f"{argument.help}  [default: {argument.default}]" if argument.default else argument.help
