"""Actors of Foundry's two systems. The expected numbers are what each system's sheet shows."""

import copy
import json

import pytest

from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.storage.errors import FileError
from racetui.storage.importers.reading import read_files

RATINGS = {"brawn": 2, "agility": 3, "intellect": 1, "cunning": 4, "willpower": 2, "presence": 1}


def effect(key, value, mode=2, **more):
    return {"changes": [{"key": f"system.{key}", "mode": mode, "value": str(value)}], **more}


def item(kind, name="Thing", effects=(), **system):
    return {"_id": name, "type": kind, "name": name, "effects": list(effects), "system": system}


def genesys(kind, items=(), effects=(), **system):
    system = {"characteristics": RATINGS, "wounds": {"value": 0, "max": 12}} | system
    return {"name": "Ada", "type": kind, "system": system, "items": items, "effects": effects}


def starwars(kind, version="2.0.3", items=(), effects=(), **system):
    usual = {
        "characteristics": {name.title(): {"value": value} for name, value in RATINGS.items()},
        "skills": {"Athletics": {"rank": 1, "characteristic": "Brawn"}},
        "stats": {"wounds": {"value": 0, "max": 12}, "strain": {"value": 3, "max": 11}},
    }
    source = {"exportSource": {"systemId": "starwarsffg", "systemVersion": version}}
    actor = {"name": "Bo", "type": kind, "system": usual | system, "_stats": source}
    return actor | {"items": items, "effects": effects}


def test_a_genesys_character_has_its_effects_once_and_its_damage(bring):
    grit, boots = effect("strain.max", 1), effect("characteristics.brawn", 1)
    items = [
        item("talent", "grit", [grit], rank=2),
        item("gear", "boots", [boots]),
        item("gear", "ring", [effect("characteristics.agility", 1)]),
        item("injury"),
        item("skill", "Athletics", rank=1, characteristic="brawn"),
    ]
    copies = [
        grit | {"origin": "Actor.a.Item.grit"},
        boots | {"origin": "Actor.a.Item.boots", "disabled": True},
    ]
    done = bring(
        genesys(
            "character",
            items,
            copies,
            strain={"value": 5, "max": 11},
            wounds={"value": 2, "max": 9},
        )
    )
    ada = done.first
    assert (ada.type, ada.threshold, ada.suffered, ada.injuries) == ("player", 13, 5, 1)
    assert (ada.pools()["Athletics"], ada.pools()["Stealth"]) == ("yg", "gggg")
    assert done.warnings == ["wounds taken (2) were left out: a chase costs strain"]


def test_effects_apply_in_the_order_of_their_modes_in_both_layouts(bring):
    newest = {"system": {"changes": [{"key": "system.wounds.max", "type": "add", "value": 1}]}}
    effects = [
        effect("wounds.max", 20, mode=3),
        newest,
        effect("wounds.max", 0.5, mode=1),
        effect("characteristics.brawn", 5, mode=5),
        effect("characteristics.agility", "@rank"),
    ]
    done = bring(genesys("rival", effects=effects))
    assert (done.first.threshold, done.first.pools()["Athletics"]) == (7, "ggggg")
    assert done.warnings == ['an effect on characteristics.agility, "@rank", was left out']


def test_translated_and_invented_skills_keep_their_characteristic(bring):
    skills = [("Häxkonst", "cunning"), ("Drivin", "presence"), ("Cool", "agility")]
    items = [item("skill", name, rank=2, characteristic=on) for name, on in skills]
    pools = bring(genesys("rival", items)).first.pools()
    expected = {"Häxkonst": "yygg", "Drivin": "yg", "Driving": "ggg", "Cool": "yyg"}
    assert pools.items() >= expected.items()


def test_a_genesys_minion_group_has_one_members_threshold_and_its_skill_items(bring):
    skill = item("skill", "Athletics", rank=0, characteristic="brawn")
    dogs = bring(genesys("minion", [skill], wounds={"value": 5, "threshold": 4}, groupSize=3)).first
    assert (dogs.threshold, dogs.group_size, dogs.suffered) == (4, 3, 5)
    assert dogs.skills == {"athletics": 1}


def test_a_starwars_character_is_its_base_plus_the_effects_of_its_items(bring):
    # Since effects came, `attributes` are leftovers that must not be counted again.
    old = {"a": {"mod": "Brawn", "modtype": "Characteristic", "value": 2}}
    items = [
        item("species", effects=[effect("characteristics.Brawn.value", 2)], attributes=old),
        item("talent", effects=[effect("stats.strain.max", 1)], ranks={"current": 2}),
        item("specialization", effects=[effect("stats.strain.max", 1, disabled=True)]),
        item("gear", effects=[effect("stats.strain.max", 1, transfer=False)]),
        item("criticalinjury"),
    ]
    done = bring(starwars("nemesis", items=items, effects=[effect("skills.Athletics.rank", 1)]))
    bo = done.first
    assert (bo.pools()["Athletics"], bo.threshold, bo.suffered, bo.injuries) == ("yygg", 12, 3, 1)
    assert done.warnings == []


def test_an_old_starwars_character_is_worked_out_from_attributes(bring):
    def gives(**values):
        modtype = {"Brawn": "Characteristic", "Willpower": "Characteristic"}
        return {
            mod: {"mod": mod, "modtype": modtype.get(mod, "Stat"), "value": value}
            for mod, value in values.items()
        }

    tree = {
        "bought": {"islearned": True, "attributes": gives(Strain=1)},
        "unbought": {"islearned": False, "attributes": gives(Strain=1)},
    }
    items = [
        item("species", attributes=gives(Brawn=2, Willpower=2, Strain=10)),
        item("talent", attributes=gives(Strain=1), ranks={"ranked": True, "current": 2}),
        item("specialization", talents=tree),
        item("armour", attributes=gives(Brawn=1), equippable={"equipped": False}),
    ]
    actor = starwars("character", "1.5", items, attributes=gives(Brawn=1, Willpower=1, Strain=0))
    for document in (actor, *items):
        document["data"] = document.pop("system")
    bo = bring(actor).first
    assert (bo.pools()["Athletics"], bo.threshold) == ("ygg", 10 + 3 + 2 + 1)


def test_a_starwars_minion_group_goes_by_unit_wounds_and_group_skills(bring):
    skills = {
        "Athletics": {"rank": 0, "characteristic": "Brawn", "groupskill": True},
        "Ranged: Light": {"rank": 2, "characteristic": "Agility", "groupskill": True},
        "Cool": {"rank": 0, "characteristic": "Presence", "groupskill": False},
    }
    group = {"unit_wounds": {"value": 5}, "quantity": {"value": 2, "max": 3}}
    stats = {"wounds": {"value": 6, "max": 15}}
    guards = bring(starwars("minion", skills=skills, stats=stats, **group)).first
    assert (guards.threshold, guards.group_size, guards.suffered) == (5, 3, 6)
    assert guards.skills == {"athletics": 1, "ranged-light": 1}


def test_vehicles_of_both_systems(bring):
    strain = {"systemStrain": {"value": 2, "max": 6}, "hullTrauma": {"value": 1, "max": 9}}
    plain = {"silhouette": 2, "speed": 3, "handling": -1} | strain
    wrapped = {
        "silhouette": {"value": 2},
        "speed": {"value": 1, "max": 3},
        "handling": {"value": -1},
    }
    expected = VehicleFile(
        name="Van", strain_threshold=8, suffered=2, silhouette=2, speed=3, handling=-1
    )
    for system, key in (
        (plain, "systemStrain"),
        ({"stats": wrapped | strain}, "stats.systemStrain"),
    ):
        van = {"name": "Van", "type": "vehicle", "system": system}
        assert bring(van | {"effects": [effect(f"{key}.max", 2)]}).first == expected


@pytest.mark.parametrize(
    ("actor", "why"),
    [
        (starwars("homestead"), 'type "homestead"'),
        (item("weapon", damage=3), 'type "weapon"'),
        (genesys("character") | {"flags": {"exportSource": {"system": "dnd5e"}}}, '"dnd5e" system'),
        (genesys("character", characteristics=None), "no characteristics"),
    ],
)
def test_what_cannot_run_is_refused_for_its_true_reason(bring, actor, why):
    with pytest.raises(FileError, match=why):
        bring(actor)


def junked(value, junk):
    """Copies of a JSON value, each with junk in one place."""
    yield junk
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for inner in junked(value[key], junk):
                changed = copy.copy(value)
                changed[key] = inner
                yield changed


@pytest.mark.parametrize(
    "junk", [None, True, -1, 1e308, 10**400, "nan", [[]], {"": {}}], ids=range(8)
)
def test_junk_in_any_place_spoils_only_its_own_entry(tmp_path, junk):
    items = [item("talent", "t", [effect("wounds.max", 9)], rank=2), item("skill", rank=1)]
    old = item("species", attributes={"a": {"mod": "Brawn", "modtype": "Stat", "value": 1}})
    actors = [
        genesys("minion", items, [effect("wounds.threshold", 9, origin=".Item.t")], groupSize=2),
        starwars("character", "1.8", [old], [], attributes={"Wounds": {"value": 0}}),
    ]
    entries = [changed for actor in actors for changed in junked(actor, junk)]
    (tmp_path / "all.json").write_text(json.dumps(entries))
    found = read_files([tmp_path])
    assert len(found.entries) + len(found.errors) == len(entries)
    assert len(found.entries) > len(entries) * 0.8


def test_a_pack_holds_the_last_line_of_each_actor_that_was_not_deleted(bring):
    lines = [
        genesys("rival") | {"_id": "a", "name": "Old name"},
        genesys("rival") | {"_id": "b", "name": "Gone"},
        {"$$indexCreated": {"fieldName": "name"}},
        starwars("nemesis") | {"_id": "c"},
        genesys("rival") | {"_id": "a"},
        {"$$deleted": True, "_id": "b"},
    ]
    text = "".join(f"{json.dumps(line)}\r\n" for line in lines)
    done = bring(text=text)
    assert ([each.content.name for each in done.characters], done.warnings) == (["Ada", "Bo"], [])
    with pytest.raises(FileError, match="line 7: this is not JSON"):
        bring(text=text + '{"_id": "d", "na')


@pytest.mark.parametrize("given", ["packs", "packs/actors", "packs/actors/000005.ldb"])
def test_a_leveldb_pack_is_named_with_what_to_do(given, tmp_path):
    pack = tmp_path / "packs" / "actors"
    pack.mkdir(parents=True)
    for name in ("CURRENT", "MANIFEST-000004", "LOCK", "000005.ldb"):
        (pack / name).write_bytes(b"\0\1")
    with pytest.raises(FileError, match=r"actors: this is a Foundry pack in LevelDB.*Export Data$"):
        read_files([tmp_path / given])
