"""The web front end: a page with a terminal in it, and a WebSocket that carries one visit.

It needs the extra `racetui[web]`, except for this module and `site`.
"""

from importlib.util import find_spec


def is_installed() -> bool:
    return all(find_spec(name) for name in ("aiohttp", "textual_serve"))
