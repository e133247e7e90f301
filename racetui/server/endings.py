"""The reasons for which a visit ends or is refused."""

from enum import Enum


class Ending(Enum):
    """Why a visit ended or never began: a few words for the log, and a line for the visitor."""

    QUIT = ("quit", "Thanks for racing.")
    HUNG_UP = ("hung up", "")
    CRASHED = ("crashed", "Sorry, the game has crashed. The host has the details.")
    IDLE = ("idle", "You have been away a while, so we closed your visit. Come back any time.")
    WATCHED = ("watched too long", "You have watched for as long as one may without a key press.")
    CPU = ("out of CPU time", "This visit has had its share of the server. Do connect again.")
    FLOOD = ("sent too much", "Sorry, that is far more input than a game needs.")
    STOPPING = ("server stopping", "Sorry, the server is stopping.")
    BROKEN = ("could not start", "Sorry, the server cannot start a game just now.")
    REPLACED = (
        "replaced by a new login",
        "Your key has logged in again, and the new login has taken over. "
        "To be a second player on one machine, add -o PubkeyAuthentication=no.",
    )
    FULL = ("server full", "Sorry, every seat is taken. Please try again in a few minutes.")
    CROWDED = (
        "too many from this address",
        "Sorry, your address has all the seats that it may. Please close one and try again.",
    )
    SLOW = ("slow to log in", "Sorry, logging in took too long. Please try again.")
    NO_TERMINAL = ("no terminal", "The game needs a terminal. Please connect with ssh -t.")
    COMMAND = (
        "asked for a command",
        "This server only plays racetui. Please connect with ssh -t and no command.",
    )

    def __init__(self, reason: str, farewell: str) -> None:
        self.reason = reason
        self.farewell = farewell
