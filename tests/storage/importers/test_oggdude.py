import pytest

from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.storage.errors import FileError
from racetui.storage.importers.reading import read_files

DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\r\n'
SKIFF = "<Vehicle><Key>SKF</Key><Name>Skiff</Name><Speed>3</Speed><HP>9</HP><SystemStrain>4</SystemStrain></Vehicle>"  # noqa: E501


def ranks(**sources):
    return "".join(f"<{source}Ranks>{n}</{source}Ranks>" for source, n in sources.items())


def skill(key, rank="", more=""):
    return f"<CharSkill><Key>{key}</Key><Rank>{rank}</Rank>{more}</CharSkill>"


def person(root, top, skills):
    characteristics = "".join(
        f"<CharCharacteristic><Key>{key}</Key><Name>Vigueur</Name>"
        f"<Rank>{ranks(Species=2, Purchased=bought)}</Rank></CharCharacteristic>"
        for key, bought in {"BR": 1, "AG": 0, "INT": -1, "CUN": 2, "WIL": 3, "PR": 4}.items()
    )
    return (
        f'{DECLARATION}<{root} xmlns:xsd="http://www.w3.org/2001/XMLSchema">{top}'
        f"<Characteristics>{characteristics}</Characteristics><Skills>{skills}</Skills><Attributes>"
        f"<WoundThreshold>{ranks(Starting=3, Purchased=2)}</WoundThreshold>"
        f"<StrainThreshold>{ranks(Starting=2, Species=10, Talent=1)}</StrainThreshold>"
        f"</Attributes></{root}>"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_character_is_the_sum_of_its_ranks_without_the_repeated_ones(bring, encoding):
    skills = skill("ATHL", ranks(Species=1, Purchased=1, NonCareer=1)) + skill("COOL")
    skills += skill("SW", ranks(Career=1)) + skill("CORE", ranks(Career=2)) + skill("HOMEMADE")
    text = person(
        "Character", "<Description><CharName>Zoë &amp; Co</CharName></Description>", skills
    )
    done = bring(text=text, encoding=encoding)
    zoe = done.first
    assert (zoe.name, zoe.type, zoe.threshold, done.warnings) == ("Zoë & Co", "player", 13, [])
    assert list(zoe.characteristics.model_dump().values()) == [3, 2, 1, 4, 5, 6]
    assert zoe.skills == {"athletics": 2, "streetwise": 1, "knowledge-core-worlds": 2}


def test_an_adversary_may_base_a_skill_on_another_characteristic(bring):
    sabre = skill("LTSABER", ranks(Purchased=1), "<CharKeyOverride>WIL</CharKeyOverride>")
    rival = bring(text=person("Adversary", "<Name>Monk</Name><Type>Rival</Type>", sabre)).first
    assert (rival.type, rival.threshold, rival.pools()["Lightsaber"]) == ("rival", 5, "ygggg")


def test_a_minions_listed_skills_are_its_group_skills(bring):
    skills = "<CharSkill><Key>PILOTPL</Key></CharSkill>"
    minion = bring(text=person("Adversary", "<Name>Biker</Name><Type>Minion</Type>", skills)).first
    assert (minion.threshold, minion.skills) == (5, {"piloting-planetary": 1})


def test_a_number_that_a_vehicle_leaves_out_is_zero(bring):
    expected = VehicleFile(name="Skiff", strain_threshold=4, silhouette=0, speed=3, handling=0)
    assert bring(text=SKIFF).first == expected


def test_an_owned_vehicle_takes_its_numbers_from_the_data_set(tmp_path):
    owned = "<CharVehicle><ItemKey>SKF</ItemKey><Key>1-2</Key><Name>Betsy</Name></CharVehicle>"
    (tmp_path / "betsy.xml").write_text(owned)
    with pytest.raises(FileError, match=r'no numbers of its own.*"SKF"'):
        read_files([tmp_path])
    (tmp_path / "skiff.xml").write_text(SKIFF)
    read = [entry.content for entry in read_files([tmp_path]).entries]
    assert {each.name: each.strain_threshold for each in read} == {"Skiff": 4, "Betsy": 4}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<!DOCTYPE v [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><Vehicle>&b;</Vehicle>', "entities"),
        ('<!DOCTYPE v [<!ENTITY a SYSTEM "nothing.txt">]><Vehicle>&a;</Vehicle>', "entities"),
        ('<!DOCTYPE v [<!ATTLIST a b CDATA "repeated">]><Vehicle><a/></Vehicle>', "DOCTYPE"),
        ("<Vehicle>" + " " * 10_000_000, "limit of 10 MB"),
        ("<a>" * 200_001, "limit of 200000"),
        ("\n<Vehicle>\n<Name></Vehicle>", "line 3: this is not well-formed XML: mismatched tag"),
        ("<Species><Name>Human</Name></Species>", 'root is "Species".*OggDude XML'),
    ],
    ids=range(7),
)
def test_xml_that_cannot_be_read_is_refused_with_the_reason(bring, text, why):
    with pytest.raises(FileError, match=why):
        bring(text=text)
