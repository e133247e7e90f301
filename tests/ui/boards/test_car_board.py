import random
import re
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pytest

from racetui.engine.events import Event
from racetui.engine.journal import Beat, Rolled
from racetui.engine.pools import ShownDie
from racetui.engine.prompts import Prospect
from racetui.games.car.view import CarView, HazardView, RaceView, SectionView, Status
from racetui.storage.saves.loading import load_recording
from racetui.storage.settings import Theme
from racetui.text.asciify import asciify
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.board import RaceBoard
from racetui.ui.boards.car.cars import paint_car
from racetui.ui.boards.car.course import Course
from racetui.ui.boards.car.landscape import landscape_of
from racetui.ui.boards.car.pack import Pack
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Palette, palette_for
from tests.support import new_game, prepared

SAVES = Path(__file__).parents[3] / "saves"
PLAIN = Palette(monochrome=True)
PALETTES = [
    Palette(),
    PLAIN,
    Palette(ascii=True),
    palette_for(Theme.LIGHT, False, False, False),
    palette_for(Theme.DARK, False, False, True),
]
SIZES = [(44, 17), (80, 11), (120, 21)]
NAMES = ("Zero", "Jackal", "Drifter", "Behemoth", "Mule", "Wasp")
STRAIGHT = SectionView("Main Street", False, 4, kind="straight")
HAIRPIN = SectionView("Bank corner", True, 3, kind="hairpin", limit=2)
CAR_TRACKS = (
    *("dust-bowl", "salt-flats", "storm-drain", "scrapyard", "corkscrew", "ghost-town"),
    *("widow-pass", "jackal-country", "tanker-run", "bounty-hunt"),
)


@cache
def setup_of(track):
    return prepared(track).setup


def race(names=NAMES, pack=None, **changes):
    """A view with a car for each name, from A. Capitals change a car, and other keys the view."""
    cars = {
        who: replace(CarView(name, 3, 3, 3, 3, 3, 4, 6, 2), **changes.pop(who, {}))
        for who, name in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", names, strict=False)
    }
    view = RaceView(cars, tuple(pack or cars), (), STRAIGHT, HAIRPIN, 0, 2, "Plan", 1, 2, 5)
    return replace(view, **{"most_lengths": 3} | changes)


def as_c(view, before=None, event=None, progress=1.0, **more):
    return Scene(view, before or view, event, progress, people=("C",), **more)


def picture(scene, size=(80, 11), palette=PLAIN, part="paint"):
    canvas = Canvas(*size, palette)
    getattr(RaceBoard(setup_of("dust-bowl")), part)(canvas, scene)
    return canvas


def text(*arguments, **options):
    return "\n".join(picture(*arguments, **options).lines())


def find(canvas, pattern):
    """The column and row where a pattern is, below the line that says what is coming."""
    rows = enumerate(canvas.lines()[1:], 1)
    [place] = [(match.start(), y) for y, line in rows for match in re.finditer(pattern, line)]
    return place


def roof(canvas, place):
    """Where the car with this number is: in line art it is just behind the windscreen."""
    return find(canvas, rf"{place} \)")


@pytest.mark.parametrize("size", [(80, 11), (120, 21), (200, 30)])
def test_cars_stand_in_order_and_in_their_lanes_under_their_names_and_hull(size):
    canvas = picture(as_c(race(A={"lane": 4}, B={"lane": 1, "hull": 1})), size)
    at = [roof(canvas, place) for place in range(1, 7)]

    assert at == sorted(at, reverse=True)
    assert at[0][1] < at[2][1] < at[1][1]
    for name, (x, y) in zip(("Zero", "Jackal", "YOU", *NAMES[3:]), at, strict=True):
        left, row = find(canvas, name)
        assert abs(left - x) <= 8
        assert abs(row - y) <= 3
    assert abs(find(canvas, "(?<!▪)▪···")[0] - at[1][0]) <= 6
    assert abs(find(canvas, "■■■·")[0] - at[2][0]) <= 6


def random_scene(rng):
    names = ("Al", "Tin Saint", "The Very Long Name of a Car", "風神雷神の車", "[b]Zoé")
    lanes, count = rng.randint(2, 5), rng.choice((2, 3, 6, 8, 13, 26))
    view = race([rng.choice(names) for _ in range(count)])
    for who, car in view.cars.items():
        car.size, car.lane, car.lengths = (
            rng.randint(1, 6),
            rng.randint(1, lanes),
            rng.randint(0, 4),
        )
        car.max_hull = car.hull = rng.randint(1, 12)
        car.aim, car.target = rng.choice(("hold", "pass", "bash", "shoot")), rng.choice(view.pack)
        car.target *= car.target != who
    view.here = replace(rng.choice((STRAIGHT, HAIRPIN)), lanes=lanes)
    view.ahead = replace(rng.choice((STRAIGHT, HAIRPIN)), hazards=(HazardView(1, "oil"),))
    you, place = rng.choice(view.pack), rng.randint(1, count)
    preview = Prospect("", 0.5, 0.5, 0.5, 0, place=place, lane=rng.randint(1, lanes))
    return Scene(view, view, people=(you,), asked=you, preview=preview)


def test_with_any_field_at_any_size_nothing_is_written_over_a_car_and_yours_is_tagged():
    rng = random.Random(26)
    for _ in range(250):
        scene, palette = random_scene(rng), rng.choice(PALETTES)
        width, height = rng.choice((44, 60, 80, 120, 200)), rng.choice((8, 11, 13, 17, 21, 30))
        canvas = picture(scene, (width, height), palette)

        road = Canvas(width, height - 1, palette)
        road.rows = [row.copy() for row in canvas.rows[1:]]
        course = Course.of(width, height - 1, scene.view.here, scene.view.ahead)
        for who, car in Pack(road, scene, course, scene.you).placed.items():
            number = str(scene.view.pack.index(who) + 1)
            paint_car(road, car.x, car.y, car.sprite, number, palette.paint(who))
        assert road.lines() == canvas.lines()[1:]
        assert " YOU " in re.sub("(PASS|RAMS?|SHOOTS?) YOU", "", "\n".join(canvas.lines()))


def test_a_long_pack_is_seen_around_the_player_and_the_rest_are_counted():
    view = race(["Drifter"] * 26)
    lines = text(Scene(view, view, people=("M",)))
    ahead, behind = (int(re.search(rf"(\d+) {side}", lines)[1]) for side in ("ahead", "behind"))

    assert re.findall(r"(\d+) \)", lines) == [str(n) for n in range(26 - behind, ahead, -1)]
    assert ahead < 12
    assert behind < 13


def test_a_spectators_picture_cuts_to_action_that_is_out_of_sight():
    view = race([*["Drifter"] * 20, "Last", "Straggler"])
    assert "Straggler" not in text(Scene(view, view))
    assert "Straggler" in text(Scene(view, view, Event("held-off", "R7", "V", "U"), 0.01))


@pytest.mark.parametrize("size", [(80, 11), (120, 21)])
def test_every_length_is_the_same_distance_and_has_a_mark(size):
    canvas = picture(as_c(race(NAMES[:4], A={"lengths": 1}, B={"lengths": 3})), size)
    first, second, third, fourth = (roof(canvas, place)[0] for place in range(1, 5))
    gap = third - fourth

    assert second - third - gap == 3 * (first - second - gap) > 0
    row = canvas.lines()[roof(canvas, 1)[1]]
    assert (row[second:first].count("»"), row[third:second].count("»")) == (1, 3)


@pytest.mark.parametrize("size", SIZES)
def test_an_attack_on_the_player_is_an_arrow_and_a_shout_that_needs_no_colour(size):
    view = race(D={"aim": "bash", "target": "C"}, B={"aim": "shoot", "target": "A"})
    canvas = picture(as_c(view), size)
    in_reverse = "".join(glyph for row in canvas.rows for glyph, pen in row if pen[3])

    assert "WILL RAM YOU" in in_reverse
    assert roof(canvas, 4)[0] < find(canvas, "━▶")[0] < roof(canvas, 3)[0]
    assert "shoot" in "".join(canvas.lines())
    assert "shoot" not in in_reverse.lower()


@pytest.mark.parametrize("size", SIZES)
def test_the_preview_is_a_ghost_beyond_the_car_to_be_passed(size):
    taking_2nd = Prospect("Take 2nd", 0.5, 0.5, 0.5, 0, place=2, lane=3, target="B")
    canvas = picture(as_c(race(), preview=taking_2nd), size)

    assert find(canvas, r"you\?")[0] > roof(canvas, 2)[0]
    assert re.search(r"2nd( if it works|\?)", "".join(canvas.lines()))
    assert "•" in "".join(canvas.lines())
    assert "?" not in text(as_c(race(), preview=replace(taking_2nd, place=3, lane=2)), size)


def test_a_change_of_lane_has_a_ghost_only_if_it_misses_a_hazard():
    moving_out = Prospect("Stay 3rd", 1, 0, 1, 0, place=3, lane=4)
    oily = race(ahead=replace(STRAIGHT, hazards=(HazardView(2, "oil"),)))
    assert "you?" not in text(as_c(race(), preview=moving_out))
    assert "misses the oil" in text(as_c(oily, preview=moving_out), (120, 21))


@pytest.mark.parametrize("size", SIZES)
def test_attackers_are_named_when_there_are_many_or_they_are_out_of_sight(size):
    shooting = {"aim": "shoot", "target": "C"}
    crowd = text(as_c(race(D=shooting, E=shooting, F=shooting)), size)
    assert all(f"{name} SHOOTS YOU" in crowd for name in NAMES[3:])
    assert "Far SHOOTS YOU" in text(as_c(race([*["Mule"] * 25, "Far"], Z=shooting)), size)


def test_a_shot_past_the_player_names_its_target_and_has_no_arrow_to_mistake():
    lines = text(as_c(race(D={"aim": "shoot", "target": "A"})))
    assert "shoots Zero" in lines
    assert "╍" not in lines


def test_a_move_that_keeps_its_place_is_previewed_as_an_arrow_to_its_target():
    tail_gun = Prospect("Stay 3rd", 0.5, 0, 0.5, 0.5, place=3, lane=2, target="D")
    canvas = picture(as_c(race(), preview=tail_gun))
    assert roof(canvas, 4)[0] < find(canvas, "◀╍")[0] < roof(canvas, 3)[0]


def roll(who, faces, summary):
    dice = tuple(ShownDie(face, "hit" if face <= "3" else "miss") for face in faces)
    return Rolled("", who, 1, "program", (), 0, "Passing roll", "", summary, dice=dice)


def test_dice_land_one_by_one_beside_their_cars_and_the_higher_total_lights_up():
    rolls = (roll("C", "125", "2 + 3 auto = 5"), roll("B", "6612", "2 successes"))
    landing, landed = (picture(as_c(race(), progress=at, rolls=rolls)) for at in (0.2, 0.9))

    assert "6 6 · · =0" in "".join(landing.lines())
    assert "1 2 5 +3 =5" in "".join(landing.lines())
    yours, theirs = find(landed, r"1 2 5 \+3  5 ")[0], find(landed, "6 6 1 2 =2")[0]
    assert yours < roof(landed, 3)[0] < theirs + 3


def test_dice_stay_while_a_question_is_asked_about_them_and_go_once_they_have_told():
    passing = (roll("D", "111", "3 successes"), roll("C", "666", "0 successes"))
    ramming = roll("D", "222", "3 successes")
    assert "1 1 1" in text(as_c(race(), rolls=passing[:1]))
    assert "6 6 6" not in text(as_c(race(), rolls=(*passing, ramming)))

    passing[1].beats.append(Beat(Event("overtake", "", "D", "C"), 1))
    assert "1 1 1" not in text(as_c(race(), rolls=passing))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    ("event", "after", "words"),
    [
        (Event("overtake", "", "C", "B"), {"pack": "ACBDEF"}, "Past Jackal, into 2nd!"),
        (Event("overtake", "", "D", "C"), {"pack": "ABDCEF"}, "Past you, into 3rd!"),
        (Event("held-off", "", "C", "B"), {}, "Held off by Jackal"),
        (Event("bash", "", "D", "C", 2), {}, "Rammed by Behemoth!"),
        (Event("bash", "", "D", "C", -1), {}, "Bounces off you"),
        (Event("shot", "", "C", "B", 1), {}, "Shot by you!"),
        (Event("shot", "", "C", "B", 0), {}, "Misses Jackal"),
        (Event("damage", "", "C", "", 2), {}, "-2 hull"),
        (Event("skid", "", "C", "", 1), {}, "Out of control!"),
        (Event("wreck", "", "B"), {"pack": "ACDEF", "B": {"status": Status.WRECKED}}, "WRECKED!"),
        (Event("finish", "", "A"), {"phase": "Finish"}, "Zero wins"),
        (Event("finish", "", "C"), {"phase": "Finish", "pack": "CABDEF"}, "YOU WIN"),
    ],
)
def test_each_moment_says_what_happened(size, event, after, words):
    assert words in text(as_c(race(**after), race(), event, 0.55), size)


def test_an_overtaking_car_goes_round_the_other_and_not_through_it():
    scene = as_c(race(pack="ACBDEF"), race(), Event("overtake", "", "C", "B"), 0.5)
    canvas = picture(scene)
    assert abs(roof(canvas, 2)[1] - roof(canvas, 3)[1]) >= 2


def test_a_car_a_quarter_of_the_way_through_its_spin_lies_across_the_road():
    def extent(progress):
        scene = Scene(race(NAMES[:1]), race(NAMES[:1]), Event("skid", "", "A"), progress)
        rows = picture(scene, (120, 21), Palette()).rows
        painted = [
            (x, 2 * y)
            for y, row in enumerate(rows)
            for x, (glyph, pen) in enumerate(row)
            if glyph in " ▀▄" and Palette().paint("A") in pen and y > 0
        ]
        return [max(each) - min(each) for each in zip(*painted, strict=True)]

    (length, breadth), (across, down) = extent(0), extent(0.225)
    assert length > breadth
    assert down > across


def test_moves_that_do_not_touch_a_player_are_quick_but_a_wreck_never_is():
    board = RaceBoard(setup_of("dust-bowl"))
    overtake, wreck = (Beat(Event(kind, "", "B", "A"), 1, "…") for kind in ("overtake", "wreck"))

    assert board.seconds(overtake, ("C",)) < board.seconds(overtake, ("A",)) / 2
    assert board.seconds(wreck, ("C",)) == board.seconds(wreck, ("B",))


def test_the_scenery_stands_still_while_others_move():
    before, after, event = race(), race(pack="ABCDFE"), Event("overtake", "", "F", "E")
    early, late = (
        picture(as_c(after, before, event, at), (120, 21), Palette()) for at in (0.3, 0.6)
    )
    assert early.rows != late.rows
    assert [row[50:] for row in early.rows] == [row[50:] for row in late.rows]


@pytest.mark.parametrize(
    ("width", "words"),
    [
        (80, "3rd of 6 5 turns to go Dust Bowl Lap 1 of 2 Hull ■■■·"),
        (44, "3rd of 6 5 turns to go Hull ■■■·"),
    ],
)
def test_the_header_has_your_place_the_turns_to_go_and_your_hull(width, words):
    canvas = Canvas(width, 1, PLAIN)
    RaceBoard(setup_of("dust-bowl")).paint_header(canvas, as_c(race()), "Dust Bowl")
    assert canvas.lines()[0].split() == words.split()


def test_the_next_sections_dangers_are_in_plain_words_even_on_a_phone():
    hazards = (HazardView(1, "oil"), HazardView(3, "oil"))
    scene = as_c(race(ahead=replace(HAIRPIN, hazards=hazards)))

    assert "hairpin, 3 lanes, skid over 2 dice, oil in lanes 1 and 3" in text(scene)
    assert "Next: hairpin, skid over 2 dice, oil" in text(scene, (44, 17))


def test_each_shipped_track_has_a_landscape_of_its_own():
    tracks = [setup_of(each).track for each in CAR_TRACKS]
    lands = [landscape_of(Palette(), each.name, each.blurb) for each in tracks]
    assert len({land.ground for land in lands}) == len(tracks)
    assert landscape_of(Palette(), "Basalt Ring") is lands[0]


@pytest.mark.parametrize("shapes", ["s", "c", "sc", "cscs", "sccscc", "c" * 200])
def test_the_map_of_any_circuit_fills_its_box_and_the_player_moves_round_it(shapes):
    circuit = tuple(HAIRPIN if shape == "c" else STRAIGHT for shape in shapes)
    maps = [
        picture(as_c(race(circuit=circuit, section=at)), RaceBoard.map_size, part="paint_map")
        for at in (0, len(shapes) // 2)
    ]
    yours = [
        [(x, y) for y, row in enumerate(each.rows) for x, (_, pen) in enumerate(row) if pen[3]]
        for each in maps
    ]
    assert all(line[:20].strip() for line in maps[0].lines())
    assert len(yours[0]) == 1
    assert (yours[0] != yours[1]) == (len(shapes) > 1)


def played(track, edition, seed=1):
    game = new_game(track, seed, "npc", edition=edition)
    game.run()
    return game


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("track", ["storm-drain", "bounty-hunt", "jackal-country"])
def test_the_flag_tells_exactly_the_winners_that_they_have_won(track, edition):
    for seed in range(4):
        game = played(track, edition, seed)
        for standing in game.result.standings:
            lines = text(Scene(game.view, game.view, people=(standing.who,)))
            assert bool(re.search("YOU (WIN|GET AWAY|STOP THEM)", lines)) == standing.won


@pytest.mark.parametrize(
    "opening",
    [
        partial(played, "storm-drain", 1),
        partial(played, "tanker-run", 2),
        partial(load_recording, SAVES / "race-2-finished.jsonl"),
        partial(load_recording, SAVES / "road-finished.jsonl"),
    ],
    ids=["basic rules", "full rules", "a released race", "a released road"],
)
def test_every_event_of_a_race_can_be_drawn_in_mid_motion_and_in_ascii(opening):
    game = opening()
    rng, board = random.Random(1), RaceBoard(game.setup)
    before, glyphs = game.journal.entries[0].view, set()
    for beat in (beat for entry in game.journal.entries for beat in entry.beats):
        view = beat.view or before
        canvas = Canvas(*rng.choice([(44, 8), *SIZES]), rng.choice(PALETTES[1:3]))
        board.paint(canvas, Scene(view, before, beat.event, rng.random(), people=("A",)))
        glyphs |= set("".join(canvas.lines()))
        before = view
    assert [glyph for glyph in glyphs if asciify(glyph) == "?"] == []


@pytest.mark.parametrize(("width", "heading"), [(38, "Hull"), (60, "Savvy Tech Speed Lane Hull")])
def test_the_rosters_headings_are_whole_words(width, heading):
    lines = picture(as_c(race(most_lengths=0)), (width, 7), part="paint_roster").lines()
    assert lines[0].split() == ["Car", *heading.split(), "Dice", "Call"]


def test_eight_cars_take_the_headings_row_rather_than_leave_one_out():
    lines = picture(as_c(race(["Drifter"] * 8)), (47, 8), part="paint_roster").lines()
    assert [line[4] for line in lines] == list("ABCDEFGH")
