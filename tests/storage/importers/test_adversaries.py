import json

import pytest

from racetui.games.modes import MODES
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.storage.content.library import Library
from racetui.storage.content.vehicles import list_vehicles
from racetui.storage.errors import FileError
from racetui.storage.paths import Home

STATS = {"Brawn": 3, "Agility": 2, "Intellect": 1, "Cunning": 4, "Willpower": 2, "Presence": 0}


def adversary(**changes):
    plain = {"name": "Señor Grim", "type": "Nemesis", "characteristics": STATS, "skills": {}}
    return plain | {"derived": {"soak": 3, "wounds": 14, "strain": 12}, "gear": ["hat"]} | changes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_imported_character_can_be_played_by_its_id(bring, tmp_path, encoding):
    done = bring(adversary(skills={"Athletics": 2}), encoding=encoding)
    read = Library(Home(tmp_path)).runner(MODES["three-roll"], done.characters[0].id).sheet
    assert (read, done.warnings) == (done.characters[0].content, [])
    assert (read.name, read.threshold, read.skills) == ("Señor Grim", 12, {"athletics": 2})


def test_a_byte_that_is_not_unicode_matters_only_in_what_is_kept(bring):
    entries = [adversary(name="Grim", gear=["café"]), adversary()]
    text = ",\n".join(json.dumps(each, ensure_ascii=False) for each in entries)
    done = bring(text=f"[\n{text}\n]", encoding="cp1252")
    assert [each.content.name for each in done.characters] == ["Grim"]
    (warning,) = done.warnings
    assert "line 3: Entry 2 was left out: save the file as UTF-8" in warning


def test_json_may_be_in_a_code_fence_and_a_comment_is_named(bring):
    text = json.dumps(adversary(), indent=2)
    assert bring(text=f"```json\n{text}\n```\n").first.name == "Señor Grim"
    with pytest.raises(FileError, match=r"line 1: this is not JSON.*// mine"):
        bring(text=f"// mine\n{text}")


def test_skills_are_found_in_all_their_forms(bring):
    skills = {
        "Ranged (Light)": 1,
        "Ranged: Heavy": "3",
        "Piloting: Space": 8,
        "Stealth (Cunning)": 1,
    }
    done = bring(adversary(skills=skills | {"Cool": 2, "Lore": 1, "Juggling (Agility)": 1}))
    assert done.warnings == []
    assert (
        done.characters[0].content.pools().items()
        >= {
            "Ranged (Light)": "yg",
            "Ranged (Heavy)": "yyg",
            "Ranged": "yyg",
            "Piloting": "yygggggg",
            "Stealth": "yggg",
            "Cool": "gg",
            "Knowledge (Lore)": "y",
            "Juggling": "yg",
            "Resilience": "ggg",
        }.items()
    )


def test_no_skill_is_lost_or_guessed_at_in_silence(bring):
    skills = {"Skullduggery": 2, "Rnaged (Light)": 1, "Basket Weaving": 1, "Cool": "?", "cool": 3}
    done = bring(adversary(skills=skills))
    assert done.characters[0].content.skills == {"skulduggery": 2, "ranged-light": 1, "cool": 3}
    notes = ["read as Skulduggery", "read as Ranged (Light)", "Basket Weaving", "rank of", "twice"]
    assert all(note in warning for note, warning in zip(notes, done.warnings, strict=True))


@pytest.mark.parametrize(
    ("changes", "kind", "threshold", "note"),
    [
        ({"type": "", "skills": ["Cool"], "derived": {"wounds": 5}}, "minion", 5, "are a list"),
        ({"type": ""}, "nemesis", 12, "no type"),
        ({"type": None, "derived": {"wounds": 9}}, "rival", 9, "no strain threshold"),
        ({"type": "Rival"}, "rival", 14, "strain threshold was left out"),
        ({"derived": {"wounds": 9}}, "nemesis", 9, "strain threshold is missing; taken as 9"),
        ({"characteristics": STATS | {"Brawn": 99}}, "nemesis", 12, "taken as 10"),
    ],
)
def test_every_guess_is_reported(bring, changes, kind, threshold, note):
    done = bring(adversary(**changes))
    sheet = done.characters[0].content
    assert (sheet.type, sheet.threshold, len(done.warnings)) == (kind, threshold, 1)
    assert note in done.warnings[0]


def test_a_bad_entry_does_not_stop_the_others(bring):
    done = bring(7, {"name": "Ghost"}, adversary())
    assert len(done.characters) == 1
    assert [warning.split(": ")[1] for warning in done.warnings] == [
        "Entry 1 was left out",
        "Entry 2 was left out",
    ]


@pytest.mark.parametrize(
    "junk", [None, True, -1, 1.5, 10**30, "", "[x]\x1b", [[]], {"": {}}, "é" * 999]
)
def test_junk_in_any_place_still_gives_a_file_that_reads_back(bring, tmp_path, junk):
    entries = [adversary(**{key: junk}) for key in ("name", "type", "derived", "skills")]
    entries += [adversary(skills=[junk]), adversary(skills={str(junk): junk, "Cool": junk})]
    entries += [adversary(characteristics={"Brawn": junk}), adversary(derived={"strain": junk})]
    for each in bring(*entries).characters:
        assert Library(Home(tmp_path)).runner(MODES["three-roll"], each.id).sheet == each.content


def test_a_different_file_is_never_overwritten_and_the_same_one_is_not_repeated(bring):
    first = bring(adversary()).characters[0]
    first.path.write_text(first.path.read_text("utf-8") + "# mine\n", "utf-8")
    done = bring(adversary(), adversary(skills={"Cool": 1}), adversary(name="Sable"))
    assert [each.id for each in done.characters] == ["señor-grim", "señor-grim-2", "sable-2"]
    assert first.path.read_text("utf-8").endswith("# mine\n")
    assert "already" in done.warnings[0]


def test_a_name_cannot_lead_out_of_the_folder(bring, tmp_path):
    assert bring(adversary(name="../../x")).characters[0].path == tmp_path / "characters" / "x.toml"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[\n{oops}]", "line 2: this is not JSON"),
        ('[{"name": "Grim",}]', 'near: .*"Grim",}'),
        (" ", "is empty"),
        ("[]", "no character or vehicle"),
        ('{"name": "Ghost"}', "has no characteristics"),
        ("3", "neither JSON nor XML"),
        ("[" * 100_000, "too deep"),
        (json.dumps([0] * 5001), "limit of 5000"),
    ],
    ids=range(8),
)
def test_a_file_with_nothing_to_import_fails_aloud(bring, text, why):
    with pytest.raises(FileError, match=why):
        bring(text=text)


def test_a_real_skill_is_never_corrected_into_another(bring):
    skills = {"Divine": 4, "Verse": 1, "Diving": 2, "Hiding": 2, "Plotting": 1, "Surveillance": 1}
    done = bring(adversary(skills=skills), adversary(name="Cab", skills={"Drive": 2}))
    priest, driver = (each.content for each in done.characters)
    assert priest.skills == {"divine": 4, "verse": 1}
    assert (priest.pools()["Divine"], priest.pools()["Driving"]) == ("yygg", "gg")
    assert driver.pools()["Driving"] == "yy"
    assert sum("is unknown" in warning for warning in done.warnings) == 4


def test_an_apex_nemesis_is_a_nemesis(bring):
    done = bring(adversary(type="Apex Nemesis"))
    assert (done.characters[0].content.type, done.warnings) == ("nemesis", [])


@pytest.mark.parametrize(("handling", "number"), [("+1", 1), ("+0", 0), (-2, -2), ("–3", -3)])
def test_a_vehicle_is_imported_as_a_vehicle(bring, tmp_path, handling, number):
    profile = {"Silhouette": 0, "Speed": 3, "Handling": handling}
    done = bring({"name": "Sled", "characteristics": profile, "derived": {"hull": 5, "system": 4}})
    sled = VehicleFile(name="Sled", strain_threshold=4, silhouette=0, speed=3, handling=number)
    assert (done.characters, done.warnings) == ([], [])
    assert list_vehicles(Home(tmp_path)).by_id == {"sled": sled}
