from contextlib import suppress
from random import Random

import pytest
from rich.cells import cell_len

from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.engine.questions import Choice
from racetui.games.staged.rules.exchanges import Fate, end_exchange, fates
from racetui.games.staged.state import Status
from racetui.text.prompts import typed_option
from tests.games.staged.situations import MODE, chase_of, complete, lock, question, setup_of, turn
from tests.support import answer_at_random, prepared


def offers(chase, runner, *answers):
    prompt = MODE.prompt(chase, question(chase, runner, *answers))
    return {offer.option: offer for offer in prompt.offers}


def test_an_exit_shows_the_chance_of_the_check_and_of_making_it_in_time():
    chase, hare, _ = chase_of()

    shown = offers(chase, hare)

    assert (shown["run:1"].chance, shown["run:2"].chance) == (135 / 216, 181 / 216)
    assert shown["run:1"].note == "Climbing 11; to Roof"
    in_time = [round(dict(shown[each].outcomes)["Out in time"], 4) for each in ("run:1", "run:2")]
    assert in_time == [0.1225, 0.6120]


def test_the_chance_in_time_counts_only_the_checks_that_are_left():
    chase, hare, _ = chase_of()
    chase.round, hare.totals = 5, [0, 9]
    assert MODE.view(chase).runners["A"].chances == (0, 0.5)

    turn(chase, hare, "run:2", 13)

    assert MODE.view(chase).runners["A"].chances == (0, 0)


def test_the_odds_of_an_attack_count_the_screen_that_an_npc_would_make():
    chase, hare, hound = chase_of(sheet={"skills": {"fighting": 16}, "toughness": 20})
    complete(hound, 1)
    # Even scores tie in 4,332 of 46,656 throws. A 17 also beats an 18, but is a failure: 3 more.
    screened = ((46656 - 4332) / 2 - 3) / 46656

    assert offers(chase, hound)["lock"].chance == pytest.approx(screened)
    assert offers(chase, hound)["harm"].chance == 212 / 216
    assert offers(chase, hound, "lock")["screen"].chance == pytest.approx(1 - screened)
    hare.owes_check = True
    assert offers(chase, hound)["lock"].chance == 212 / 216


def test_leaving_names_the_skill_for_going_on_and_not_for_coming_back():
    stages = [
        {"name": "Yard", "exits": ["Roof"]},
        {"name": "Roof", "skill": "climbing", "exits": [{"name": "Kite", "safe": True}]},
    ]
    chase, hare, _ = chase_of(stages=stages)
    complete(hare, 0)

    assert offers(chase, hare)["leave:1"].note == "Then: Climbing 11 at best"


@pytest.mark.parametrize(("total", "note"), [(0, "Lane stays at 0 of 12"), (5, "Lane 5→2 of 12")])
def test_a_setback_says_when_it_would_change_nothing(total, note):
    chase, hare, _ = chase_of()
    hare.totals = [0, total]

    assert offers(chase, hare, "run:2", 16)["lower"].note == note


@pytest.mark.parametrize(("pursuers", "asked"), [(1, "the exit"), (2, "whom")])
def test_an_option_of_several_moves_says_what_is_asked_next(pursuers, asked):
    chase, hare, *hounds = chase_of(1, pursuers)
    for hound in hounds:
        hound.totals = [3, 4]

    assert offers(chase, hare)["hinder"].note == f"You pick {asked} next"


def test_running_on_is_a_key_of_each_exit_and_not_another_line():
    chase, hare, _ = chase_of()
    prompt = MODE.prompt(chase, question(chase, hare))

    assert [(each.option, each.repeat) for each in prompt.offers] == [
        ("run:1", "run-on:1"),
        ("run:2", "run-on:2"),
    ]
    assert typed_option(prompt, "r2") == typed_option(prompt, "R 2") == "run-on:2"


def awkward_setup():
    long = "{0} [b]非常に長い名前の場所 " * 3
    exits = [{"to": long, "name": f"{n} {long}"[:60], "skill": long} for n in range(6)]
    setup = setup_of(3, 3, {"skills": {long: 15}}, stages=[{"name": long, "exits": exits}])
    named = [each.model_copy(update={"name": each.who + long}) for each in setup.entrants]
    return type(setup)(track=setup.track, entrants=named, rules=setup.rules)


@pytest.mark.parametrize("setup", [awkward_setup, lambda: prepared("last-bridge").setup])
def test_every_prompt_fits_the_screen(setup):
    setup = setup()
    game = Game(MODE, setup, 1, Seating({e.who: "human" for e in setup.entrants}, Rollers.PROGRAM))
    game.run()
    random = Random(1)
    while not game.result:
        prompt = game.prompt()
        assert cell_len(prompt.title) <= 60
        assert len(prompt.details) <= 2
        assert all(cell_len(line) <= 76 for line in prompt.details)
        assert all(cell_len(o.label) <= 28 and cell_len(o.note) <= 44 for o in prompt.offers)
        answer_at_random(game, random)


def test_three_who_stall_beside_two_guards_are_all_told_that_they_can_be_caught():
    chase, *runners = chase_of(3, 2)

    told = [MODE.prompt(chase, question(chase, each)).details[0] for each in runners[:3]]

    assert all(line.startswith("5 checks left to get out, or you can be caught.") for line in told)


def test_in_a_countdowns_last_exchange_leaving_the_stage_is_not_said_to_be_enough():
    chase, hare, _ = chase_of(countdown={"goal": "Dock", "exchanges": 1})

    told = MODE.prompt(chase, question(chase, hare)).details[0]

    assert told.startswith("5 checks left to reach safety, or you are lost.")


@pytest.mark.parametrize("pursuit", ["standard", "long"])
def test_whoever_is_promised_an_escape_gets_it_and_nobody_is_caught_unwarned(pursuit):
    random = Random(1)
    for _ in range(200):
        chase, *runners = chase_of(3, 2, pursuit=pursuit)
        for runner in runners:
            chase.place(runner, random.choice([0, 0, 1, 3]))
            runner.moved = random.random() < 0.5
        if runners[3].stage == runners[0].stage:
            lock(runners[3], runners[0])
        foreseen, steps, answer = fates(chase), end_exchange(chase), None
        with suppress(StopIteration):
            while True:
                asked = steps.send(answer)
                answer = random.choice(asked.options) if isinstance(asked, Choice) else None
        for runner in runners[:3]:
            assert foreseen[runner.who] is not Fate.ESCAPES or runner.status is Status.ESCAPED
            assert foreseen[runner.who] is Fate.CAUGHT or runner.status is not Status.CAUGHT
