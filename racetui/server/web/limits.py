"""The limits that only browsers meet. All the server's other limits hold for them too."""

LARGEST_MESSAGE = 65_536
"""Bytes in one WebSocket message. A larger one closes the socket."""

MESSAGES_PER_SECOND = 300
"""More than a mouse makes: it reports at most once for each frame of the display."""

UNSENT_OUTPUT = 65_536
"""A worker is paused while so many bytes of its output are waiting for the browser."""

RELOAD_SECONDS = 15
"""How long a visit is kept after its page has closed, in case that was a reload."""

RECONNECT_SECONDS = 120
"""How long a visit is kept after its connection has broken, as when a tablet goes to sleep."""

COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers keep a cookie. Each visit starts it again."""

IDLE_HTTP_SECONDS = 5
"""How long a connection stays open for another request, once it has had its file."""
