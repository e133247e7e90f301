"""What the main menu offers."""

from typing import NamedTuple


class MenuItem(NamedTuple):
    """One line of the menu.

    `opens` is the dotted name of a function that takes the app and returns a screen. It is imported
    only when the item is picked, which keeps the start quick.
    """

    key: str
    label: str
    blurb: str
    opens: str


def _item(key: str, label: str, opens: str, blurb: str) -> MenuItem:
    return MenuItem(key, label, blurb, f"racetui.ui.screens.{opens}")


COLUMNS = {
    "Race": (
        _item(
            "1",
            "Quick race",
            "quick_start:quick_race",
            "A new track and rivals, and three cars to pick from.",
        ),
        _item("2", "Continue", "quick_start:carry_on", "Your last unfinished game or season."),
        _item("3", "Learn to race", "lesson.screen:screen", "A guided race of two minutes."),
        _item("4", "Season", "run.screen:screen", "A run for the title: a map, parts and grudges."),
        _item("5", "Daily race", "season.daily:screen", "The same race for everyone today."),
        _item("6", "Watch", "quick_start:watch", "Six NPC cars race while you look on."),
    ),
    "Set up": (
        _item("n", "New game", "setup.screen:screen", "Any circuit, road or chase, your way."),
        _item("t", "Table game", "setup.screen:table_screen", "Miniatures and real dice."),
        _item("h", "Table chase", "chase.screen:screen", "A chase on the spot, for your players."),
        _item("o", "NPC oracle", "oracle.screen:screen", "Your own rulebook; we decide the NPCs."),
        _item("g", "Garage", "garage.screen:screen", "Build, tune and test-drive cars."),
        _item("c", "Characters", "characters.screen:screen", "People for the three-roll chase."),
    ),
    "More": (
        _item("s", "Saved games", "saved_games:screen", "Resume or replay any game."),
        _item("r", "Records", "season.records:screen", "Your wins, best finishes and titles."),
        _item("b", "Rulebook", "rulebook:screen", "Every rule of every mode, with a search."),
        _item("x", "Settings", "settings:screen", "Theme, animation, ASCII and the log."),
    ),
}
