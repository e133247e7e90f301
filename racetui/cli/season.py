"""`racetui season`: seasons, the daily race and the records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app

if TYPE_CHECKING:
    from racetui.career.season.storage import OpenSeason
    from racetui.games.car.schema.cars import CarSheet
    from racetui.storage.content.library import Library
    from racetui.storage.paths import Home


def command(
    context: typer.Context,
    number: Annotated[
        str | None, typer.Argument(metavar="NUMBER", help="A saved season, from --list.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start another season.")] = False,
    car: Annotated[
        str | None,
        typer.Option(
            metavar="CAR[:DRIVER]",
            help="Start a season in this car.",
            autocompletion=options.car_ids,
        ),
    ] = None,
    seed: options.Seed = None,
    rung: Annotated[
        int | None, typer.Option(metavar="N", help="Start a season on this rung of the ladder.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
    listing: Annotated[bool, typer.Option("--list", help="List the saved seasons.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's race instead.")] = False,
    records: Annotated[bool, typer.Option("--records", help="Print your records.")] = False,
) -> None:
    """Play a season or the daily race, or see your records.

    It carries on the latest unfinished season. --new, --car, --rung or --seed starts another.
    DRIVER is human, npc or ace. --watch takes over a season of yours only if you give its number.

    \b
    Examples:
      racetui season
      racetui season --car magpie --rung 2
      racetui season --watch --text --seed 7
      racetui season --daily
    """
    from racetui.engine.lineup import SetupError
    from racetui.storage.content.library import Library

    library, ascii_only = Library(), ascii_only or context.obj
    is_new = new or any(each is not None for each in (car, seed, rung))
    if sum([is_new, number is not None, listing, daily, records]) > 1 or (daily and watch):
        raise SetupError(
            "Ask for one thing: a new season, a kept one, --list, --records, or --daily to drive."
        )
    if listing or records:
        _print(library.home, records, ascii_only)
        return
    if not text:
        need_terminal()
    if daily:
        _play_daily(library.home, text, ascii_only)
        return
    opened = None if is_new else _carry_on(library.home, number, watch)
    with opened or _begin(library, seed, car, rung, watch) as opened:
        opened.watching |= watch
        _play(opened, text, ascii_only)


def _carry_on(home: Home, number: str | None, watch: bool) -> OpenSeason | None:
    """Opens a saved season. One that cannot be read is reported, never skipped for another."""
    from racetui.career.season.folders import saved_seasons, seasons_folder
    from racetui.career.season.storage import OpenSeason
    from racetui.engine.drivers import HUMAN
    from racetui.engine.lineup import SetupError
    from racetui.storage.errors import FileError
    from racetui.storage.scanning import folder_error

    if number is not None and (unreadable := folder_error(seasons_folder(home))):
        raise unreadable
    for saved in saved_seasons(home):
        if saved.error and number is None:
            cause = f"{saved.error.mistakes[0].cause}. `racetui season --new` starts another"
            raise FileError(saved.error.path, cause)
        season = saved.season
        is_open = season and not season.is_over and (season.driver != HUMAN) == watch
        if saved.folder.name == number or (number is None and is_open):
            return OpenSeason.carry_on(home, saved.folder)
    if number is not None:
        raise SetupError(f'There is no season "{number}". `racetui season --list` shows them.')
    return None


def _car_and_driver(car: str | None, watch: bool) -> tuple[str | None, str]:
    """The two halves of --car. With --watch, the NPC rules drive in a person's place."""
    from racetui.engine.drivers import HUMAN, NPC
    from racetui.engine.lineup import SetupError
    from racetui.schema import find_word
    from racetui.storage.content.entrants import slots

    name, driver = None, HUMAN
    for slot in slots([car] if car is not None else None, None, None):
        if slot.count > 1:
            raise SetupError("You drive one car in a season.")
        name, driver = str(slot.runner), slot.driver or HUMAN
    return name, NPC if watch and find_word(driver, [HUMAN]) else driver


def _begin(
    library: Library, seed: int | None, car: str | None, rung: int | None, watch: bool
) -> OpenSeason:
    """Starts a season. One that plays itself earns nothing, so it may be on any rung."""
    from racetui.career.content import CIRCUIT
    from racetui.career.season.generate import new_season
    from racetui.career.season.progress import Progress
    from racetui.career.season.storage import OpenSeason
    from racetui.engine.drivers import HUMAN
    from racetui.storage.errors import FileError
    from racetui.storage.saves.open_game import new_seed

    name, driver = _car_and_driver(car, watch)
    progress = Progress.of(library.home)
    try:
        sheet: CarSheet | None = None if name is None else library.runner(CIRCUIT, name).sheet
    except FileError:
        if not (sheet := progress.feat_car(name or "")):
            raise
    season = new_season(
        new_seed() if seed is None else seed, sheet, 1 if rung is None else rung, driver
    )
    if season.driver == HUMAN:
        progress.check_rung(season.rung)
    return OpenSeason.begin(library.home, season)


def _play(opened: OpenSeason, text: bool, ascii_only: bool) -> None:
    if text:
        from racetui.text.season.play import TextSeason

        TextSeason(opened, ascii_only).run()
    else:
        from racetui.ui.screens.season.screen import season_screen

        run_app(lambda: season_screen(opened), ascii_only)


def _play_daily(home: Home, text: bool, ascii_only: bool) -> None:
    from datetime import date

    from racetui.career.daily import open_daily, par_and_streak, results_to_share
    from racetui.text.season.play import line_printer

    today = date.today()
    try:
        if text:
            play_game(open_daily(home, today), text, ascii_only)
        else:
            from racetui.ui.screens.daily import DailyScreen

            run_app(lambda: DailyScreen(home, today), ascii_only)
    finally:
        line_printer(home, ascii_only)(par_and_streak(home, today), *results_to_share(home, today))


def _print(home: Home, wants_records: bool, ascii_only: bool) -> None:
    from racetui.career.records import Records
    from racetui.career.season.folders import saved_seasons
    from racetui.text.records import record_lines
    from racetui.text.season.play import line_printer, warn
    from racetui.text.season.words import summary

    say = line_printer(home, ascii_only)
    if wants_records:
        records = Records.up_to_date(home)
        say(*record_lines(records))
        warn(records.save_error)
        return
    lines = [
        f"{saved.folder.name:>3}  {saved.played:%Y-%m-%d}  {summary(saved)}"
        for saved in saved_seasons(home)
    ]
    say(*lines or ["No season is kept. `racetui season` starts one."])
