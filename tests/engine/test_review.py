from racetui.engine.journal import Rolled
from racetui.engine.review import Review
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import start
from tests.support import SHIPPED


def played(seed, pick):
    """A finished race of edition 1, whose games never change."""
    game = start(prepare(SHIPPED, Request(laps=1)), seed).game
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


def test_the_worst_roll_is_a_bad_one_from_the_turn_of_the_greatest_fall():
    game = played(1, lambda game: game.prompt().default)
    own = {
        (game.fork_at(index).turn, f"{entry.summary} from"): entry.luck
        for index, entry in enumerate(game.journal.entries)
        if isinstance(entry, Rolled) and entry.who == "A" and entry.luck <= -1
    }
    turn = max(turn for turn, _ in own)
    chances = [0.75] * turn + [0.25] * (5 - turn)

    worst = Review(game, "A").worst_roll(chances, [])
    assert (worst.turn, worst.cost) == (turn, 0.5)
    assert Review(game, "A").worst_roll([0.5] * 5, []) is None
