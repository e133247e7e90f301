"""Setting up games, and running pieces of the rules on scripted answers."""

import re
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from racetui.engine.events import Event
from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.engine.questions import Choice, ChoiceGroup, Reason, Roll, RollGroup
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home

ROOT = Path(__file__).parent.parent
RACETUI = str(Path(sys.executable).with_name("racetui"))
"""The installed program."""

SHIPPED = Library(Home(ROOT / "no-such-home"))


def content_examples(heading):
    """The TOML examples in one game's part of the manual's page on making content."""
    page = (ROOT / "docs/content.md").read_text("utf-8")
    part = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall("```toml\n(.*?)```", part, re.S)


@cache
def prepared(track="dust-bowl", first_seat="human", other_seats="npc", edition=1):
    """A shipped track with its own field. It may name its edition, as in "dust-bowl/2"."""
    name, _, named = track.partition("/")
    request = Request(
        name,
        first_seat=first_seat,
        other_seats=other_seats,
        edition=int(named) if named else edition,
    )
    return prepare(SHIPPED, request)


def new_game(
    track="dust-bowl", seed=1, first_seat="human", other_seats="npc", rollers="program", edition=1
):
    ready = prepared(track, first_seat, other_seats, edition)
    return Game(ready.mode, ready.setup, seed, Seating(dict(ready.seats), Rollers(rollers)))


def play_to_the_end(game: Game):
    """A person takes the first option of every choice."""
    game.run()
    while not game.result:
        game.choose(game.choice.options[0])
        game.run()


def answer_at_random(game: Game, random: Random):
    """Gives one answer as a person, then plays on until a person is needed again."""
    if game.rolls:
        game.roll(random.choice(game.rolls))
    else:
        game.choose(random.choice(game.choice.options))
    game.run()


@dataclass
class Played:
    """What a scripted piece of the rules, or of a driver, did."""

    value: object = None
    events: list = field(default_factory=list)
    rolls: list = field(default_factory=list)
    choices: list = field(default_factory=list)
    reasons: list = field(default_factory=list)

    @property
    def kinds(self):
        return [event.kind for event in self.events]


def script(steps, *answers):
    """Runs a generator on these answers, in order, and insists that it uses them all.

    A choice takes an option, but one with a single option answers itself. A roll takes its outcome,
    or a list of its faces. Rolls made together take one answer each.
    """
    played, left, steps = Played(), list(answers), iter(steps)

    def take(question):
        assert left, f"The script has no answer for {question}"
        return left.pop(0)

    def outcome(roll):
        played.rolls.append(roll)
        given = take(roll)
        if isinstance(given, list):
            assert len(given) == sum(count for count, _ in roll.pool.groups), f"{given} for {roll}"
            return roll.pool.read(given)
        assert roll.pool.allows(given), f"{roll.pool.describe()} cannot give {given!r}"
        return given

    def option(choice):
        played.choices.append(choice)
        given = take(choice) if len(choice.options) > 1 else choice.options[0]
        assert given in choice.options, f"{given!r} is not an option of {choice}"
        return given

    respond = {
        Roll: outcome,
        RollGroup: lambda roll_group: [outcome(roll) for roll in roll_group.rolls],
        Choice: option,
        ChoiceGroup: lambda group: [option(choice) for choice in group.choices],
        Event: played.events.append,
        Reason: played.reasons.append,
    }
    answer = None
    try:
        while True:
            asked = steps.send(answer)
            answer = respond.get(type(asked), lambda rest: None)(asked)
    except StopIteration as finished:
        played.value = finished.value
    assert not left, f"The script has answers left over: {left}"
    return played
