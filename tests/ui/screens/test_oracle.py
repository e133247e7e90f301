"""The oracle's screen, by key presses."""

from textual import events

from racetui.oracle.storage import load_oracle, save_oracle
from racetui.oracle.table import Book, Step
from racetui.storage.content.library import Library
from tests.ui.support import burst, click_on, running, screen_text, until


def ready(home):
    """An oracle whose book is known, with Magpie, Ironside, the player, Wasp and Tin Saint."""
    oracle, _ = load_oracle(Library(home))
    oracle.memory.book = Book()
    save_oracle(home, oracle)


async def test_it_asks_for_the_book_once_and_lasts_between_runs(home):
    async with running() as pilot:
        await pilot.press("o")
        await until(pilot, "Your rulebook")
        await pilot.press("down", "right", "escape", "enter")
        await until(pilot, "Magpie holds.")
    async with running() as pilot:
        await pilot.press("o")
        await until(pilot, "What does Player call?")
        assert pilot.app.screen.oracle.rules.usual == (1, 2, 3)
        await pilot.press("u")
        await until(pilot, "On the grid")


async def test_the_pass_form_takes_its_facts_and_a_total_of_two_digits(home):
    ready(home)
    async with running() as pilot:
        await pilot.press("o", "down", "down", "p", "tab", "tab", "9", "enter", "1", "2")
        oracle = pilot.app.screen.oracle
        assert oracle.memory.notes[-1].grounds[0].text.startswith("9 auto + ")
        assert oracle.memory.notes[-1].text.endswith("against 12.")
        await pilot.press("1")
        assert [car.name for car in oracle.table.cars][1:3] == ["Player", "Ironside"]
        assert oracle.table.step is Step.READY


async def test_a_total_can_be_pasted(home):
    ready(home)
    async with running() as pilot:
        await burst(pilot, "o", "down", "down", "p", events.Paste("x"), events.Paste("25\n"))
        assert pilot.app.screen.oracle.memory.notes[-1].text.endswith("against 25.")


async def test_cars_are_added_edited_asked_and_removed(home):
    ready(home)
    async with running() as pilot:
        await pilot.press("o", "n", "m", "u", "enter", "e", "[", "escape", "a", "n", "9", "enter")
        assert "Mule[ decides: " in screen_text(pilot.app)
        await pilot.press("w")
        await until(pilot, "N9 Rolled")
        await pilot.press("escape", "e", "down", "end", "enter")
        assert len(pilot.app.screen.oracle.table.cars) == 5


async def test_an_answer_can_be_clicked(home):
    ready(home)
    async with running() as pilot:
        await burst(pilot, "o", "enter")
        await click_on(pilot, "Wide pass")
        assert pilot.app.screen.oracle.table.car("A").call == "wide"
