"""Playing a run with no screen. With the autopilot, it is the same run that `--watch` shows."""

from collections.abc import Callable

from racetui.career.run.autopilot import best_option
from racetui.career.run.choices import Option, take
from racetui.career.run.races import prepare_race, race_seed
from racetui.career.run.results import settle
from racetui.career.run.state import Phase, Run
from racetui.engine.drivers import NPC, drivers_of
from racetui.engine.mode import Drivers
from racetui.engine.simulation import play_out


def play_race(run: Run, custom_drivers: Drivers | None = None) -> Run:
    """Plays the race or the job that is under way."""
    ready = prepare_race(run)
    drivers = drivers_of(ready.mode, custom_drivers)
    seats = {who: drivers.get(name, drivers[NPC]) for who, name in ready.seats.items()}
    race = ready.mode.start(ready.setup)
    played = play_out(ready.mode, race, race_seed(run), seats, drivers[NPC])
    return settle(run, race, played.events)


def play_run(
    run: Run, choose: Callable[[Run], Option] = best_option, custom_drivers: Drivers | None = None
) -> Run:
    """Plays a run to its end. `choose` makes every choice between races."""
    while not run.is_over:
        run = play_race(run, custom_drivers) if run.phase is Phase.RACE else take(run, choose(run))
    return run
