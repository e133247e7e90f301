import re

from textual.geometry import Region

from racetui.engine.journal import Chosen
from racetui.engine.prompts import percent
from racetui.games.car.edition2.text.prompts import prompt as prompt_for
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play.plan_view import PlanView
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.theme.palette import Palette
from tests.games.car.edition2.situations import circuit, planning
from tests.games.car.situations import car
from tests.session.test_plan import plan_prompt, real_plans
from tests.support import SHIPPED
from tests.ui.support import running, screen_text, until


def painted(view, width=76):
    canvas = Canvas(width + 4, view.rows_needed(width, 4), Palette())
    view.paint(canvas, Region(2, 0, width, canvas.height))
    return canvas.lines()


def second_edition():
    return PlayScreen(start(prepare(SHIPPED, Request(edition=2)), 3))


def test_each_row_has_its_own_keys_and_only_enter_or_a_second_click_plays():
    view = PlanView(plan_prompt())
    view.move("right")
    assert [view.typed("m"), view.typed("2")] == [None, None]
    assert view.option == "Wide Feint 2"
    view.move("up")
    assert view.option == "Wide Feint 4"

    lines = painted(view)
    place = lines[3].index("+6! 60%"), 3
    assert view.clicked(*place) is None
    painted(view)
    assert view.clicked(*place) == "Wide Feint 6"


def test_the_other_calls_odds_follow_the_stake():
    view = PlanView(plan_prompt("Wide None 2"))
    assert "Bash 20%" in painted(view)[1]
    view.typed("4")
    assert "Bash 40%" in painted(view)[1]


def test_at_80_columns_every_chosen_value_and_every_harm_of_a_real_plan_is_in_sight():
    harms = 0
    for _, prompt in real_plans("dust-bowl", 2):
        view = PlanView(prompt)
        for offer in prompt.offers[::5]:
            view.point_at(offer.option)
            _, call, manoeuvre, dice, outcomes, _ = painted(view)
            assert offer.parts[0].split()[0].strip(",") in call or offer.parts[0][6:] in call
            assert offer.parts[1] in manoeuvre
            assert f"+{offer.parts[2]}" in dice
            for outcome, chance in offer.outcomes:
                if outcome in ("forced back", "damaged", "wrecked"):
                    assert f"{percent(chance)} {outcome}" in outcomes
                    harms += 1
    assert harms


def test_on_one_row_a_hold_names_its_attackers_and_an_attack_its_target():
    race = circuit(car(lane=1), car(), car(size=1))
    view = PlanView(prompt_for(*planning(race, "B", A="push", C="pass+feint")))
    view.point_at("hold")
    assert "Coming at you: C (Pass + Feint" in painted(view)[0]
    view.point_at("outside")
    assert "Your target is A" in painted(view)[0]


def test_a_leader_under_attack_sees_how_safe_each_of_five_manoeuvres_is():
    race = circuit(car("nitro", "supercharger", "oil-sprayer"), car())
    view = PlanView(prompt_for(*planning(race, "A", B="pass")))
    view.point_at("push")
    row = painted(view, width=84)[2]
    assert re.findall(r"(None|Breakaway|Block|Nitro|Sprayer) >?\d+%", row)[4:]
    assert view.chance_of == ""


async def test_a_hint_highlights_the_aces_plan_and_enter_plays_it():
    async with running(second_edition) as pilot:
        await until(pilot, "Your plan?")
        game = pilot.app.screen.game
        advice = game.mode.advise(game.state, game.choice)
        asked = len(game.journal.entries)
        await pilot.press("h")
        assert advice.reason in screen_text(pilot.app)
        assert percent(advice.chances[advice.option]) in screen_text(pilot.app)
        await pilot.press("enter")
        played = game.journal.entries[asked]
        assert isinstance(played, Chosen)
        assert played.option == advice.option
