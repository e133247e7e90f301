"""Counting connections, in all and by address."""

from collections import Counter
from ipaddress import IPv6Address, ip_address

from racetui.server.endings import Ending
from racetui.server.limits import PER_ADDRESS, Limits


class ConnectionQuota:
    """A count of connections, held to the limits on visitors plus any that are `spare`."""

    def __init__(self, limits: Limits, spare: int = 0, spare_per_address: int = 0) -> None:
        self._limits = limits
        self._spare = spare
        self._spare_per_address = spare_per_address
        self._taken: Counter[str] = Counter()

    @property
    def total(self) -> int:
        return self._taken.total()

    def take(self, address: str) -> Ending | None:
        """Counts one more connection, or says why it is refused."""
        origin, is_local = _origin(address)
        usual = self._limits.visitors if is_local else PER_ADDRESS
        per_address = self._limits.per_address or usual
        if self.total >= self._limits.visitors + self._spare:
            return Ending.FULL
        if self._taken[origin] >= per_address + self._spare_per_address:
            return Ending.CROWDED
        self._taken[origin] += 1
        return None

    def release(self, address: str) -> None:
        origin, _ = _origin(address)
        self._taken -= Counter([origin])


def _origin(address: str) -> tuple[str, bool]:
    """What counts as one address, and whether it is this machine. IPv6 gives each home a /64."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.ipv4_mapped is None:
            return ip.packed[:8].hex(), ip.is_loopback
        ip = ip.ipv4_mapped
    return str(ip), ip.is_loopback
