from racetui.games.three_roll.schema.character import Vehicle
from racetui.storage.content.vehicles import list_vehicles, vehicles_folder
from racetui.storage.paths import Home


def test_a_listed_vehicle_has_its_numbers_and_a_bad_file_hides_none(tmp_path):
    folder = vehicles_folder(Home(tmp_path))
    folder.mkdir()
    (folder / "bad.toml").write_text('name = "Bad"\n')
    (folder / "skiff.toml").write_text(
        'name = "Skiff"\nstrain_threshold = 4\nsuffered = 1\nhandling = 0\n'
    )
    found = list_vehicles(Home(tmp_path))
    assert found.by_id["skiff"].as_vehicle() == Vehicle(
        name="Skiff", strain_threshold=4, suffered=1
    )
    assert found.by_id["skiff"].summary() == "system strain 4 (1 suffered), handling +0"
    assert [error.path.name for error in found.errors] == ["bad.toml"]
