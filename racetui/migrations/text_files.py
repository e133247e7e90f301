"""A player's TOML files, which could be in Windows-1252 until version 2 of their folder."""

FOLDER_VERSION = 2

PATTERNS = ("*.toml", "*/*.toml", "deleted/*/*.toml")
"""Where in a player's folder such files can be."""


def as_utf_8(data: bytes) -> bytes | None:
    """A Windows-1252 file in UTF-8. None for any other, such as UTF-8 with a stray byte in it."""
    if data.isascii() or b"\0" in data or not data.decode(errors="ignore").isascii():
        return None
    try:
        return data.decode("cp1252").encode()
    except UnicodeDecodeError:
        return None
