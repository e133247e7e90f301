"""What the front ends, SSH and the web, have in common."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Any, Protocol

from racetui.storage.errors import cause_of


class CannotServeError(Exception):
    """The server cannot start or go on. The message says why, and what to try."""


class FrontEnd(Protocol):
    """A listening socket that hands its visits to a `ServerState`."""

    async def listen(self) -> None:
        """Starts to listen. Raises `CannotServeError`."""

    def invitation(self) -> str:
        """What the host is told once the server is ready."""

    def check_limits(self) -> None:
        """Enforces the front end's own limits. It is called several times a second."""

    def stop_accepting(self) -> None:
        """Closes the socket, and the connections that have no visit."""

    async def wait_closed(self) -> None:
        """Waits for the last connection to close, once the visits have been ended."""


@contextmanager
def explain_listening_errors(host: str, port: int, flags: str = "--") -> Iterator[None]:
    """Turns a failure to listen into a `CannotServeError`. `flags` begins the flags' names."""
    try:
        yield
    except (socket.gaierror, UnicodeError):
        raise CannotServeError(f"{host!r} is not an address. Try {flags}host 127.0.0.1.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = f"port {port} is already in use on {host}. Try another with {flags}port."
        elif error.errno == errno.EACCES:
            why = f"port {port} needs privileges. Try one above 1023 with {flags}port."
        else:
            why = f"cannot listen on {host}, port {port}: {cause_of(error)}."
        raise CannotServeError(why) from None


def listening_on(host: str, port: int) -> dict[str, Any]:
    """The arguments that tell `create_server` where to listen. `::` takes in IPv4 as well."""
    if host == "::" and socket.has_dualstack_ipv6():
        both = socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=True)
        return {"sock": both}
    return {"host": host, "port": port}


def host_name(address: str) -> str:
    """The name to give visitors for the address that a socket listens on."""
    if ip_address(address).is_unspecified:
        return socket.gethostname()
    return "localhost" if address == "127.0.0.1" else address
