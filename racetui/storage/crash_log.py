"""Writing a crash's traceback to the player's crash.log."""

import platform
import traceback
from datetime import datetime

from racetui import __version__
from racetui.storage.paths import Home


def log_crash(home: Home, error: BaseException, save: str = "") -> str:
    """Appends the traceback to the player's log, and gives the message for the player."""
    trace = "".join(traceback.format_exception(error))
    log = home.root / "crash.log"
    lines = [f"racetui has crashed ({type(error).__name__}). Sorry."]
    if save:
        lines.append(f"Your game is saved in {save}; `racetui resume` carries on from there.")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            versions = f"racetui {__version__}, Python {platform.python_version()}"
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{trace}\n")
    except OSError:
        return "\n".join([*lines, trace])
    return "\n".join([*lines, f"The details are in {log}."])
