"""Where the server keeps its files."""

from pathlib import Path

from racetui.storage.paths import Home


def server_folder(home: Home) -> Path:
    return home.root / "ssh"


def database_path(folder: Path) -> Path:
    return folder / "server.sqlite"


def kept_folder(folder: Path) -> Path:
    """Where visitors' homes are, each named by the digest of its key."""
    return folder / "kept"


def races_folder(folder: Path) -> Path:
    """Where the saves of shared races are, each named by its game's id."""
    return folder / "races"
