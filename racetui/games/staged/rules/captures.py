"""What comes of being caught: at a table, it may be fought out."""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.events import EventKind
from racetui.games.staged.rules.moves import Act, Move, ask
from racetui.games.staged.state import Chase, Runner, Status


def fights_free(chase: Chase, captor: Runner, captive: Runner) -> Steps[bool]:
    """S9: asks a referee how the scene ends. True if the captive is back in the chase."""
    if not chase.setup.track.referee:
        return False
    endings = [Move(act, captor.who) for act in (Act.TAKE_OUT, Act.PUT_BACK, Act.TURN_TABLES)]
    ending = yield from ask(captive, ChoiceKind.FIGHT, endings)
    if ending.act is Act.TAKE_OUT:
        return False
    chase.unlock(captive)
    captive.moved = captor.moved = True
    if ending.act is Act.TURN_TABLES:
        chase.retire(captor, Status.DOWN)
    yield Event(EventKind.FOUGHT_OFF, "S9", captive.who, captor.who, detail=ending.act.value)
    return True
