"""The `npc` driver. Each question finds its own facts, and puts them to `npc_rules.py`."""

from racetui.engine.questions import Choice, Option, Thinking
from racetui.games.car.questions.question import question_of
from racetui.games.car.state import Race


def drive(race: Race, choice: Choice) -> Thinking[Option]:
    return question_of(choice).as_npc()
