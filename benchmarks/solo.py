"""How long a quick race is for someone who always presses Enter: `python benchmarks/solo.py`."""

from statistics import mean, median, quantiles

from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.saves.open_game import start
from racetui.ui.boards.board import board_for
from racetui.ui.screens.play.playback import Playback

RACES = 300
LONG_ENOUGH = 3600


def race(ready, seed):
    """The keys that it took, its seconds of animation at normal speed, and whether it was won."""
    opened = start(ready, seed)
    game, keys = opened.game, 0
    playback = Playback(game.journal, board_for(opened.info, game.setup), game.mode.turn_word)
    playback.people = ("A",)
    game.run()
    while not game.result:
        game.choose(game.prompt().default)
        keys += 1
        game.run()
    return keys, LONG_ENOUGH - playback.advance(LONG_ENOUGH), game.result.standings[0].who == "A"


def main():
    ready = prepare(Library(), Request())
    keys, seconds, wins = zip(*(race(ready, seed) for seed in range(RACES)), strict=True)
    print(f"Keys: median {median(keys):.0f}, p95 {quantiles(keys, n=20)[-1]:.0f}, most {max(keys)}")
    print(f"Animation: median {median(seconds):.0f} s, most {max(seconds):.0f} s")
    print(f"Won {mean(wins):.0%} of {RACES}")


if __name__ == "__main__":
    main()
