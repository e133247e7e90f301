"""What the main menu offers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from racetui.storage.saves.listing import saved_games
from racetui.ui.app import RacetuiApp
from racetui.ui.offers import MenuItem
from racetui.ui.screens import daily, quick_race, records, rulebook, settings
from racetui.ui.screens import saved_games as saved_games_screen
from racetui.ui.screens.carry_on import under_way
from racetui.ui.screens.characters import screen as characters
from racetui.ui.screens.chase import screen as chase
from racetui.ui.screens.garage import screen as garage
from racetui.ui.screens.lesson import screen as lesson
from racetui.ui.screens.oracle import screen as oracle
from racetui.ui.screens.scenario_picker import ScenarioPicker
from racetui.ui.screens.season import screen as season
from racetui.ui.screens.setup import screen as setup

_LESSON = MenuItem("e", "Learn to race", "A short race with a coach.", lesson.screen)
_TABLE_CHASE = MenuItem("h", "Table chase", "Run a chase for your players.", chase.screen)

_CHASES = (
    MenuItem("1", "The Road", "Armed cars: get away, or hunt.", partial(ScenarioPicker, "road")),
    MenuItem(
        "2",
        "Three-roll chase",
        "Outrun and outwit, with narrative dice.",
        partial(ScenarioPicker, "three-roll"),
    ),
    MenuItem("3", "Staged chase", "Pick your way across a map.", partial(ScenarioPicker, "staged")),
    _TABLE_CHASE,
)
_TABLE_TOOLS = (
    MenuItem("t", "Table game", "Miniatures and real dice.", setup.table_screen),
    _TABLE_CHASE,
    MenuItem("o", "NPC oracle", "Your own rulebook; we decide the NPCs.", oracle.screen),
    MenuItem("p", "Characters", "People for the three-roll chase.", characters.screen),
)
_MORE = (
    _LESSON,
    MenuItem("n", "New game", "Any track, field and rules, your way.", setup.screen),
    MenuItem("g", "Garage", "Build and tune cars.", garage.screen),
    MenuItem("w", "Demo race", "NPC cars race while you look on.", quick_race.watch),
    MenuItem("s", "Saved games", "Resume or replay any game.", saved_games_screen.screen),
    MenuItem("r", "Records", "Your wins, best finishes and titles.", records.screen),
    MenuItem("b", "Rulebook", "Every rule, with a search.", rulebook.screen),
    MenuItem("x", "Settings", "Theme, animation, ASCII and the log.", settings.SettingsScreen),
)
ITEMS = (
    MenuItem("1", "Quick race", "Pick a car. Three minutes to the flag.", quick_race.screen),
    MenuItem("2", "Season", "Win parts, make enemies, take the title.", season.screen),
    MenuItem("3", "Daily race", "The same race for everyone today.", daily.screen),
    MenuItem("4", "Chases", "On the road or on foot, solo or at a table.", items=_CHASES),
    MenuItem("5", "Table tools", "For miniatures, real dice and referees.", items=_TABLE_TOOLS),
    MenuItem("6", "More", "Garage, saved games, rules and settings.", items=_MORE),
)


def menu_of(app: RacetuiApp) -> Sequence[MenuItem]:
    """The top level. First is whatever there is to carry on or, for a newcomer, the lesson."""
    items = app.menu(ITEMS)
    if offer := next(iter(under_way(app)), None):
        return [MenuItem("c", "Carry on", offer.label, lambda _: offer.open()), *items]
    if lesson.LESSON in app.settings.briefed or next(saved_games(app.library.home), None):
        return items
    return [replace(_LESSON, blurb="New here? Start with a coach."), *items]
