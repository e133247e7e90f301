"""What all connections share: the limits, the seats and who is in them."""

from __future__ import annotations

import logging
from collections import Counter
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address
from itertools import count
from typing import TYPE_CHECKING

from racetui.server.limits import PER_ADDRESS, Ending, Limits
from racetui.server.spawner import Spawner
from racetui.server.visitor_storage import VisitorStorage

if TYPE_CHECKING:
    from racetui.server.ssh.connection import Connection
    from racetui.server.ssh.session import SshSession

log = logging.getLogger("racetui.serve")

WAITING_ROOM = 20
"""Connections allowed beyond the seats, so that people can log in to hear that there is none."""


class ConnectionQuota:
    """A count of who is here, with a limit on all and a limit on each address."""

    def __init__(self, limits: Limits, spare: int = 0) -> None:
        self._limits = limits
        self._spare = spare
        self._taken: Counter[str] = Counter()

    def take(self, address: str) -> Ending | None:
        """Takes a place, or says why there is none."""
        origin, is_local = _origin(address)
        allowed = self._limits.per_address or (self._limits.visitors if is_local else PER_ADDRESS)
        if self._taken.total() >= self._limits.visitors + 5 * self._spare:
            return Ending.FULL
        if self._taken[origin] >= allowed + self._spare:
            return Ending.CROWDED
        self._taken[origin] += 1
        return None

    def give_up(self, address: str) -> None:
        self._taken -= Counter([_origin(address)[0]])


def _origin(address: str) -> tuple[str, bool]:
    """What counts as one address, and whether it is this machine. IPv6 gives each home a /64."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.ipv4_mapped is None:
            return ip.packed[:8].hex(), ip.is_loopback
        ip = ip.ipv4_mapped
    return str(ip), ip.is_loopback


@dataclass
class ServerState:
    limits: Limits
    spawner: Spawner
    folders: VisitorStorage
    doors: list[Connection] = field(default_factory=list)
    visits: list[SshSession] = field(default_factory=list)
    numbers: count[int] = field(default_factory=lambda: count(1))

    def __post_init__(self) -> None:
        self.seats = ConnectionQuota(self.limits)
        self.connections = ConnectionQuota(self.limits, WAITING_ROOM)
