"""One SSH session channel, which carries one visit."""

from contextlib import suppress
from typing import Protocol

import asyncssh

from racetui.server.endings import Ending
from racetui.server.limits import LARGEST_ENVIRONMENT, LONGEST_USER_NAME
from racetui.server.log import log
from racetui.server.start_message import Entrance
from racetui.server.state import ServerState
from racetui.server.terminal import Terminal
from racetui.server.visit import Visit, Visitor


class SessionOwner(Protocol):
    """What a session needs of the connection that it belongs to."""

    address: str
    key: str
    invitation: str

    def login_done(self) -> None: ...

    def refuse(self, what: str) -> bool: ...

    def close_soon(self) -> None: ...


class SshSession(asyncssh.SSHServerSession[bytes]):
    """Turns a channel's requests and data into calls on a `Visit`, and is that visit's `Client`."""

    def __init__(self, state: ServerState, connection: SessionOwner) -> None:
        self._state = state
        self._connection = connection
        self._visit: Visit | None = None
        self._is_window_full = self._is_backed_up = False

    def hear(self) -> None:
        if self._visit:
            self._visit.hear()

    def back_up(self, is_backed_up: bool) -> None:
        """Notes whether the TCP connection has more output waiting than it should hold."""
        self._is_backed_up = is_backed_up
        self._control_flow()

    def _control_flow(self) -> None:
        if self._visit and (self._is_window_full or self._is_backed_up):
            self._visit.pause()
        elif self._visit:
            self._visit.resume()

    def check_environment(self) -> None:
        """Ends the visit of a client that goes on sending variables, which asyncssh would keep."""
        if self._visit:
            environment = self._channel.get_environment_bytes()
            size = sum(len(name) + len(value) for name, value in environment.items())
            if size > LARGEST_ENVIRONMENT:
                self._visit.end(Ending.FLOOD)

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepts a command without running it, so that the client stays to read the refusal."""
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return self._connection.refuse("a subsystem")

    def session_started(self) -> None:
        channel, connection = self._channel, self._connection
        connection.login_done()
        term = channel.get_terminal_type()
        if channel.get_command() is not None:
            self._refuse(Ending.COMMAND)
        elif term is None:
            self._refuse(Ending.NO_TERMINAL)
        elif self._visit is None:
            user = channel.get_extra_info("username")
            terminal = Terminal.of(term, user, channel.get_environment_bytes())
            entrance = _entrance(user, connection.invitation)
            # A spectator has no files and no seat, so watching does not end their key's own visit.
            key = "" if entrance.is_watching else connection.key
            visitor = Visitor(connection.address, key, terminal, entrance)
            self._visit = Visit(visitor, self, self._state.limits)
            self._visit.resize(*channel.get_terminal_size()[:2])
            self._state.admit(self._visit)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._visit:
            self._visit.type(data)

    def eof_received(self) -> bool:
        """Keeps the channel open: a client with nothing more to type may still watch."""
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._visit:
            self._visit.resize(width, height)

    def pause_writing(self) -> None:
        self._is_window_full = True
        self._control_flow()

    def resume_writing(self) -> None:
        self._is_window_full = False
        self._control_flow()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._visit:
            self._visit.end(Ending.HUNG_UP)
        self._connection.close_soon()

    # What the visit sends

    def show(self, output: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(output)

    def say_goodbye(self, ending: Ending, lines: list[str]) -> None:
        has_terminal = self._channel.get_terminal_type() is not None
        write = self._channel.write if has_terminal else self._channel.write_stderr
        with suppress(BrokenPipeError):
            write("".join(f"{line}\r\n" for line in lines).encode())
        self._channel.exit(0 if ending is Ending.QUIT else 1)
        self._connection.close_soon()

    def _refuse(self, why: Ending) -> None:
        log.info("%s refused: %s", self._connection.address, why.reason)
        self.say_goodbye(why, [why.farewell])


def _entrance(user: str, invitation: str) -> Entrance:
    """Where a user name asks to go: `race-NAME` joins a room, and `watch-NAME` watches it."""
    verb, hyphen, room = user[:LONGEST_USER_NAME].partition("-")
    if hyphen and verb.lower() in ("race", "watch"):
        return Entrance(invitation, room, is_watching=verb.lower() == "watch")
    return Entrance(invitation)
