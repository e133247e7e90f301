import pytest
from pydantic import ValidationError

from racetui.engine.lineup import SetupError, Slot
from racetui.games.three_roll.rules.pools import plans
from racetui.games.three_roll.schema.character import Character
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.errors import FileError
from tests.games.three_roll.situations import CHASER, MODE, chase_of, person, setup_of
from tests.support import SHIPPED, content_examples

LEAST = {"name": "Ash", "strain_threshold": 12, "skills": {"Athletics": "YYG", "resilience": "2g"}}


def pools(sheet):
    return {skill: training.dice.letters() for skill, training in sheet.training().items()}


def test_a_character_needs_only_a_name_two_pools_and_a_threshold():
    assert pools(Character.model_validate(LEAST)) == {"athletics": "yyg", "resilience": "gg"}


def test_ranks_go_with_their_characteristic_and_a_family_uses_its_best_kind():
    sheet, _ = person(
        characteristics={"agility": 3, "cunning": 4},
        skills={"Ranged (Light)": 1, "Ranged: Heavy": 2, "stealth": 1, "juggling": 1},
        based_on={"stealth": "Cunning", "juggling": "agility"},
    )
    found = [pools(sheet)[skill] for skill in ("ranged", "stealth", "juggling", "riding")]
    assert found == ["yyg", "yggg", "ygg", "ggg"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"skills": {"athletics": "yg", "resilience": 1}}, "Resilience needs a pool"),
        ({"skills": {"athletics": 2, "resilience": "g"}}, "Athletics needs a pool"),
        ({"skills": {"athletcs": "yg"}}, 'Did you mean "athletics"'),
        ({"skills": {"athletics": "ygpp"}}, "yellow and green"),
        ({"skills": {"athletics": True}}, "Expected a rank"),
        ({"skills": {"cool": "g", "Cool": "y"}}, "Cool is given twice"),
        ({"strain_threshold": None}, "player needs a strain_threshold"),
        ({"type": "Rival"}, "rival needs a wound_threshold"),
    ],
)
def test_a_bad_character_is_refused_with_the_reason(change, why):
    with pytest.raises(ValidationError, match=why):
        Character.model_validate(LEAST | change)


@pytest.mark.parametrize(
    ("scenario", "why"),
    [
        ({"start": "engaged"}, "chaser has already won"),
        ({"start": "short", "caught_at": "short"}, "chaser has already won"),
        ({"start": "extreme"}, "fleer has already won"),
        ({"start": "long", "rounds": 2}, r"Engaged \(caught_at\) cannot be reached"),
        ({"start": "short", "rounds": 2, "escape_at": "extreme"}, r"Extreme \(escape_at\) cannot"),
        ({"caught_at": "long"}, "not at Long"),
        ({"escape_at": "medium"}, "not at Medium"),
        ({"skill": "swiming"}, "no skill called"),
        ({"roll_cool": True}, "need travel"),
    ],
)
def test_t1_impossible_conditions_are_refused_by_name(scenario, why):
    with pytest.raises(ValidationError, match=why):
        setup_of(**scenario)


def test_nobody_may_start_already_collapsed():
    with pytest.raises(SetupError, match="Ash has suffered 11 strain"):
        setup_of([person("Ash", suffered=11)])


def test_a_party_file_is_played_against_a_group_entered_by_name(tmp_path):
    path = tmp_path / "party.toml"
    member = """[[field]]\nside = "Pursued"\n[field.character]\nname = "{}"\nstrain_threshold = 9
        skills = {{ athletics = "yg", resilience = "gg" }}\n"""
    path.write_text(
        'kind = "three-roll"\nname = "Us"\n' + member.format("Ash") + member.format("Bo")
    )

    ready = prepare(SHIPPED, Request(str(path), [Slot("dock-guard", CHASER, count=4)]))

    runners = MODE.start(ready.setup).runners.values()
    assert [(r.name, r.members) for r in runners] == [("Dock Guard", 4), ("Ash", 1), ("Bo", 1)]
    with pytest.raises(SetupError, match="nobody on the pursuer side"):
        prepare(SHIPPED, Request(str(path)))


def test_a_mistake_in_an_inline_character_names_its_line(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text(
        'kind = "three-roll"\nname = "Us"\n[[field]]\nside = "pursued"\n[field.character]\n'
        'name = "Ash"\nstrain_treshold = 9\n'
    )
    with pytest.raises(FileError, match=r"line 7.*strain_threshold"):
        SHIPPED.track(str(path))


def test_house_rules_add_a_tactic(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text(
        '[tactics.bribe]\nname = "Drop coins"\nskills = "Negotiation"\ndifficulty = 1\n'
    )
    chase = chase_of(rules=prepare(SHIPPED, Request("open-table", rules=path)).setup.rules)
    listed = plans(chase, chase.runners["B"])
    assert (len(listed), listed["bribe"].skills, listed["bribe"].difficulty) == (
        13,
        ("negotiation",),
        1,
    )


def test_the_examples_in_the_manual_can_be_played(tmp_path):
    paths = [tmp_path / f"{name}.toml" for name in ("least", "full", "party", "scenario", "house")]
    for path, example in zip(paths, content_examples("The three-roll chase"), strict=True):
        path.write_text(example)
    least, full, _, scenario, house = paths
    slots = [Slot(str(least), CHASER), Slot(str(full), CHASER)]

    setup = prepare(SHIPPED, Request(str(scenario), slots, rules=house)).setup

    assert [each.name for each in setup.entrants] == ["Ash", "Captain Orrery", "Ash 2"]
    assert (setup.rules.strain_for_failure, setup.track.environments[0].crowd) == (3, 2)
