"""What each kind of environment looks like. They are all dusk or night, so runners stand out."""

from dataclasses import dataclass
from enum import Enum, auto

from racetui.games.three_roll.schema.scenario import Landscape
from racetui.ui.boards.three_roll.pixels import Drawing, drawing
from racetui.ui.theme.palette import Colour


class Skyline(Enum):
    """The outline of what stands on the horizon."""

    TOWN = auto()
    HILLS = auto()
    CLIFFS = auto()
    TREES = auto()
    WALL = auto()


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The colours and shapes of one kind of environment.

    `sky` runs from the top to the horizon. In `props`, `#`, `+` and `*` are the three `paints`.

    `line_art` is the whole of it for terminals with no colour to spare.
    """

    sky: tuple[Colour, Colour]
    skyline: Skyline
    distance: Colour
    ground: tuple[Colour, Colour]
    paints: tuple[Colour, Colour, Colour]
    props: tuple[Drawing, ...]
    line_art: tuple[str, str]
    has_moon: bool = True


LAMPLIGHT = "#ffcf6b"

_LAMP = drawing("""
    ###
    .*.
    .#.
    .#.
    .#.
    .#.
    .#.
    .#.
""")
_HOUSE = drawing("""
    ...####...
    .########.
    ##########
    .++++++++.
    .+*++++*+.
    .++++++++.
    .+++##+*+.
    .+++##+++.
""")
_STALL = drawing("""
    .+#+#+#+#.
    +#+#+#+#+#
    .#..*...#.
    .#......#.
    .########.
    .########.
""")
_LANTERNS = drawing("""
    ##.......##
    #.#######.#
    #.*..*..*.#
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
""")
_CHIMNEY = drawing("""
    +.+
    +.+
    ###
    ###
    ###
    ###
""")
_DORMER = drawing("""
    ...+...
    ..+++..
    .+++++.
    +#####+
    .#*#*#.
    .#####.
""")
_PROP = drawing("""
    ###########
    .#+..*..+#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
    .#.......#.
""")
_CRANE = drawing("""
    ..*.........
    ############
    ..##......#.
    ..#.#.....#.
    ..#......+++
    ..#......+++
    ..#.........
    ..#.........
    ..#.........
    .###........
""")
_CRATES = drawing("""
    ..+++++....
    ..+#+#+....
    #####.+++++
    #####.+#+#+
""")
_PINE = drawing("""
    ...+...
    ...+...
    ..+++..
    .+++++.
    ..+++..
    .+++++.
    +++++++
    .+++++.
    +++++++
    ...#...
    ...#...
""")
_OAK = drawing("""
    ..+++++..
    .++++*++.
    +++++++++
    ++*++++++
    .+++#+++.
    ...##....
    ....#....
    ....#....
    ...###...
""")
_REEDS = drawing("""
    ..#....
    #.#..#.
    +.+..#.
    +.+.++.
    .++.+..
""")
_SNAG = drawing("""
    #...#..
    .#.#..*
    ..##...
    ..#..#.
    ..###..
    ..#....
    ..#....
""")
_STONE = drawing("""
    .#.
    ##.
    ###
    ###
""")
_TUSSOCK = drawing("""
    .*.*.
    +++++
""")
_CACTUS = drawing("""
    ..+..
    +.+..
    +.+.+
    +++.+
    ..+++
    ..+..
""")
_BOULDER = drawing("""
    ..###..
    .#####.
    #######
""")

BACKDROPS = {
    Landscape.STREET: Backdrop(
        ("#141a38", "#5a3f66"), Skyline.TOWN, "#2b2745", ("#45434f", "#33313c"),
        ("#1b1722", "#4d3b42", LAMPLIGHT), (_HOUSE, _LAMP, _HOUSE),
        (r"  /\___/\    o       /\     ", r"  |[] []|    |      |[]|    "),
    ),
    Landscape.MARKET: Backdrop(
        ("#22143a", "#7a3b4a"), Skyline.TOWN, "#3a2140", ("#574237", "#41302a"),
        ("#27161c", "#a33a34", LAMPLIGHT), (_STALL, _LANTERNS),
        (r"  /\/\/\   .o.o.o.   ", r"  |____|   |     |   "),
    ),
    Landscape.ROOFTOPS: Backdrop(
        ("#0b1230", "#2f4a7a"), Skyline.TOWN, "#1b2748", ("#8a4534", "#5e2d24"),
        ("#3a2528", "#6b4036", LAMPLIGHT), (_CHIMNEY, _DORMER, _CHIMNEY),
        (r"   n n        /\       ", r"   |_|       /[]\      "),
    ),
    Landscape.TUNNEL: Backdrop(
        ("#0c0e12", "#1f2a2e"), Skyline.WALL, "#27343a", ("#35504f", "#243837"),
        ("#4a4238", "#38322b", "#bfe8c8"), (_PROP,),
        (r"==+====o====+======", r"  |         |      "),
        has_moon=False,
    ),
    Landscape.DOCKS: Backdrop(
        ("#0d1c2e", "#2f6070"), Skyline.TOWN, "#193545", ("#5c4a35", "#1c4a63"),
        ("#121c24", "#8a4a2a", "#ff5a4f"), (_CRANE, _CRATES, _LAMP),
        (r"  T----.       _      ", r"  |    #     [][]     "),
    ),
    Landscape.FOREST: Backdrop(
        ("#0c1f26", "#2f5a52"), Skyline.TREES, "#173a36", ("#3f4a26", "#2e2a1c"),
        ("#2e2016", "#0e2a1a", "#c9e86a"), (_PINE, _OAK, _PINE),
        (r"  /\    (@@)    /\   ", r" /||\    ||    /||\  "),
    ),
    Landscape.MARSH: Backdrop(
        ("#1d2630", "#5f7268"), Skyline.TREES, "#3c4f4b", ("#3a4a30", "#24484d"),
        ("#1e1a14", "#2b3a1c", "#b6ffd0"), (_REEDS, _SNAG, _REEDS),
        (r"  , ,      \/       ", r" \|/|/ ~~   |   ~~  "),
    ),
    Landscape.PLAINS: Backdrop(
        ("#26305c", "#b8704f"), Skyline.HILLS, "#57446a", ("#6e6344", "#524832"),
        ("#2e2a3a", "#38402a", "#b070c0"), (_TUSSOCK, _STONE, _TUSSOCK),
        (r"     _.--._            _    ", r"__.-'      '-.__  ,, _| |_  "),
    ),
    Landscape.CANYON: Backdrop(
        ("#3a1f45", "#c46a3a"), Skyline.CLIFFS, "#70352c", ("#8a5c38", "#68422a"),
        ("#43221e", "#26402a", LAMPLIGHT), (_CACTUS, _BOULDER),
        (r"  ______        ___     ", r" /      \  Y   /   \    "),
    ),
}  # fmt: skip
