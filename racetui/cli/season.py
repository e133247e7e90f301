"""`racetui season`: seasons, the daily race and the records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app

if TYPE_CHECKING:
    from racetui.career.run.storage import OpenRun
    from racetui.career.season.storage import OpenSeason
    from racetui.games.car.schema.cars import CarSheet
    from racetui.storage.content.library import Library
    from racetui.storage.paths import Home


def _levels(incomplete: str) -> list[str]:
    from racetui.career.season.rules import season_rules

    return [level for level in season_rules().difficulties if level.startswith(incomplete)]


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
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help="Start a classic season: easy, normal, hard or expert.",
            autocompletion=_levels,
        ),
    ] = None,
    seed: options.Seed = None,
    edition: Annotated[
        int | None, typer.Option(metavar="N", help="Start a classic season (1) or a run (2).")
    ] = None,
    rung: Annotated[
        int | None, typer.Option(metavar="N", help="Start a run on this rung of the ladder.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
    listing: Annotated[bool, typer.Option("--list", help="List the saved seasons.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's race instead.")] = False,
    records: Annotated[bool, typer.Option("--records", help="Print your records.")] = False,
) -> None:
    """Start or carry on a championship: a run across a map, or the classic five races.

    It carries on the latest unfinished one. --edition 2 or --rung starts a run. Without those,
    --new, --seed, --car or --difficulty starts a classic season. --watch takes over one that you
    were driving only if you give its number.

    \b
    Examples:
      racetui season
      racetui season --edition 2
      racetui season --car magpie --difficulty hard
      racetui season --watch --text --seed 7
      racetui season --daily
    """
    from racetui.engine.lineup import SetupError
    from racetui.storage.content.library import Library

    library, ascii_only = Library(), ascii_only or context.obj
    is_new = new or any(each is not None for each in (car, difficulty, seed, edition, rung))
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
    if opened is None and _is_a_run(edition, rung, difficulty):
        opened = _begin_run(library, seed, car, rung, watch)
    with opened or _begin_classic(library, seed, car, difficulty, watch) as opened:
        opened.watching |= watch
        _play(opened, text, ascii_only)


def _is_a_run(edition: int | None, rung: int | None, difficulty: str | None) -> bool:
    """Whether the flags ask for a run.

    Raises `SetupError` for an unknown edition, or for flags of both kinds of season.
    """
    from racetui.career.content import CIRCUIT
    from racetui.engine.lineup import SetupError

    if edition is not None:
        CIRCUIT.at(edition)
    is_a_run = rung is not None or edition not in (None, 1)
    if is_a_run and (difficulty is not None or edition == 1):
        raise SetupError("A run (edition 2) has a --rung, and a classic season a --difficulty.")
    return is_a_run


def _carry_on(home: Home, number: str | None, watch: bool) -> OpenSeason | OpenRun | None:
    """Opens a saved season. One that cannot be read is reported, never skipped for another."""
    from racetui.career.folders import seasons_folder
    from racetui.career.run.storage import carry_on, saved_of_both_kinds
    from racetui.engine.drivers import HUMAN
    from racetui.engine.lineup import SetupError
    from racetui.storage.errors import FileError
    from racetui.storage.scanning import folder_error

    if number is not None and (unreadable := folder_error(seasons_folder(home))):
        raise unreadable
    for saved in saved_of_both_kinds(home):
        if saved.error and number is None:
            cause = f"{saved.error.mistakes[0].cause}. `racetui season --new` starts another"
            raise FileError(saved.error.path, cause)
        season = saved.season
        is_open = season and not season.is_over and (season.driver != HUMAN) == watch
        if saved.folder.name == number or (number is None and is_open):
            return carry_on(home, saved)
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


def _begin_classic(
    library: Library, seed: int | None, car: str | None, difficulty: str | None, watch: bool
) -> OpenSeason:
    from racetui.career.content import CIRCUIT
    from racetui.career.season.generate import NORMAL, new_season
    from racetui.career.season.storage import OpenSeason
    from racetui.storage.saves.open_game import new_seed

    name, driver = _car_and_driver(car, watch)
    sheet = None if name is None else library.runner(CIRCUIT, name).sheet
    seed = new_seed() if seed is None else seed
    difficulty = NORMAL if difficulty is None else difficulty
    return OpenSeason.begin(library.home, new_season(seed, sheet, difficulty, driver))


def _begin_run(
    library: Library, seed: int | None, car: str | None, rung: int | None, watch: bool
) -> OpenRun:
    """Starts a run. One that plays itself earns nothing, so it may be on any rung."""
    from racetui.career.content import CIRCUIT
    from racetui.career.run.generate import new_run
    from racetui.career.run.progress import Progress
    from racetui.career.run.storage import OpenRun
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
    run = new_run(new_seed() if seed is None else seed, sheet, 1 if rung is None else rung, driver)
    if run.driver == HUMAN:
        progress.check_rung(run.rung)
    return OpenRun.begin(library.home, run)


def _play(opened: OpenSeason | OpenRun, text: bool, ascii_only: bool) -> None:
    from racetui.career.run.storage import OpenRun

    if not text:
        from racetui.ui.screens.run.opening import screen_for

        run_app(lambda: screen_for(opened), ascii_only)
    elif isinstance(opened, OpenRun):
        from racetui.text.run.play import TextRun

        TextRun(opened, ascii_only).run()
    else:
        from racetui.text.career.play import TextSeason

        TextSeason(opened, ascii_only).run()


def _play_daily(home: Home, text: bool, ascii_only: bool) -> None:
    from datetime import date

    from racetui.career.daily import open_daily, par_and_streak, results_to_share
    from racetui.text.career.play import line_printer

    today = date.today()
    try:
        if text:
            play_game(open_daily(home, today), text, ascii_only)
        else:
            from racetui.ui.screens.season.daily import DailyScreen

            run_app(lambda: DailyScreen(home, today), ascii_only)
    finally:
        line_printer(home, ascii_only)(par_and_streak(home, today), *results_to_share(home, today))


def _print(home: Home, wants_records: bool, ascii_only: bool) -> None:
    from racetui.career.records import Records
    from racetui.career.run.storage import saved_of_both_kinds
    from racetui.text.career.play import line_printer, record_lines, warn
    from racetui.text.run.words import summary

    say = line_printer(home, ascii_only)
    if wants_records:
        records = Records.up_to_date(home)
        say(*record_lines(records))
        warn(records.save_error)
        return
    lines = [
        f"{saved.folder.name:>3}  {saved.played:%Y-%m-%d}  {summary(saved)}"
        for saved in saved_of_both_kinds(home)
    ]
    say(*lines or ["No season is kept. `racetui season` starts one."])
