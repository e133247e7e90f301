"""The web front end: a page with a terminal in it, and a WebSocket that carries one visit.

It needs the extra `racetui[web]`, except for this module and `site`.
"""

from importlib.util import find_spec


def is_installed() -> bool:
    return find_spec("aiohttp") is not None
