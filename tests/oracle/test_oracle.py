"""The oracle at a table, on scripted dice."""

import json
from copy import deepcopy
from random import Random

import pytest

from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.choices import Call, Direction
from racetui.games.car.schema.cars import CarSheet
from racetui.games.modes import MODES
from racetui.oracle import contests
from racetui.oracle.oracle import Memory, Oracle
from racetui.oracle.questions import question, single_rules
from racetui.oracle.storage import load_oracle, oracle_path, save_oracle
from racetui.oracle.table import Book, Piece, Step, Table
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.saves.format import adapter, to_plain
from tests.support import SHIPPED

RULES = SHIPPED.rules(MODES["circuit"])
NONE_OF_NINE = [6] * 9


class Scripted(Oracle):
    faces = ()

    def throw(self, roll):
        count = roll.pool.groups[0][0]
        assert len(self.faces) >= count, f"No faces for {roll}"
        thrown, self.faces = self.faces[:count], self.faces[count:]
        return thrown

    def on(self, faces, act, *facts):
        """Does something that must use exactly these faces."""
        self.faces = faces
        with self.changing():
            if isinstance(act, str):
                next(each for each in question(self).answers if each.label.startswith(act)).act()
            else:
                act(self, *facts)
        assert not self.faces

    @property
    def order(self):
        return "".join(car.who for car in self.table.pack)


def at_table(*cars, book=None, **table):
    """Cars of 3/3/3, with 9 Bonus Dice, lettered from the front."""
    pieces = []
    for who, car in zip(LETTERS, cars, strict=False):
        extras = {key: car.pop(key) for key in ("is_player", "side", "dice") if key in car}
        sheet = CarSheet(**{"name": who, "savvy": 3, "tech": 3, "speed": 3} | car)
        pieces.append(Piece.of(who, who, sheet, RULES))
        for key, value in extras.items():
            setattr(pieces[-1], key, value)
    return Scripted(RULES, Memory(Table(pieces, seed=1, **table), book))


def in_a_pass(defender, passer, **table):
    """B tries the inside of A, with no Bonus Dice."""
    oracle = at_table(defender, passer, **{"on_curve": False} | table)
    oracle.on([1, *NONE_OF_NINE], contests.begin_pass, *oracle.table.cars[::-1])
    return oracle


def test_one_answer_settles_every_challenge_and_shows_the_rules():
    oracle = at_table({}, {"dice": 4}, {"is_player": True}, {"signatures": ["loner"]}, {})
    oracle.on([2, 3, 3], "Settle")
    assert [car.call for car in oracle.table.cars] == ["hold", "hold", None, "wide", "pass"]
    assert oracle.table.car("B").dice == 6
    cited = [(n.grounds[0].rule, [die.text for die in n.dice]) for n in oracle.memory.notes[1:]]
    assert cited == [("B2", []), ("B2", ["2"]), ("N10", ["3"]), ("B2", ["3"])]


def test_the_players_book_replaces_b1_and_b2_but_not_the_loner():
    book = Book(usual=4, hold=4, normal=6)
    oracle = at_table({}, {}, {}, {"signatures": ["loner"]}, book=book)
    oracle.on([4, 6, 4], "Settle")
    assert [car.call for car in oracle.table.cars[1:]] == [Call.HOLD, Call.PASS, Call.WIDE]
    oracle.on([1, 1, 2, 3, 4, 5, 6, 6, 6, 6], "Begin")
    assert oracle.table.car("C").dice == 9 - 4


def test_the_defender_is_thrifty_on_the_inside_and_not_on_the_outside():
    for side, left in ((Direction.OUTSIDE, 9 - 1), (Direction.INSIDE, 9 - 3)):
        oracle = in_a_pass({"savvy": 4, "tech": 2}, {})
        oracle.table.contest.side = side
        oracle.on([1, 2, 2, 3, 4, 5, 6, 6, 6], contests.take_total, 5)
        assert oracle.table.car("A").dice == left


def test_a_pass_below_the_autos_goes_straight_to_the_defenders_behaviour():
    oracle = in_a_pass({"speed": 5, "savvy": 2, "tech": 2, "race": "pass/shoot/pass"}, {})
    oracle.on([4], contests.take_total, 4)
    assert oracle.memory.notes[-1].text == "A holds off B."
    assert (oracle.table.step, oracle.table.car("A").dice) == (Step.READY, 9)


def test_nitro_counts_in_the_defenders_autos():
    oracle = in_a_pass({"gear": ["nitro"]}, {})
    oracle.on([3, 1], contests.take_total, 4)
    assert (oracle.table.car("A").uses, oracle.table.step) == ({"nitro": 1}, Step.READY)


def test_a_winning_passer_overtakes_and_may_press_on():
    oracle = at_table({}, {}, {})
    oracle.on([1, *NONE_OF_NINE], contests.begin_pass, *oracle.table.cars[:0:-1])
    oracle.on(NONE_OF_NINE, contests.take_total, 6)
    oracle.on([1, 3, 5, *NONE_OF_NINE], "Passer")
    assert (oracle.order, oracle.table.contest.defender) == ("ACB", "A")


def test_a_shot_spends_a_use_and_both_cars_dice_and_can_force_back():
    oracle = in_a_pass({}, {"gear": ["flamethrower", "twin-50s"]})
    oracle.on(NONE_OF_NINE, contests.take_total, 6)
    oracle.on([4, 3, 1, 2, *[6] * 7, 1, *[6] * 8], "Passer")
    gunner, target = oracle.table.car("B"), oracle.table.car("A")
    assert (gunner.uses["flamethrower"], gunner.dice, target.dice) == (3, 7, 8)
    oracle.on([], "Forced back")
    assert oracle.order == "BA"


def test_nails_go_down_without_a_roll_when_uses_match_the_sections_left():
    oracle = at_table({"gear": ["box-of-nails"]}, {"is_player": True}, to_go=2)
    oracle.on([], contests.begin_pass, *oracle.table.cars[::-1])
    assert (oracle.table.step, oracle.table.car("A").uses) == (Step.DROP, {"box-of-nails": 1})


def test_missiles_go_for_the_furthest_car_in_range():
    player = {"is_player": True}
    oracle = at_table(*(dict(player) for _ in range(4)), {"gear": ["missiles"], "dice": 0})
    oracle.on([5, 1], "Settle")
    oracle.on([], contests.begin_passing)
    assert (oracle.table.contest.defender, oracle.table.car("E").uses) == ("B", {"missiles": 2})


def test_a_pursuer_in_front_drops_back_on_the_road():
    hunter = {"road": "bash/pass/bash", "dice": 0}
    oracle = at_table(hunter, {"is_player": True, "side": Side.PURSUED}, on_road=True)
    oracle.on([5], "Settle")
    oracle.on([], "No pass")
    oracle.on([], "It gets behind")
    assert oracle.order == "BA"


def test_sections_count_down_and_laps_give_dice_until_the_flag():
    oracle = at_table({"dice": 0}, to_go=5)
    for _ in range(5):
        oracle.on([], "Settle")
        oracle.on([], "Begin")
    assert (oracle.table.car("A").dice, question(oracle).title) == (3, "The flag")


def poke(oracle, random):
    """Does any one thing that the screen allows."""
    table, car = oracle.table, random.choice(oracle.table.cars)
    whim = random.random()
    if whim < 0.05:
        (contests.rejoin if car.wrecked else contests.wreck)(oracle, car)
    elif whim < 0.1 and not car.wrecked:
        table.move(car, random.choice((-1, 1)))
    elif whim < 0.15 and not car.wrecked:
        random.choice(single_rules(oracle, car)).act()
    elif whim < 0.2:
        table.on_road, car.is_player = random.random() < 0.5, random.random() < 0.3
        car.side = random.choice(list(Side))
    elif whim < 0.23 and table.contest:
        contests.skip(oracle)
    elif answers := question(oracle).answers:
        random.choice(answers).act()
    else:
        contests.take_total(oracle, random.randrange(10))


@pytest.mark.parametrize("seed", range(4))
def test_any_play_can_be_stored_and_undone_and_comes_out_the_same_again(seed):
    random = Random(seed)
    sheets = random.sample([item.sheet for item in SHIPPED.runners(MODES["circuit"]).items], 6)
    cars = [Piece.of(who, s.name, s, RULES) for who, s in zip(LETTERS, sheets, strict=False)]
    oracle = Oracle(RULES, Memory(Table(cars, seed)))
    for step in range(100):
        before, changes = deepcopy(oracle.table), oracle.memory.changes
        with oracle.changing():
            poke(oracle, Random(f"{seed}/{step}"))
        after = oracle.table
        assert adapter(Table).validate_python(to_plain(after)) == after
        if oracle.memory.changes > changes:
            assert oracle.undo()
            assert oracle.table == before
            with oracle.changing():
                poke(oracle, Random(f"{seed}/{step}"))
            assert oracle.table == after


def test_the_file_keeps_the_book_the_notes_and_undo(home):
    oracle, _ = load_oracle(Library(home))
    oracle.memory.book = Book(usual=3)
    with oracle.changing():
        question(oracle).answers[0].act()
    save_oracle(home, oracle)
    again, notice = load_oracle(Library(home))
    assert (again.memory, notice) == (oracle.memory, "")
    assert again.undo()
    assert again.table.turn == 0


@pytest.mark.parametrize(
    "damage", [{"step": "total"}, {"queue": ["Z"]}, {"to_go": 0}, {"cars": 3}], ids=str
)
def test_a_damaged_file_is_set_aside(home, damage):
    save_oracle(home, load_oracle(Library(home))[0])
    plain = json.loads(oracle_path(home).read_text())
    plain["table"] |= damage
    oracle_path(home).write_text(json.dumps(plain))
    assert "oracle.json.damaged" in load_oracle(Library(home))[1]
    assert json.loads((home.root / "oracle.json.damaged").read_text()) == plain


def test_a_newer_file_is_refused_and_left_alone(home):
    home.root.mkdir()
    oracle_path(home).write_text('{"format": "racetui-oracle", "version": 2}')
    with pytest.raises(FileError, match="newer racetui"):
        load_oracle(Library(home))
    assert oracle_path(home).exists()
