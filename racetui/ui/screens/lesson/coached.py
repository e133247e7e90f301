"""A newcomer's version of a prompt, in which Enter makes the coach's move."""

from dataclasses import replace

from racetui.engine.game import Game
from racetui.engine.prompts import Prompt


def coached_prompt(game: Game) -> Prompt:
    """The open prompt with the ace's move as its default, and its reason as the first detail."""
    assert game.choice is not None
    prompt, advice = game.prompt(), game.mode.advise(game.state, game.choice)
    if advice is None:
        return prompt
    # A list of options needs the second row for what they do.
    own = prompt.details[:1] if prompt.parts or prompt.is_amount else ()
    details = (f"Coach: {advice.reason}", *own)
    return replace(prompt, default=advice.option, details=details, rule="")
