"""Parties: runners that are entered together, on either side."""

from typing import Annotated, Literal

from pydantic import Field

from racetui.engine.lineup import LETTERS
from racetui.games.modes import ModeInfo
from racetui.schema import FileModel, Id, Name, Prose, listed, slug
from racetui.storage.content.folders import content_in
from racetui.storage.content.library import Item, Listing
from racetui.storage.content.user_content import UserContent
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.toml.reader import read_document

LARGEST_PARTY = len(LETTERS) - 1


class Party(FileModel):
    """A named list of runners.

    `members` are ids, so a party follows any change to its characters.
    """

    kind: Literal["party"] = "party"
    name: Name
    blurb: Prose = ""
    members: Annotated[tuple[Id, ...], Field(min_length=1, max_length=LARGEST_PARTY), listed]


def parties(home: Home, info: ModeInfo) -> Listing:
    listing = Listing()
    for path in content_in(home.parties):
        try:
            party = read_document(path).as_model(Party)
            listing.items.append(Item(slug(path.stem), info, party, path, is_shipped=False))
        except FileError as error:
            listing.errors.append(error)
    return listing


def user_parties(home: Home, info: ModeInfo) -> UserContent:
    return UserContent(home, home.parties, Party, lambda: parties(home, info))
