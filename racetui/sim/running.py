"""Playing many games, on one core or on several."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter

from racetui.engine.drivers import HUMAN, NPC, drivers_of
from racetui.engine.lineup import SetupError
from racetui.engine.mode import Drivers
from racetui.engine.simulation import play_out
from racetui.engine.state import State
from racetui.sim.tally import Tally
from racetui.storage.content.game_request import Prepared

MOST_GAMES = 10_000_000

BATCH_SECONDS = 0.1
"""Batches grow to about this long: enough to hide their cost, and still quick to interrupt."""

MOST_WINDOWS_WORKERS = 61
"""Python's process pool refuses more on Windows."""

_DRIVER_ADVICE = "With jobs above 1, each driver must be defined at the top level of a module."
_SCRIPT_ADVICE = (
    "A worker process could not start. With jobs above 1, each worker imports your script, so "
    'call simulate under `if __name__ == "__main__":`, and define any drivers in a file, outside '
    "that block. Or use jobs=1."
)


@dataclass(slots=True)
class Experiment:
    """One set-up to be played again and again. `custom_drivers` are drivers of the caller's own."""

    prepared: Prepared
    seed: int
    custom_drivers: Drivers = field(default_factory=dict)
    _start: State = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if HUMAN in self.prepared.seats.values():
            raise SetupError("A simulation has no human seats. Use npc, ace or random.")
        self._start = self.prepared.mode.start(self.prepared.setup)

    def seed_of(self, game: int) -> int:
        """The seed that shows this game in `racetui play`. No two experiments share one."""
        return self.seed * MOST_GAMES + game

    def play(self, games: range) -> tuple[Tally, float]:
        """Plays these games, and says how many seconds each took."""
        started, tally = perf_counter(), Tally()
        mode = self.prepared.mode
        drivers = drivers_of(mode, self.custom_drivers)
        seats = {who: drivers[name] for who, name in self.prepared.seats.items()}
        for game in games:
            tally.count(play_out(mode, self._start.copy(), self.seed_of(game), seats, drivers[NPC]))
        return tally, (perf_counter() - started) / len(games)


class _Batches:
    """Splits the games' numbers into batches. How they are split changes no figure."""

    def __init__(self, games: int) -> None:
        self._left = range(games)
        self.seconds_a_game = BATCH_SECONDS

    def take(self) -> range:
        size = max(int(BATCH_SECONDS / max(self.seconds_a_game, 1e-5)), 1)
        batch, self._left = self._left[:size], self._left[size:]
        return batch


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def simulate(experiment: Experiment, games: int, jobs: int = 1) -> Generator[Tally, None, None]:
    """Yields the running total several times a second. Each is of the first so many games."""
    if not 1 <= games <= MOST_GAMES:
        raise SetupError(f"A simulation plays from 1 to {MOST_GAMES:,} games, not {games}.")
    if jobs < 1:
        raise SetupError(f"A simulation needs at least 1 job, not {jobs}.")
    batches, total = _Batches(games), Tally()
    results = (
        _in_this_process(experiment, batches)
        if jobs == 1
        else _in_workers(experiment, batches, jobs)
    )
    try:
        for tally, batches.seconds_a_game in results:
            total = total.plus(tally)
            yield total
    finally:
        results.close()


_Results = Generator[tuple[Tally, float], None, None]


def _in_this_process(experiment: Experiment, batches: _Batches) -> _Results:
    while batch := batches.take():
        yield experiment.play(batch)


def _in_workers(experiment: Experiment, batches: _Batches, jobs: int) -> _Results:
    """Plays in other processes. Unless they are forked, each first imports the main script."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_WINDOWS_WORKERS)
    if multiprocessing.get_start_method() == "fork":
        yield from _in_pool(experiment, batches, jobs)
        return
    try:
        pickle.dumps(experiment.custom_drivers)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(f"{_DRIVER_ADVICE} ({error})") from None
    _try_a_worker(experiment.custom_drivers)
    yield from _in_pool(experiment, batches, jobs)


def _try_a_worker(drivers: Drivers) -> None:
    """Raises `SetupError` if a new process dies on importing the main script or the drivers."""
    worker = multiprocessing.Process(target=len, args=(drivers,))
    try:
        worker.start()
    except RuntimeError:
        # This is that new process, running a script with no guard. Its parent will say so.
        sys.exit(1)
    except (EOFError, ConnectionError):  # It was the fork server that died of it.
        raise SetupError(_SCRIPT_ADVICE) from None
    worker.join()
    if worker.exitcode:
        raise SetupError(_SCRIPT_ADVICE)


def _in_pool(experiment: Experiment, batches: _Batches, jobs: int) -> _Results:
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(experiment,))
    under_way: deque[Future[tuple[Tally, float]]] = deque()
    try:
        while True:
            with _interrupt_postponed():
                while len(under_way) < 2 * jobs and (batch := batches.take()):
                    under_way.append(pool.submit(_play_in_worker, batch))
                result = under_way.popleft().result() if under_way else None
            if result is None:
                return
            yield result
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupt_postponed() -> Iterator[None]:
    """Holds back one Ctrl+C until the block ends. In the pool's code, it can leave a lock held."""
    usual = signal.default_int_handler
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not usual:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, usual))
    try:
        yield
    finally:
        was_interrupted = signal.signal(signal.SIGINT, usual) is usual
    if was_interrupted:
        raise KeyboardInterrupt


_worker_experiment: Experiment


def _start_worker(experiment: Experiment) -> None:
    global _worker_experiment
    _worker_experiment = experiment
    # Ctrl+C reaches the whole process group, and it is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(games: range) -> tuple[Tally, float]:
    return _worker_experiment.play(games)
