from racetui.storage.settings import Theme
from racetui.ui.widgets.key_bar import KeyBar
from tests.ui.support import running


async def test_a_key_bar_that_has_been_drawn_takes_a_new_theme():
    async with running() as pilot:
        bar = pilot.app.screen.query_one(KeyBar)

        def colours():
            return {each.style.color.name for each in bar.render_line(0) if each.text.strip()}

        dark = colours()
        pilot.app.change_settings(theme=Theme.LIGHT)
        await pilot.pause()
        assert pilot.app.palette.dim in colours() - dark
