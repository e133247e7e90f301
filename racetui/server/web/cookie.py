"""The cookie that identifies a browser, as a public key identifies an SSH client."""

import re
import secrets
from hashlib import sha256

from aiohttp import web

from racetui.server.limits import COOKIE_SECONDS

NAME = "racetui"
_BYTES = 32


def set_cookie(request: web.Request, response: web.StreamResponse, is_secure: bool) -> None:
    """Renews the browser's cookie, or gives it a new one."""
    response.set_cookie(
        NAME,
        _secret(request) or secrets.token_hex(_BYTES),
        max_age=COOKIE_SECONDS,
        httponly=True,
        secure=is_secure,
        samesite="Lax",  # With "Strict", a link from a chat would arrive as a stranger.
    )


def key_of(request: web.Request) -> str:
    """A digest of the cookie, or empty with none. The prefix keeps it apart from any SSH key's."""
    secret = _secret(request)
    return secret and sha256(f"cookie {secret}".encode()).hexdigest()


def _secret(request: web.Request) -> str:
    value = request.cookies.get(NAME, "")
    return value if re.fullmatch(f"[0-9a-f]{{{2 * _BYTES}}}", value) else ""
