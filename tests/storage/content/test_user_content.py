import pytest

from racetui.games.modes import MODES
from racetui.storage.content.library import Library
from racetui.storage.content.parties import parties, user_parties
from racetui.storage.content.user_content import Draft, UserContent
from racetui.storage.errors import FileError

RACE, CHASE = MODES["circuit"], MODES["three-roll"]
PLAIN = {"savvy": 3, "tech": 3, "speed": 3}
TYPED = """\
# Dad's old car
Name = "Banger"
savvy = 3   # be honest
tech = 3
speed = 3
gear = ["Twin 50's"]
behaviors = "Pass/Shoot/Bash"
"""


@pytest.fixture
def library(home):
    return Library(home)


@pytest.fixture
def garage(library):
    return UserContent.of_runners(library, RACE)


@pytest.fixture
def banger(library):
    path = library.home.runners(RACE) / "My Banger.toml"
    path.parent.mkdir(parents=True)
    path.write_text(TYPED)
    return library.runner(RACE, "my-banger")


def edited(garage, item, **changes):
    draft = garage.edit(item)
    draft.values.update(changes)
    return draft


def test_only_what_was_changed_is_written(garage, banger):
    garage.save(edited(garage, banger, savvy=4, gear=["twin-50s", "nitro"]))
    expected = TYPED.replace("savvy = 3", "savvy = 4").replace("50's\"]", '50\'s", "nitro"]')
    assert banger.path.read_text() == expected


def test_a_renamed_car_keeps_its_id(garage, library, banger):
    garage.save(edited(garage, banger, name="Beauty"))
    assert library.runner(RACE, "my-banger").sheet.name == "Beauty"


def test_a_copy_has_the_comments_and_a_name_of_its_own(garage, banger):
    saved = garage.save(garage.copy(banger))
    assert saved.path.name == "banger-2.toml"
    assert saved.path.read_text() == TYPED.replace('"Banger"', '"Banger 2"')
    assert banger.path.read_text() == TYPED


@pytest.mark.parametrize("info", [RACE, CHASE], ids=["cars", "characters"])
def test_every_shipped_runner_is_copied_whole_and_never_changed(library, info):
    workshop = UserContent.of_runners(library, info)
    for item in workshop.listing().items[::3]:
        before = item.path.read_bytes()
        path = workshop.save(workshop.edit(item)).path
        copy = library.runner(info, path.stem)
        assert not copy.is_shipped
        assert copy.sheet == item.sheet.model_copy(update={"name": f"{item.sheet.name} 2"})
        assert item.path.read_bytes() == before
        with pytest.raises(FileError, match="cannot be deleted"):
            workshop.delete(item)


@pytest.mark.parametrize(("name", "stem"), [("Wasp", "wasp-2"), ("MYBANGER", "mybanger-2")])
def test_a_name_that_collides_hides_and_replaces_nothing(garage, library, banger, name, stem):
    saved = garage.save(Draft({"name": name, **PLAIN}))
    assert saved.path.stem == stem
    assert stem in saved.notice
    assert library.runner(RACE, "wasp").is_shipped
    assert banger.path.read_text() == TYPED


def test_a_character_does_not_hide_a_runner_of_the_other_chase(library):
    workshop = UserContent.of_runners(library, CHASE)
    draft = workshop.copy(library.runner(CHASE, "sable"))
    draft.values["name"] = "Kestrel"
    assert workshop.save(draft).path.stem == "kestrel-2"


@pytest.mark.parametrize(
    "name", ["../../x", "CON", "???", ".hidden", 'a"b\\c', "[red]{0}", "暴走" * 30, "İß" * 30, "7"]
)
def test_any_name_makes_a_car_that_can_be_found(garage, library, name):
    path = garage.save(Draft({"name": name, **PLAIN})).path
    assert path.parent == library.home.runners(RACE)
    assert path.stem != "con"
    [item] = [each for each in garage.listing().items if not each.is_shipped]
    assert library.runner(RACE, item.id).sheet.name == name


def test_changes_made_elsewhere_to_other_values_are_kept(garage, banger):
    draft = edited(garage, banger, speed=5)
    theirs = TYPED.replace("tech = 3", "tech = 1  # broke it")
    banger.path.write_text(theirs)
    assert garage.save(draft).notice == ""
    assert banger.path.read_text() == theirs.replace("speed = 3", "speed = 5")


@pytest.mark.parametrize("theirs", [TYPED.replace("speed = 3", "speed = 1"), "half = [written"])
def test_when_changes_clash_both_versions_are_kept(garage, banger, theirs):
    draft = edited(garage, banger, speed=5)
    banger.path.write_text(theirs)
    saved = garage.save(draft)
    assert banger.path.read_text() == theirs
    assert saved.path.read_text() == TYPED.replace("speed = 3", "speed = 5")
    assert "changed elsewhere" in saved.notice


def test_a_file_deleted_meanwhile_comes_back_with_its_comments(garage, banger):
    draft = edited(garage, banger, speed=5)
    banger.path.unlink()
    garage.save(draft)
    assert banger.path.read_text() == TYPED.replace("speed = 3", "speed = 5")


def test_a_sheet_with_mistakes_is_not_written(garage, banger):
    with pytest.raises(FileError, match="only once"):
        garage.save(edited(garage, banger, signatures=["loner", "loner"]))
    assert banger.path.read_text() == TYPED


def test_deleted_files_are_kept_even_under_one_name(garage, home, banger):
    garage.delete(banger)
    banger.path.write_text("# again\n" + TYPED)
    garage.delete(banger)
    kept = sorted(path.read_text() for path in (home.root / "deleted" / "cars").iterdir())
    assert kept == [TYPED, "# again\n" + TYPED]
    assert all(item.is_shipped for item in garage.listing().items)


def test_one_bad_party_does_not_hide_another(home):
    path = user_parties(home, CHASE).save(Draft({"name": "Crew", "members": ["Sable"]})).path
    path.with_name("empty.toml").write_text('name = "Nobody"\nmembers = []')
    listing = parties(home, CHASE)
    assert [item.sheet.members for item in listing.items] == [("sable",)]
    assert [error.path.name for error in listing.errors] == ["empty.toml"]
