import pytest

from racetui.engine.review import BadRoll, Review, Setback
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from tests.support import SHIPPED


def played(seed, pick):
    """A finished race under the basic rules."""
    game = start(prepare(SHIPPED, Request(laps=1, edition=1)), seed).game
    game.run()
    while not game.result:
        game.choose(pick(game))
        game.run()
    return game


def spendthrift(game):
    """Saves at the start, and then spends every Bonus Die on the first roll that it can."""
    if game.choice.purpose == "bonus":
        return game.choice.options[-1] if game.turn else 0
    return game.prompt().default


def test_a_blunder_over_dice_names_the_roll_that_they_were_for_and_the_rival():
    game = played(1, spendthrift)
    blunders = [each for each in Review(game, "A").blunders() if each and "Dice" in each.played]
    rivals = [game.name_of(who) for who in "BCDEF"]

    against = [each.roll.split(" against ") for each in blunders if " against " in each.roll]
    assert against
    assert all(each.roll for each in blunders)
    assert all(rival in rivals and roll.endswith(" roll") for roll, rival in against)


def test_a_roll_is_named_only_if_an_average_one_would_have_helped():
    game = played(1, lambda game: game.prompt().default)
    review, entries = Review(game, "A"), list(game.journal.entries)
    chances = list(review.chances())

    def named_in(turn):
        after = chances[turn]
        setback = review.setback([after + 0.5] * turn + [after] * (len(chances) - turn))
        assert (setback.turn, setback.cost) == (turn, pytest.approx(0.5))
        return setback.roll and (setback.roll.name, setback.roll.luck)

    assert named_in(1) == ("Your Passing roll against Deacon", -2)
    assert named_in(2) == ("Tin Saint's Passing roll", 1.5)
    assert named_in(3) is None, "its four unlucky rolls changed nothing"
    assert game.journal.entries == entries
    assert review.setback([0.5] * len(chances)) is None


def test_a_setback_gives_the_turn_its_figure_and_the_roll_its_own():
    setback = Setback(9, 0.85, 0.06, BadRoll("Wasp's Bash roll", 2.5, 0.4))
    assert setback.in_words("Turn") == (
        "Turn 9 in all, 85% to 6%. Wasp's Bash roll was 2.5 successes over average; "
        "an average roll leaves you 40%."
    )
