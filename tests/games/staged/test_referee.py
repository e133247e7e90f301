"""Ways back, exits' own targets, a fixed order and hidden stages."""

from racetui.engine.corrections import Correction
from racetui.engine.game import Game
from racetui.engine.journal import Rolled, Seating
from racetui.session.players_view import for_players
from racetui.text.narration import result_lines
from tests.games.staged.situations import MODE, chase_of, complete, question, setup_of, turn
from tests.support import SHIPPED, new_game

LINE = [
    {"name": "Yard", "exits": [{"to": "Roof", "skill": "climbing", "target": 4}]},
    {"name": "Roof", "exits": [{"to": "Vault", "one_way": True}]},
    {"name": "Vault", "hidden": True, "exits": [{"name": "Drain", "safe": True}]},
]


def exits(chase):
    return [[way.to for way in stage.exits] for stage in chase.course.stages]


def test_s2_every_exit_leads_back_unless_it_or_the_whole_map_is_one_way():
    assert exits(chase_of(stages=LINE, two_way=False)[0]) == [[1], [2], [None]]
    chase, hare, _ = chase_of(stages=LINE, start="Roof")
    assert exits(chase) == [[1], [2, 0], [None]]
    assert chase.course.stages[1].exits[1].skill == "climbing"
    turn(chase, hare, "run:2", 7, "leave:2")
    assert hare.stage == 0


def test_s2_the_reason_for_a_one_way_exit_is_told_where_it_is_picked():
    stages = [
        {"name": "Roof", "exits": [{"to": "Yard", "one_way": "a drop"}]},
        LINE[2] | {"name": "Yard", "hidden": False},
    ]
    chase, hare, _ = chase_of(stages=stages)
    note = MODE.prompt(chase, question(chase, hare)).offers[0].note
    assert note == "Running 13 (one way: a drop); to Yard"


def test_s2_a_shipped_map_leads_back_wherever_it_gives_no_reason():
    maps = [each.sheet for each in SHIPPED.tracks().items if each.info.kind == "staged"]
    assert {each.two_way for each in maps} == {True}
    assert all(way.one_way is not True for each in maps for s in each.map for way in s.exits)


def test_an_exit_opens_at_its_own_target():
    chase, hare, hound = chase_of(stages=LINE)
    turn(chase, hare, "run:1", 8)
    turn(chase, hound, "run:1", 7, "stay")
    assert (hare.totals, hare.opened, hound.totals, hound.opened) == ([3], [False], [4], [True])


def test_a_listed_order_is_never_drawn():
    game = Game(MODE, setup_of(2, 2, order="listed"), 1, Seating({}))
    game.run()
    assert not any(each.who == "" for each in game.journal.entries if isinstance(each, Rolled))
    assert {each.view.order for each in game.journal.checkpoints()} <= {(), tuple("ABCD")}


def test_a_fixed_order_holds_at_once_for_those_still_to_act_and_then_for_everyone():
    game = Game(MODE, setup_of(2, 2, order="listed"), 1, Seating(dict.fromkeys("ABCD", "human")))
    game.run()
    asked = []
    while len(asked) < 8:
        if game.choice.purpose == "action":
            if asked == ["A"] and game.state.fixed_order[0] != "D":
                game.correct(Correction("", "order", "D C B A"))
            asked.append(game.choice.who)
        game.choose(game.choice.options[0])
        game.run()
    assert "".join(asked) == "ADCB" + "DCBA"


def test_a_hidden_stage_is_named_to_no_player_until_someone_reaches_it():
    chase, hare, _ = chase_of(stages=LINE)
    chase.place(hare, 1)
    complete(hare, 0)
    prompt = MODE.prompt(chase, question(chase, hare))
    assert "Vault" in repr(MODE.view(chase))
    assert all(
        word not in repr((MODE.view(chase).for_players("A"), prompt)) for word in ("Vault", "Drain")
    )
    chase.place(hare, 2)
    assert "Vault" in " ".join(MODE.view(chase).for_players("A").in_words())


def test_the_players_are_shown_no_odds_or_toughness_of_an_npc():
    chase, _, hound = chase_of()
    hound.harm = 1
    ours, theirs = MODE.view(chase).for_players("A").in_words()[1:]
    assert "61% in time" in ours
    assert "%" not in theirs
    assert "harm 1," in theirs


def test_no_title_names_the_runner_who_is_asked():
    game = new_game("fish-market", 2, "human", "human")
    game.run()
    while not game.result:
        name, prompt = game.name_of(game.choice.who), game.prompt()
        assert prompt.addressed_to(name).count(name) == 1
        game.choose(prompt.default)
        game.run()


def test_one_who_dropped_out_is_not_called_the_winner():
    lines = []
    for seed in range(20):
        game = new_game("fish-market", seed, "npc")
        game.run()
        lines += [line for line in result_lines(game.journal) if "dropped out" in line]
    assert any("on the winning side" in line for line in lines)
    assert not any("winner" in line for line in lines)


def test_nothing_on_the_players_screen_tells_an_npcs_toughness_or_a_hidden_stage():
    setup = setup_of(
        sheet={"toughness": 37, "skills": {"climbing": 16, "fighting": 16}},
        stages=LINE,
        order="listed",
    )
    game = Game(MODE, setup, 1, Seating({"A": "human", "B": "npc"}))
    game.correct(Correction("A", "open:1", "yes"))
    game.run()
    game.choose("harm")
    game.run()
    told = [beat.text for entry in game.journal.entries for beat in entry.beats]
    public = list(for_players(game.journal.entries))
    hits = [b.text for entry in public for b in entry.beats if b.text.startswith("A hits")]
    assert any(text.startswith("A hits") and "/37" in text for text in told)
    assert hits
    assert not any("37" in text for text in hits)
    assert "Vault" not in repr([(getattr(entry, "view", None), entry.beats) for entry in public])
