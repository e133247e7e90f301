"""Every limit that the server sets. `Limits` holds those that a host can change with a flag."""

from dataclasses import dataclass

MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits that `racetui serve` has flags for."""

    visitors: int = 50
    per_address: int | None = None
    """Visitors from one address. If None, `PER_ADDRESS`, and any number from this machine."""
    login_seconds: int = 60
    idle_seconds: int = 600
    input_bytes_per_second: int = 2000
    cpu_seconds: int = 600
    visit_megabytes: int = 16
    kept_megabytes: int = 200


# Connections

PER_ADDRESS = 5

SPARE_CONNECTIONS = 100
"""Connections allowed beyond the visitors, so that people can log in to hear that it is full."""

SPARE_CONNECTIONS_PER_ADDRESS = 20

GOODBYE_SECONDS = 2.0
"""How long a client has to read its goodbye and hang up."""

KEEPALIVE_SECONDS = 30
"""How often a silent client is sent a packet, so that routers keep its connection open."""

LOGGED_REFUSALS = 5
"""How many of one connection's refused requests are logged."""

# What a client sends

BURST_SECONDS = 2
"""So many seconds' allowance of input may arrive at once."""

FLOOD_OVER_SECONDS = 0.5
"""A flood is over after this much quiet. Any sooner, and its tail would be taken for keys."""

LARGEST_FLOOD = 20 * MEGABYTE
"""A visit ends when this many bytes of its input have been dropped."""

LARGEST_ENVIRONMENT = 100_000
"""Bytes of environment variables."""

LARGEST_TERMINAL = (300, 100)

# A worker

CPU_GRACE_SECONDS = 5
"""The CPU time that a worker has to say that it is over its limit, before it is killed."""

LONGEST_WORKER_LOG = 20_000
"""Bytes of one worker's standard error that reach the server log."""

MOST_FRAMES = 20.0
FEWEST_FRAMES = 1.0

ANIMATION_SHARE = 0.3
"""How much of the machine all animation together may take. The rest is for answering keys."""

ANIMATION_BYTES_PER_CELL = 22
"""What animation may send each second: 42 kB at 80×24."""

KEPT_GAMES = 10
"""How many of a key's latest unfinished games are kept, and how many finished ones."""
