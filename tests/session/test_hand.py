"""Choosing a card, its lane or gun, and its dice."""

from racetui.session.hand import Hand
from tests.session.hands import plan_prompt


def options(hand):
    return [offer.option for offer in hand.offers]


def test_the_hand_has_a_card_for_each_unfolded_move_all_at_one_stake():
    hand = Hand(plan_prompt())
    assert options(hand) == ["Hold 0", "Pass Inside 2", "Wide 2", "Fire Twin 50s 2", "Slingshot 2"]
    for _ in range(9):
        hand.change_stake(1)
    assert options(hand) == ["Hold 0", "Pass Inside 6", "Wide 6", "Fire Twin 50s 6", "Slingshot 6"]


def test_a_card_keeps_the_gun_that_was_chosen_for_it():
    hand = Hand(plan_prompt())
    hand.move(-2)
    hand.change_variant(1)
    hand.move(1)
    hand.move(-1)
    assert hand.offer.option == "Fire Rockets 2"


def test_every_legal_move_can_be_reached_once_the_hand_is_unfolded():
    prompt = plan_prompt()
    hand, reached = Hand(prompt), set()
    hand.unfold()
    for stake in hand.stakes:
        hand.stake = stake
        reached.update(options(hand))
    assert reached == {offer.option for offer in prompt.offers}


def test_a_folded_move_that_is_pointed_at_takes_the_last_place_in_the_hand():
    hand = Hand(plan_prompt())
    hand.point_at("Bash 4")
    assert options(hand) == ["Hold 0", "Pass Inside 4", "Wide 4", "Fire Twin 50s 4", "Bash 4"]
    assert hand.offer.option == "Bash 4"
