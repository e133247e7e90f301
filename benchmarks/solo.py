"""How long a quick race takes one person: `python benchmarks/solo.py`.

Each race is played twice: by someone who always presses Enter, and by someone who steers every
plan to the ace's with the fewest keys. Minutes are the animation at normal speed, plus an assumed
time to think at each question.
"""

from statistics import mean, median, quantiles

from racetui.session.hand import Hand
from racetui.storage.saves.open_game import start
from racetui.ui.boards.board import board_for
from racetui.ui.screens.play.playback import Playback
from racetui.ui.screens.quick_race import STYLES, Draw

RACES = 120
SECONDS_TO_THINK = 10
LONG_ENOUGH = 3600


def keys_to(prompt, option):
    """The keys that answer a prompt with this option: card, Tabs, dice and Enter."""
    if not prompt.parts:
        return 1
    hand = Hand(prompt)
    move, variant, _ = next(each.parts for each in prompt.offers if each.option == option)
    moves = [offer.parts[0] for offer in hand.offers]
    if move in moves:
        keys, hand.cursor = moves.index(move) != hand.cursor, moves.index(move)
        keys += hand.variants.index(variant) - hand.variants.index(hand.offer.parts[1])
    else:
        keys = 2
    stake = hand.stake
    hand.point_at(option)
    return keys + abs(hand.stakes.index(hand.stake) - hand.stakes.index(stake)) + 1


def race(seed, is_ace):
    """Its questions, its keys, its seconds of animation, and whether it was won."""
    opened = start(Draw.at_random(seed=seed).race(seed % len(STYLES)), seed)
    game, questions, keys = opened.game, 0, 0
    playback = Playback(game.journal, board_for(opened.info, game.setup), game.mode.turn_word)
    playback.people = ("A",)
    game.run()
    while not game.result:
        prompt = game.prompt()
        advice = is_ace and game.mode.advise(game.state, game.choice)
        option = advice.option if advice else prompt.default
        questions, keys = questions + 1, keys + keys_to(prompt, option)
        game.choose(option)
        game.run()
    seconds = LONG_ENOUGH - playback.advance(LONG_ENOUGH)
    return questions, keys, seconds, game.result.standings[0].who == "A"


def spread(name, values, digits=0):
    middle, high = median(values), quantiles(values, n=20)[-1]
    print(f"  {name}: median {middle:.{digits}f}, p95 {high:.{digits}f}")


def main():
    for player, is_ace in (("Always Enter", False), ("The ace's moves", True)):
        questions, keys, seconds, wins = zip(*(race(n, is_ace) for n in range(RACES)), strict=True)
        print(f"{player}: won {mean(wins):.0%} of {RACES}")
        spread("Questions", questions)
        spread("Keys", keys)
        spread("Seconds of animation", seconds)
        minutes = [(s + q * SECONDS_TO_THINK) / 60 for q, s in zip(questions, seconds, strict=True)]
        spread(f"Minutes, at {SECONDS_TO_THINK} s a question", minutes, digits=1)


if __name__ == "__main__":
    main()
