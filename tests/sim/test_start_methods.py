"""`api.simulate` with several jobs, where workers are not forked."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from racetui import api
from racetui.sim import running

SCRIPT = """\
import multiprocessing
from racetui import api

multiprocessing.set_start_method("{method}", force=True)
{guard}
    print(api.simulate("lantern-market", games=4, jobs=2)["entrants"][0]["wins"])
"""
NOT_FORK = [each for each in multiprocessing.get_all_start_methods() if each != "fork"]


def run_script(folder, method, guard):
    script = folder / "script.py"
    script.write_text(SCRIPT.format(method=method, guard=guard))
    return subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize("method", NOT_FORK)
def test_a_script_with_no_guard_gets_one_error_that_says_what_to_add(method, tmp_path):
    errors = run_script(tmp_path, method, "if True:").stderr
    assert errors.count("Traceback") == 1
    assert "SetupError" in errors.splitlines()[-1]
    assert 'if __name__ == "__main__":' in errors.splitlines()[-1]


def test_a_script_with_the_guard_gets_the_figures_of_one_job(tmp_path):
    wins = api.simulate("lantern-market", games=4)["entrants"][0]["wins"]
    assert run_script(tmp_path, "spawn", 'if __name__ == "__main__":').stdout == f"{wins}\n"


def test_a_driver_that_cannot_be_sent_to_a_worker_is_refused(monkeypatch):
    monkeypatch.setattr(multiprocessing, "get_start_method", lambda: "spawn")
    with pytest.raises(api.SetupError, match="top level of a module"):
        api.simulate(cars=["wasp:mine", "wasp"], drivers={"mine": lambda _: 0}, jobs=2)


def test_windows_is_asked_for_no_more_than_61_workers(monkeypatch):
    asked = []

    def small_pool(jobs, **options):
        asked.append(jobs)
        monkeypatch.undo()
        return ProcessPoolExecutor(1, **options)

    api.simulate(games=1)
    monkeypatch.setattr(running, "ProcessPoolExecutor", small_pool)
    monkeypatch.setattr(sys, "platform", "win32")
    assert api.simulate(games=2, jobs=128)["games"] == 2
    assert asked == [61]
