"""The in-game rulebook: the sections of `docs/rules`, found by id or by search."""

import re
from dataclasses import dataclass
from functools import cache

from racetui.games.modes import MODES, ModeInfo
from racetui.schema.words import folded
from racetui.storage.decoding import read_text
from racetui.storage.paths import shipped

_HEADING = re.compile(r"^(?=#{1,4} )", re.M)
_RULE_ID = re.compile(r"[A-Z]\d+\b")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")


@dataclass(frozen=True, slots=True)
class Section:
    """A heading with what stands under it, as Markdown. `rule` is empty unless it has an id."""

    page: str
    title: str
    rule: str
    text: str


@cache
def sections_of(page: str) -> list[Section]:
    manual = _LINK.sub(r"\1", read_text(shipped("docs/rules") / f"{page}.md"))
    sections = []
    for text in _HEADING.split(manual):
        heading, _, body = text.partition("\n")
        if body.strip():
            title = heading.lstrip("# ")
            rule = _RULE_ID.match(title)
            sections.append(Section(page, title, rule[0] if rule else "", text.strip()))
    return sections


def find_rule(info: ModeInfo, rule: str) -> Section | None:
    sections = (section for page in info.rulebook for section in sections_of(page))
    return next((section for section in sections if rule and section.rule == rule), None)


def search(words: str, first: ModeInfo | None = None) -> list[Section]:
    """The sections that hold every word: ids and titles first, and one mode's before the rest."""
    infos = [first, *MODES.values()] if first else MODES.values()
    pages = dict.fromkeys(page for info in infos for page in info.rulebook)
    wanted = folded(words).split()

    def holds(text: str) -> bool:
        return all(word in folded(text) for word in wanted)

    found = [section for page in pages for section in sections_of(page) if holds(section.text)]
    if wanted:
        found.sort(key=lambda each: (each.rule.casefold() not in wanted, not holds(each.title)))
    return found
