"""Choosing the screen that opens a run or a classic season."""

from racetui.career.run.storage import OpenRun
from racetui.career.season.storage import OpenSeason
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.run.map_screen import MapScreen
from racetui.ui.screens.season.chart_screen import ChartScreen
from racetui.ui.screens.season.paddock import PaddockScreen


def screen_for(opened: OpenRun | OpenSeason) -> BaseScreen[None]:
    if isinstance(opened, OpenRun):
        return MapScreen(opened)
    return ChartScreen(opened.season) if opened.season.is_over else PaddockScreen(opened)
