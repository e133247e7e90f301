from racetui.career.drivers import drivers, remarks_at_the_flag, remarks_on_the_grid, with_drivers
from racetui.games.car.view import Status
from racetui.schema import slug
from tests.support import prepared


def test_rivals_go_by_their_drivers_names_and_a_person_keeps_the_cars():
    before = prepared()
    you, *rivals = with_drivers(before).setup.entries
    cars = {driver.name: driver.cars for driver in drivers()}
    assert you == before.setup.entries[0]
    assert len({entry.name for entry in rivals} & set(cars)) == len(rivals)
    assert slug(rivals[0].car.name) in cars[rivals[0].name]


def test_two_drivers_speak_on_the_grid_and_cars_with_no_driver_say_nothing():
    assert len(remarks_on_the_grid(with_drivers(prepared()).setup, "A", 1)) == 2
    assert remarks_on_the_grid(prepared().setup, "A", 1) == []


def test_at_the_flag_a_wreck_is_spoken_of_before_the_win():
    ready = with_drivers(prepared())
    race, names = ready.mode.start(ready.setup), {e.who: e.name for e in ready.setup.entries}
    race.pack = list("CABDEF")
    race.retire(race.cars["B"], Status.WRECKED)
    race.cars["B"].wrecked_by = "A"
    wrecked, winner = remarks_at_the_flag(race, [], "A", 1)
    assert wrecked.startswith(f"{names['B']}: ")
    assert names["A"] in wrecked
    assert winner.startswith(f"{names['C']}: ")
