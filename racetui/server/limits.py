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
    rooms: int = 50
    spectators: int = 20
    """Spectators in one room."""
    watch_seconds: int = 3600
    """What `idle_seconds` is for a spectator, who has no need to press keys."""
    stored_races: int | None = None
    """If set, the oldest finished races are deleted to keep no more than this."""


# Connections

PER_ADDRESS = 5

SPARE_CONNECTIONS = 100
"""Connections allowed beyond the visitors, so that people can log in to hear that it is full."""

SPARE_CONNECTIONS_PER_ADDRESS = 20

GOODBYE_SECONDS = 2.0
"""How long a client has to read its goodbye and hang up."""

KEEPALIVE_SECONDS = 10
"""How often a silent client is sent a packet that it must answer."""

AWAY_SECONDS = 3 * KEEPALIVE_SECONDS
"""A client that has answered nothing for so long is away, until it is heard from again."""

UNSENT_OUTPUT = 65_536
"""A worker is paused while so many bytes of its output are waiting for its client."""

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

LONGEST_USER_NAME = 100
"""The characters of a user name that are looked at."""

LARGEST_TERMINAL = (300, 100)

# A worker

CPU_GRACE_SECONDS = 5
"""The CPU time that a worker has to say that it is over its limit, before it is killed."""

LONGEST_WORKER_LOG = 20_000
"""Bytes of one worker's standard error that reach the server log."""

MOST_FRAMES = 20.0
FEWEST_FRAMES = 1.0

SCENERY_FRAMES = 5.0
"""With fewer frames a second than this, the scenery of a shared race stands still."""

ANIMATION_SHARE = 0.45
"""How much of the machine all animation together may take. The rest is for answering keys."""

ANIMATION_BYTES_PER_CELL = 22
"""What animation may send each second: 42 kB at 80×24."""

# The disk

LEAST_FREE_DISK = 20 * MEGABYTE
"""With less than this free, the server is full. What is left is for games under way."""

MEASURE_SECONDS = 10
"""How often the server adds up what it keeps."""

DATABASE_SECONDS = 5
"""How long a start, a stop or a host's command waits for a locked database."""

# Rooms

ROOM_PLAYERS = 6
LONGEST_ROOM_NAME = 20
LONGEST_NICKNAME = 12
"""In terminal columns."""

REMEMBERED_SCORES = 30
"""How many people a room keeps a score for, counting those who have left."""

EMPTY_ROOM_SECONDS = 1800
"""How long a room with nobody in it keeps its scores."""

START_WITHOUT_SECONDS = 30
"""How long two people who are ready must wait before they may start without the others."""

TAUNT_SECONDS = 3
"""The least time between one person's taunts."""

# The clock in a shared race

CLOCKS = (10, 15, 20, 30, 60)
"""The seconds for each answer that a room's host may choose from."""

USUAL_CLOCK = 15
DAILY_CLOCK = 60

FOLLOW_UP_SHARE = 0.5
"""The share of the clock for a short question that follows a plan in the same turn."""

RACE_CLOCKS = 24
"""A car game's time budget, in clocks: six minutes at the usual setting."""

SCHEDULED_CLOCKS, SPARE_CLOCKS = 20, 2
"""The clocks that the turns share, and those kept for the end. The start has the rest."""

LEAST_SHARE = 1 / 3
"""The share of the clock that a plan has, however late the race is running."""

SHORTEST_CLOCK = 4
"""The seconds that any question has, however late the race is running."""

FIRST_QUESTION_SECONDS = 15
"""Added to the clock for a race's first question, for newcomers to read."""

LONGEST_ANIMATION_SECONDS = 6.0
"""The most that a clock waits for animation. Screens speed up to fit."""

MISSES_BEFORE_NPC = 2
"""How many answers in a row the clock makes before the NPC rules take a seat over."""

RETURN_SECONDS = 30
"""Added to the clock when a race carries on after a restart or a pause."""

ABANDONED_SECONDS = 600
"""How long a race waits once all its players are disconnected. Then the NPC rules finish it."""

ABANDONED_IN_DEMAND_SECONDS = 120
"""The same, if someone else is in the room, waiting for the next race."""

ABANDONED_BY_GUESTS_SECONDS = 15
"""The same, if none of its players has a key. They cannot come back once their visits end."""

# Between a worker and the rooms process

LONGEST_REQUEST = 2000
"""Bytes in one message from a worker."""

REQUESTS_PER_SECOND = 50

LONGEST_UPDATE = 32 * MEGABYTE
"""Bytes in one message to a worker. The longest is a whole race."""

UNREAD_UPDATES = MEGABYTE
"""A worker with so many bytes unread is sent no more until it has read them."""

RESTART_SECONDS = 1.0
"""How long the server waits before it restarts a rooms process that has died."""

# The leaderboard

LEADERBOARD_ROWS = 50
"""The longest table that a visitor is sent."""

# Browsers

LARGEST_MESSAGE = 65_536
"""Bytes in one WebSocket message. A larger one closes the socket."""

MESSAGES_PER_SECOND = 300
"""More than a mouse makes: it reports at most once for each frame of the display."""

RELOAD_SECONDS = 15
"""How long a visit is kept after its page has closed, in case that was a reload."""

RECONNECT_SECONDS = 120
"""How long a visit is kept after its connection has broken, as when a tablet goes to sleep."""

COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers keep a cookie. Each visit starts it again."""

IDLE_HTTP_SECONDS = 5
"""How long a connection stays open for another request, once it has had its file."""
