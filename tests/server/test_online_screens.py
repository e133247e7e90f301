"""The lobby, the rooms and their dialogs by mouse and on a phone, and the way back to a seat."""

import asyncio

from tests.server.support import MENU, SHARED_RACE, new_key, until

PHONE, LOBBY = (44, 24), "when you are ready"
DOUBLE_CLICK_SECONDS = 0.6


async def click(visitor, x, y):
    visitor.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode())
    await asyncio.sleep(DOUBLE_CLICK_SECONDS)


async def place_of(visitor, words):
    await visitor.sees(words)
    lines = enumerate(visitor.text.splitlines())
    return next((line.index(words), y) for y, line in lines if words in line)


async def click_on(visitor, words):
    await click(visitor, *await place_of(visitor, words))


async def test_only_its_button_starts_the_ranked_try_and_the_try_is_offered_again(server):
    key = new_key()
    async with server.visit(key, size=PHONE) as visitor:
        await visitor.press("m", MENU)
        await visitor.press("d", "one ranked try")
        races, (_, row) = server.log.count(" began"), await place_of(visitor, "Enter Start")
        for y in (row - 1, row):
            await click(visitor, 0, y)
        assert server.log.count(" began") == races
        await click_on(visitor, "Enter Start")
        await until(lambda: server.log.count(" began") == races + 1)
    async with server.visit(key, size=PHONE, sees="Your ranked try at"):
        pass


async def test_a_room_is_made_named_and_taunted_by_mouse_on_a_phone(server):
    async with server.visit(size=PHONE) as visitor:
        await click_on(visitor, "Race friends")
        await click_on(visitor, "Enter Make a room")
        await visitor.press("thumbs", "thumbs")
        await click_on(visitor, "Enter OK")
        await visitor.sees(f"ssh -p {server.port} race-thumbs@localhost")
        for name, button in (("Nobody", "Esc Cancel"), ("Thumbelina", "Enter OK")):
            await click_on(visitor, "n Nickname")
            await visitor.press(name, name)
            await click_on(visitor, button)
            await until(lambda: "Your nickname" not in visitor.text)
        await visitor.sees("Thumbelina")
        await visitor.press("t", "Say to the room")
        await click_on(visitor, "Eat my dust!")
        await click_on(visitor, "Enter Say it")
        await visitor.sees("Thumbelina: Eat my dust!")


async def test_a_covered_race_shows_its_clock_and_a_left_one_is_first_on_the_menu(server):
    async with (
        server.visit(new_key(), "race-covered", sees=LOBBY) as ann,
        server.visit(new_key(), "race-covered", sees=LOBBY) as bob,
    ):
        await ann.press("\r", "Waiting for")
        await bob.press("\r", SHARED_RACE)
        await ann.sees(SHARED_RACE)
        await ann.press("?", "Your turn: ")
        await click_on(ann, "Your turn: ")
        await ann.sees(SHARED_RACE)
        await ann.press("q", "Leave this race?")
        await ann.press("y", "Your race in room covered")
        assert MENU in ann.text
        await ann.press("\r", SHARED_RACE)
