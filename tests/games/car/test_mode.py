"""Files, setting up, corrections, and what players read."""

import re
import tomllib
from random import Random

import pytest
from rich.cells import cell_len

from racetui.engine.corrections import Correction
from racetui.engine.events import Event
from racetui.engine.lineup import Entrant, SetupError, Side
from racetui.games.car.mode import CircuitMode, RoadMode
from racetui.games.car.rules.fighting import take_control
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.errors import FileError
from tests.games.car.situations import RULES, STRAIGHT, car, circuit, order
from tests.support import (
    ROOT,
    SHIPPED,
    answer_at_random,
    content_examples,
    new_game,
    prepared,
    script,
)

MODE = CircuitMode()
PLAIN = CarSheet(name="Plain", savvy=3, tech=3, speed=3)


def written(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    return path


def test_the_manual_s_examples_load(tmp_path):
    a_car, a_circuit, a_road, rules = content_examples("The car game")
    assert CarSheet.model_validate(tomllib.loads(a_car), context=RULES).race[1] == "shoot"
    for track in (a_circuit, a_road):
        assert len(prepare(SHIPPED, Request(str(written(tmp_path, track)))).setup.entries) == 4
    housed = SHIPPED.rules(MODES["circuit"], written(tmp_path, rules))
    assert (housed.gear["nitro"].uses, housed.gear["nitro"].boost) == (1, 3)


@pytest.mark.parametrize(
    ("text", "cars"),
    [
        ('kind = "circuit"\nname = "Bare"\n[[sections]]\nshape = "curve"', 6),
        ('kind = "road"\nname = "Bare"', 4),
    ],
)
def test_a_track_with_no_field_is_playable(tmp_path, text, cars):
    ready = prepare(SHIPPED, Request(str(written(tmp_path, text))))
    assert len(ready.mode.view(ready.mode.start(ready.setup)).pack) == cars


def test_items_are_found_as_people_type_them():
    typed = {"name": "X", "savvy": 3, "tech": 3, "speed": 3, "gear": "Twin 50's, armor plate"}
    assert CarSheet.model_validate(typed, context=RULES).gear == ("twin-50s", "armour-plate")
    with pytest.raises(ValueError, match=r'(?s)Did you mean "nitro".*is a signature'):
        CarSheet.model_validate(typed | {"gear": ["nitor", "loner"]}, context=RULES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[npc.behaviour]\nprimary = "1-4"', "4 is given to both"),
        ('[npc.position]\nwide = ""', "6 is given to none"),
        ("[events]\nblowout = 12", "12 is given to both"),
        ('[npc]\nusual = "low"', "a number or a range"),
    ],
)
def test_house_rules_that_cannot_be_played_are_refused(tmp_path, text, cause):
    with pytest.raises(FileError, match=cause):
        SHIPPED.rules(MODES["circuit"], written(tmp_path, text))


def test_games_that_cannot_start_say_why():
    oval, one = CircuitSheet(name="O", sections=[STRAIGHT]), Entrant("A", "A", PLAIN)
    odd = Entrant("B", "B", PLAIN.model_copy(update={"gear": ("laser",)}))
    for entrants, cause in [
        ([one], "at least two"),
        ([one, Entrant("B", "B", PLAIN, count=4)], "minion"),
        ([one, odd], "laser"),
    ]:
        with pytest.raises(SetupError, match=cause):
            MODE.set_up(oval, entrants, RULES, None)
    with pytest.raises(SetupError, match="pursuer"):
        RoadMode().set_up(
            RoadSheet(name="R"), [Entrant("A", "A", PLAIN, Side.PURSUED)], RULES, None
        )


def test_damage_spent_uses_and_a_grudge_are_carried_in():
    setup = prepared().setup
    a, b, *others = setup.entries
    entries = (
        a.model_copy(update={"damage": 9, "grudge": "B"}),
        b.model_copy(update={"damage": 1, "spent": {"nitro": 1}}),
        *others,
    )
    race = MODE.start(setup.model_copy(update={"entries": entries}))
    assert (race.cars["A"].hull, race.cars["B"].uses) == (1, {"nitro": 1})
    assert race.cars["B"].hull == race.cars["B"].max_hull - 1
    assert "revenge" in MODE.narrate(race, Event("wreck", "R11", "B", "A")).text
    assert "revenge" not in MODE.narrate(race, Event("wreck", "R11", "C", "A")).text


def test_an_opening_joins_a_race_part_way_with_no_start_roll():
    opening = Opening(order=tuple("FEDCBA"), to_go=2, lanes=(4, 3, 2, 1, 1, 1), dice=(1,) * 6)
    race = MODE.start(RaceSetup(**dict(prepared().setup) | {"opening": opening}))
    script(MODE.turn(race))
    view = MODE.view(race)
    assert (order(race), view.lap, view.section, view.to_go) == ("FEDCBA", 3, 2, 2)
    assert (view.cars["F"].lane, view.cars["F"].dice) == (4, 1)
    with pytest.raises(ValueError, match="every car once"):
        RaceSetup(**dict(race.setup) | {"opening": Opening(order=("A",), to_go=1)})


def test_a_one_off_modifier_is_a_named_part_of_the_next_roll_only():
    race = circuit(car(), car())
    MODE.correct(race, Correction("A", "modifier", -2))
    first, second = (script(take_control(race, race.cars["A"], 1), 1) for _ in range(2))
    assert first.rolls[0].pool.describe() == "2 dice (Tech 3, Control 1, modifier -2)"
    assert second.rolls[0].pool.dice == 4


def test_corrections_move_refit_remove_and_add_cars():
    race = circuit(car(), car(), car())
    for correction in [
        Correction("C", "spot", 1),
        Correction("A", "fit", "missiles"),
        Correction("A", "uses:missiles", 5),
        Correction("B", "remove", "removed"),
        Correction("", "add", "", PLAIN.model_dump(mode="json")),
        Correction("", "to_go", 1),
    ]:
        assert any(editable.accepts(correction) for editable in MODE.editable_fields(race))
        MODE.correct(race, correction)
    assert (order(race), race.lap, race.here, MODE.broken_invariants(race)) == ("CAD", 3, 3, [])
    assert race.cars["A"].uses == {"missiles": 5}
    assert race.cars["A"].kit.missiles == ("missiles",)


@pytest.mark.parametrize("track", ["dust-bowl", "scrapyard", "ghost-town", "tanker-run"])
def test_prompts_fit_eighty_columns(track):
    game, random = new_game(track, 1, other_seats="human"), Random(1)
    game.run()
    while not game.result:
        prompt = game.prompt()
        assert cell_len(prompt.title) <= 60
        assert len(prompt.details) <= 2
        assert all(cell_len(line) <= 2 * 76 for line in prompt.details)
        assert all(len(offer.label) <= 24 and len(offer.note) <= 42 for offer in prompt.offers)
        answer_at_random(game, random)


def test_the_rulebook_has_every_rule_and_every_card():
    book = " ".join(
        " ".join((ROOT / f"docs/rules/{page}.md").read_text().split()) for page in ("race", "npc")
    )
    ids = [
        f"{letter}{n + 1}"
        for letter, count in {"R": 27, "N": 10, "B": 11}.items()
        for n in range(count)
    ]
    ids.remove("B10")
    assert re.findall(r"### (\w+)\.", book) == ids
    for item in RULES.items().values():
        assert re.search(
            rf"{item.name}\*\* \([^)]*cost {item.cost}\)\. {re.escape(item.card())}", book
        )
