from racetui.engine.prompts import Offer, Prompt
from racetui.session.plan import PlanBuilder, chance_of_safety, is_over_the_limit
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from tests.support import SHIPPED

CALL, MANOEUVRE, DICE = range(3)


def plan_prompt(default="Hold None 0"):
    """A turn before a curve whose limit is 4, with a Feint and a Ram in hand."""
    offers = [Offer("Hold None 0", "Hold", parts=("Hold", "None", "0"), outcomes=(("stay", 1.0),))]
    for call, play in (("Wide", "None"), ("Wide", "Feint"), ("Bash", "None"), ("Bash", "Ram")):
        for dice in (0, 2, 4, 6):
            note = "over the limit of 4" if dice > 4 else ""
            label = call if play == "None" else f"{call} + {play}"
            parts = (call, play, str(dice))
            offers.append(Offer(" ".join(parts), f"{label}, {dice} dice", dice / 10, note, parts))
    return Prompt("Your plan?", offers, default, "", (), "Win", ("Call", "Manoeuvre", "Dice"))


def test_a_call_is_offered_at_its_largest_safe_stake_until_a_stake_is_chosen():
    builder = PlanBuilder(plan_prompt())
    assert builder.choose(CALL, "Wide").option == "Wide None 4"
    builder.choose(DICE, "2")
    assert builder.choose(CALL, "Bash").option == "Bash None 2"


def test_a_look_at_hold_does_not_lose_the_stake():
    builder = PlanBuilder(plan_prompt("Wide None 6"))
    builder.choose(CALL, "Hold")
    assert builder.values(DICE) == ["0"]
    assert builder.choose(CALL, "Bash").option == "Bash None 6"


def test_a_manoeuvre_brings_its_call_and_gives_the_old_one_back():
    builder = PlanBuilder(plan_prompt("Wide None 2"))
    assert builder.values(MANOEUVRE) == ["None", "Feint", "Ram"]
    assert builder.choose(MANOEUVRE, "Ram").option == "Bash Ram 2"
    assert builder.choose(DICE, "4").option == "Bash Ram 4"
    assert builder.choose(MANOEUVRE, "None").option == "Wide None 4"


def test_a_manoeuvre_that_suits_several_calls_brings_the_best_of_them():
    prompt = plan_prompt()
    prompt.offers.append(Offer("Bash Feint 0", "", 0.9, parts=("Bash", "Feint", "0")))
    builder = PlanBuilder(prompt)
    assert builder.choose(MANOEUVRE, "Feint").option == "Bash Feint 0"
    assert builder.choose(CALL, "Wide").parts[:2] == ("Wide", "Feint")


def test_losing_only_lengths_counts_as_safe():
    outcomes = (
        ("stay 1st", 0.25),
        ("lose lengths", 0.25),
        ("forced back", 0.375),
        ("wrecked", 0.125),
    )
    assert chance_of_safety(Offer("hold", "Hold", outcomes=outcomes)) == 0.5


def real_plans(track, seed):
    game = start(prepare(SHIPPED, Request(track, edition=2)), seed).game
    game.run()
    while not game.result:
        if (prompt := game.prompt()).parts:
            yield game.view, prompt
        game.choose(prompt.default)
        game.run()


def test_every_real_plan_can_be_built_and_is_over_the_limit_when_the_next_curve_says_so():
    over = 0
    for view, prompt in real_plans("corkscrew", 1):
        limit = view.ahead and view.ahead.limit
        for offer in prompt.offers:
            builder = PlanBuilder(prompt)
            for row, value in enumerate(offer.parts):
                builder.choose(row, value)
            assert builder.offer is offer
            assert is_over_the_limit(offer) == (
                limit is not None and int(offer.parts[DICE]) > limit
            )
            over += is_over_the_limit(offer)
    assert over
