import pytest

from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.modes import MODES
from racetui.sim.running import Experiment
from racetui.storage.content.library import Library
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.garage.car_preview import paint_car_preview
from racetui.ui.screens.garage.trial import Trial
from racetui.ui.screens.garage.trial_screen import verdict
from racetui.ui.theme.palette import Palette
from tests.support import SHIPPED
from tests.ui.support import running, screen_text, until

RACE = MODES["circuit"]


async def test_a_car_is_made_kept_from_a_slip_and_deleted(home):
    async with running() as pilot:
        await pilot.press("g", "n", *"Qx", "down", "down", "5")
        await until(pilot, "Cost 15")
        await pilot.press("end", "up", "up", "enter", *"sh", "enter")
        await until(pilot, "Shoot behaviour but no")
        await pilot.press("escape")
        await until(pilot, "Save the changes?")
        await pilot.press("s")
        await until(pilot, "★ Qx")
        car = Library(home).runner(RACE, "qx")
        assert (car.sheet.savvy, car.sheet.race[0]) == (5, "shoot")

        before = car.path.read_text()
        await pilot.press("enter", "z", "ctrl+p", "ctrl+c", "ctrl+c")
        await until(pilot, "Save the changes?")
        await pilot.press("d")
        await until(pilot, "★ Qx")
        await pilot.press("x", "enter")
        assert car.path.read_text() == before
        await pilot.press("x", "y")
        await until(pilot, lambda: "Qx" not in screen_text(pilot.app))
        assert not car.path.exists()


async def test_house_rules_bring_their_gear_to_the_garage(home):
    (home.root / "rules").mkdir(parents=True)
    (home.root / "rules" / "ours.toml").write_text('[gear.anvil]\nname = "Anvil"\ncost = 7')
    async with running() as pilot:
        await pilot.press("g", "r", "o", "u", "enter", "n", *["down"] * 6, "enter", *"anv", "enter")
        await until(pilot, "Cost 16")


async def test_leaving_a_test_drive_stops_its_races():
    async with running() as pilot:
        await pilot.press("g", "t")
        trial = pilot.app.screen.trial
        trial.races = 100_000
        await until(pilot, "Wins")
        await pilot.press("escape")
        await pilot.pause(0.1)
        stopped_at = trial.total.games
        await pilot.pause(0.2)
        assert trial.total.games <= stopped_at + 1


def test_a_trial_runs_its_races_over_the_circuits_and_repeats():
    car = SHIPPED.runner(RACE, "wasp").sheet
    first, second = Trial(SHIPPED, car, races=12), Trial(SHIPPED, car, races=12)
    assert len(list(first.run())) == len(list(second.run())) == 12
    assert [tally.games for tally in first.tallies.values()][:4] == [5, 5, 2, 0]
    assert first.total == second.total


def test_a_trial_measures_the_edition_that_the_race_key_starts(monkeypatch):
    measured = []
    monkeypatch.setattr(
        "racetui.ui.screens.garage.trial.Experiment",
        lambda ready, seed: measured.append(ready.info) or Experiment(ready, seed),
    )
    trial = Trial(SHIPPED, SHIPPED.runner(RACE, "wasp").sheet, races=1)
    list(trial.run())
    assert measured == [trial.race_to_play(1).info]


def test_a_verdict_needs_a_fair_share_to_lie_outside_the_interval():
    assert "Strong" in verdict(0.17, 0.3)
    assert "fair" in verdict(0.16, 0.3)
    assert "Weak" in verdict(0.05, 0.16)


@pytest.mark.parametrize("palette", [Palette(), Palette(ascii=True)], ids=["blocks", "line art"])
def test_the_showroom_shows_what_weight_costs(palette):
    rules = SHIPPED.rules(RACE)
    car = CarSheet(name="[b]暴走", savvy=1, tech=1, speed=2, size=1, gear=("autocannon",) * 2)
    canvas = Canvas(39, 19, palette)
    paint_car_preview(canvas, car, rules)
    text = " ".join(" ".join(canvas.lines()).split())
    assert "[b]暴走 bike" in text
    assert f"Weight {2 * rules.gear['autocannon'].weight} of" in text
    assert "Speed 1" in text
    assert "costs 1 Speed" in text
    assert "Autocannon ×2 Forward weapon" in text


async def test_a_cost_is_compared_and_a_key_races_the_car_against_its_like(home):
    async with running() as pilot:
        await pilot.press("g", "down")
        await until(pilot, "Shipped cars cost")
        await pilot.press("g")
        await until(pilot, "Enter go")
        game = pilot.app.screen.game
        setup = game.state.setup
        costs = [build_of(entry.car, setup.rules).cost for entry in setup.entries]
        assert (setup.entries[0].name, list(game.people)) == ("Behemoth", ["A"])
        assert max(abs(cost - costs[0]) for cost in costs) <= 1
