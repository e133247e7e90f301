"""Pressing every key on every screen that a visitor can reach. It runs in the visitor's process."""

import asyncio
import json
import os
import re
import secrets
import string
import sys
import traceback
from dataclasses import dataclass
from random import Random

from textual import events

from racetui.storage.settings import Speed
from racetui.ui.offers import routes
from racetui.ui.screens.menu import MenuScreen
from racetui.ui.screens.menu_items import ITEMS
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.picker import Picker
from racetui.ui.screens.play.help_screen import HelpScreen
from racetui.ui.screens.play.log_screen import LogScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.result import screen as result_screen
from racetui.ui.screens.result.screen import ResultScreen
from racetui.ui.screens.rulebook import RulebookScreen
from racetui.ui.screens.table.edit_screen import EditScreen
from racetui.ui.widgets.fields import TextField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.item_list import ItemList
from tests.ui.support import screen_text

LEAVING = ("q", "ctrl+q", "ctrl+c", "escape", "ctrl+p")
CHARACTERS = {key: key for key in string.ascii_lowercase + "123U"}
CHARACTERS |= {"question_mark": "?", "slash": "/", "space": " "}
NAMED = ("tab", "right", "delete", "f1", "ctrl+s", "ctrl+z", "enter")
LEAVING_COMMAND = re.compile("Quit|Back|Leave")
FINISH = "play to the end"
ALIKE = (PlayScreen, LogScreen, HelpScreen, EditScreen, ResultScreen, RulebookScreen, Picker)
"""These are the same screen wherever they are opened from."""


@dataclass
class Command:
    title: str


class Walk:
    """A step is a key, a row of a list to pick, a `Command`, or `FINISH`.

    A route is steps from the menu. Each kind of screen is explored once under each menu item.
    """

    def __init__(self, app, canary):
        self.app = app
        self.bait = os.path.relpath(canary)
        self.seen, self.kinds, self.leaks = set(), set(), []
        self.commands = set()
        self.steps = self.finished = 0
        self.secrets = (str(canary.parents[1]), sys.prefix, "/racetui/", "CANARY")

    async def everywhere(self):
        try:
            secrets.randbelow = Random(1).randrange
            result_screen.TIME_TO_LOOK = -1
            self.app.change_settings(animation=Speed.OFF)
            self.app.keeps_files = True  # Or a card would stand in front of each season.
            self.look()
            await self.take("enter")
            await self.take(FINISH)
            for keys, _ in routes(self.app.menu(ITEMS)):
                await self.follow(keys)
                await self.explore(keys)
            found = {"kinds": sorted(self.kinds), "leaks": self.leaks, "steps": self.steps}
            found["commands"] = sorted(self.commands)
        except Exception:
            found = {"error": traceback.format_exc()}
        print(f"walked {json.dumps(found)}", file=sys.__stderr__, flush=True)
        self.app.exit()

    async def explore(self, route):
        kind = type(self.app.screen)
        name = kind if issubclass(kind, ALIKE) else (kind, route[0])
        if kind is MessageCard:  # One menu item may lead to several, each from its own screen.
            name = (*name, type(self.app.screen_stack[-2]))
        if kind is ResultScreen and name in self.seen and route[-1] == FINISH:
            await self.take("enter")
            await self.explore([*route, "enter"])
            return
        if kind is MenuScreen or name in self.seen:
            return
        self.seen.add(name)
        to_a_game = await self.try_each(self.steps_on(self.app.screen), route)
        if to_a_game and not issubclass(kind, (MessageCard, *ALIKE)):
            # A finished game may open new ways from the screen that began it.
            await self.follow(route)
            screen = self.app.screen
            await self.take(to_a_game[0])
            if isinstance(self.app.screen, MessageCard):
                await self.take("enter")
            await self.take(FINISH)
            await self.back_to(screen)
            await self.try_each([key for key in self.bound(screen) if key not in to_a_game], route)

    async def try_each(self, steps, route):
        """Returns the steps beyond which a game was finished."""
        (parent, screen), to_a_game = self.app.screen_stack[-2:], []
        kind = type(screen)
        for step in steps:
            finished = self.finished
            await self.take(step)
            if self.app.screen is not screen:
                await self.explore([*route, step])
                to_a_game += [step] * (self.finished > finished)
                await self.go_back(screen, parent, route)
                parent, screen = self.app.screen_stack[-2:]
                if type(screen) is not kind:
                    break
        return to_a_game

    def steps_on(self, screen):
        if isinstance(screen, MessageCard):  # Any key closes one, and its opener looks at which.
            return [key for key in screen._keys if key != "escape"]
        keys = dict.fromkeys([*CHARACTERS, *NAMED, *self.bound(screen)])
        last = FINISH if isinstance(screen, PlayScreen) else "escape"
        keys = [key for key in keys if key not in LEAVING]
        return [*self.rows_on(screen), *keys, *self.new_commands(screen), last]

    def new_commands(self, screen):
        """The command palette's lines that no other screen has had, but for those that leave."""
        titles = {each.title for each in self.app.get_system_commands(screen)} - self.commands
        self.commands |= titles
        return [Command(title) for title in sorted(titles) if not LEAVING_COMMAND.match(title)]

    def bound(self, screen):
        return [key for key in screen.active_bindings if key not in LEAVING]

    def rows_on(self, screen):
        """Every row of a form. A list's rows are alike, but for its first and its last."""
        for form in screen.query(Form)[:1]:
            return range(len(form.fields))
        for rows in screen.query(ItemList)[:1]:
            count = rows.option_count
            return range(count) if count < 4 else (0, 1, count - 1)
        return ()

    async def go_back(self, screen, parent, route):
        if self.app.screen is parent and type(parent) is not MenuScreen:
            await self.take(route[-1])
        if screen not in self.app.screen_stack and type(self.app.screen) is not type(screen):
            await self.follow(route)
        await self.back_to(screen)

    async def back_to(self, screen):
        while screen in self.app.screen_stack[:-1]:
            self.app.screen.dismiss()
            await self.settle()

    async def follow(self, route):
        while len(self.app.screen_stack) > 2:
            await self.app.pop_screen()
        await self.settle()
        if isinstance(self.app.screen, MenuScreen):
            self.app.screen.action_go_up()
        for step in route:
            await self.take(step)

    async def take(self, step):
        screen = self.app.screen
        if step == FINISH and isinstance(screen, PlayScreen):
            await self.finish(screen)
        elif isinstance(step, int):
            await self.pick(screen, step)
        elif isinstance(step, Command):
            for each in self.app.get_system_commands(screen):
                if each.title == step.title:
                    self.app.call_later(each.callback)
            await self.settle()
        elif step != FINISH:
            await self.press(step)
        self.steps += 1
        self.look()

    async def press(self, key):
        self.app.post_message(events.Key(key, CHARACTERS.get(key)))
        await self.settle()

    async def pick(self, screen, row):
        """Puts the path of a file of the host's into any row that takes text."""
        for rows in (screen.query(Form) or screen.query(ItemList))[:1]:
            rows.update(row)
            if (
                isinstance(rows, Form)
                and isinstance(rows.field, TextField)
                and not rows.field.characters
            ):
                rows.field.change(self.bait)
                rows.update()
            await self.settle()
            await self.press("enter")

    async def finish(self, screen):
        self.finished += 1
        game = screen.game
        game.run()
        while not game.result:
            if game.rolls:
                game.roll(game.rolls[0])
            else:
                game.choose(game.choice.options[0])
            game.run()
        screen.after_going_back(True)
        await self.settle()

    async def settle(self):
        """Lets the event loop run until it has nothing to do but wait."""
        for _ in range(500):
            await asyncio.sleep(0)
            if not asyncio.get_running_loop()._ready:
                return

    def look(self):
        self.kinds.add(type(self.app.screen).__name__)
        shown = screen_text(self.app) + "".join(each.message for each in self.app._notifications)
        self.leaks += [f"{self.app.screen} shows {each}" for each in self.secrets if each in shown]
