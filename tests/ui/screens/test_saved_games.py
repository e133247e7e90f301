from racetui.storage.saves.open_game import start
from racetui.ui.screens import saved_games
from tests.support import prepared
from tests.ui.support import burst, running


async def test_saves_are_read_as_the_cursor_nears_them_and_deleted_only_on_y(home, monkeypatch):
    monkeypatch.setattr(saved_games, "PAGE", 8)
    game = prepared()
    for seed in range(45):
        start(game, seed, home).close()
    async with running() as pilot:
        await burst(pilot, "s")
        screen = pilot.app.screen
        assert len(screen.games) < 45
        await burst(pilot, *["down"] * 44)
        assert len(screen.games) == 45
        oldest = screen.games[-1].path
        await burst(pilot, "d", "enter")
        assert oldest.exists()
        await burst(pilot, "d", "y", "up")
        assert not oldest.exists()
        assert len(list(home.saves.iterdir())) == 44
