import csv
import io
import json
import os
import pty
import signal
import subprocess
from concurrent.futures import Future
from dataclasses import replace

import pytest

from racetui.engine.lineup import SetupError
from racetui.sim.report import as_csv, report
from racetui.sim.running import Experiment, simulate
from racetui.sim.tally import interval
from tests.support import RACETUI, new_game, prepared


def figures(track="dust-bowl", games=30, jobs=1, seed=1):
    experiment = Experiment(prepared(track, "npc", edition=None), seed)
    *_, tally = simulate(experiment, games, jobs)
    return report(experiment, tally)


def test_the_figures_are_those_of_the_games_played_one_by_one():
    results = []
    for number in range(5):
        game = new_game(seed=20_000_000 + number, first_seat="npc", edition=2)
        game.run()
        results.append({each.name: (n, each) for n, each in enumerate(game.result.standings)})

    for entrant in figures(games=5, seed=2)["entrants"]:
        own = [result[entrant["name"]] for result in results]
        assert entrant["wins"] == sum(standing.won for _, standing in own)
        assert entrant["wrecks"] == sum(standing.out for _, standing in own)
        assert entrant["places"] == [sum(n == place for n, _ in own) for place in range(6)]


@pytest.mark.parametrize("track", ["dust-bowl", "tanker-run"])
def test_the_figures_do_not_depend_on_the_number_of_jobs(track):
    assert figures(track, jobs=1) == figures(track, jobs=3)


def test_every_member_of_a_side_wins_when_it_does():
    entrants = figures("tanker-run")["entrants"]
    wins = {(each["side"], each["wins"]) for each in entrants}
    assert len(wins) == 2
    assert sum(count for _, count in wins) == 30


def test_each_win_is_counted_for_one_spot_on_the_grid():
    found = figures()
    assert sum(found["grid_wins"]) == sum(each["wins"] for each in found["entrants"]) > 0


def test_wilsons_interval_matches_the_textbook():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_name_is_never_a_formula_in_a_spreadsheet():
    found = figures(games=1)
    found["entrants"][0]["name"] = '=1+1,"x"'
    assert next(csv.DictReader(io.StringIO(as_csv(found))))["name"] == '\'=1+1,"x"'


def test_a_human_seat_is_refused():
    with pytest.raises(SetupError, match="no human seats"):
        Experiment(prepared(), 1)


def test_ctrl_c_is_never_raised_inside_the_process_pool(monkeypatch):
    result, finished = Future.result, []

    def interrupted(future):
        signal.raise_signal(signal.SIGINT)
        finished.append(result(future))
        return finished[-1]

    monkeypatch.setattr(Future, "result", interrupted)
    ready = replace(prepared(), seats=dict.fromkeys(prepared().seats, "npc"))
    with pytest.raises(KeyboardInterrupt):
        next(simulate(Experiment(ready, 1), 4, jobs=2))
    assert len(finished) == 1
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_gives_the_results_so_far():
    terminal, errors = pty.openpty()
    command = [RACETUI, "sim", "--games", "1000000", "--jobs", "2", "--seed", "1", "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=errors, start_new_session=True
    ) as lab:
        os.close(errors)
        progress = b""
        while progress.count(b"/1000000") < 4:
            progress += os.read(terminal, 4096)
        os.killpg(lab.pid, signal.SIGINT)
        found = json.loads(lab.stdout.read())
    os.close(terminal)

    assert lab.returncode == 130
    assert found == figures(games=found["games"])
