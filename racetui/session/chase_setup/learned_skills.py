"""Saving to a character's file each skill that the table types during a chase."""

from racetui.engine.state import State
from racetui.games.modes import ModeInfo
from racetui.games.three_roll.state import Chase
from racetui.session.chase_setup.people import Directory
from racetui.storage.content.library import Library
from racetui.storage.content.user_content import UserContent
from racetui.storage.errors import FileError

Learned = dict[tuple[str, str], str]
"""Pools, by a character's name and a skill."""


def learned_skills(chase: State) -> Learned:
    """The pools that the characters' sheets did not have, in a chase with `own_pools`."""
    assert isinstance(chase, Chase)
    found = {}
    for starter in chase.setup.entrants if chase.setup.track.own_pools else ():
        known = starter.sheet.training()
        for skill, training in chase.runners[starter.who].skills.items():
            if skill not in known:
                found[starter.sheet.name, skill] = training.dice.letters()
    return found


class SkillKeeper:
    """Keeps files up with one chase's skills. Those learned before it was made count as saved."""

    def __init__(self, chase: State, library: Library, info: ModeInfo) -> None:
        self._library, self._info = library, info
        self._kept = learned_skills(chase)

    def keep_up(self, chase: State) -> list[str]:
        """Saves what is new, and takes out what was undone. Returns what could not be changed."""
        failures, was, self._kept = [], self._kept, learned_skills(chase)
        for name, skill in was | self._kept:
            pool = self._kept.get((name, skill))
            if pool != was.get((name, skill)):
                try:
                    self._save(name, skill, pool)
                except FileError as error:
                    failures.append(f"{name}'s file was not changed: {error.mistakes[0].cause}")
        return failures

    def _save(self, name: str, skill: str, pool: str | None) -> None:
        item = Directory(self._library, self._info).find(name)
        if item and not item.is_shipped:
            content = UserContent.of_runners(self._library, self._info)
            draft = content.edit(item)
            if pool:
                draft.values["skills"][skill] = pool
            else:
                draft.values["skills"].pop(skill, None)
            content.save(draft)
