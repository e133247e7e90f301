"""Parsing one file as JSON or XML, and telling which tool wrote each entry in it."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from racetui.storage.decoding import MEGABYTE
from racetui.storage.errors import FileError, Mistake
from racetui.storage.importers import oggdude
from racetui.storage.importers.adversaries import read_adversary
from racetui.storage.importers.foundry import is_foundry_document, read_actor
from racetui.storage.importers.foundry.packs import documents_in, is_pack_line
from racetui.storage.importers.stat_block import Entry, EntryError
from racetui.storage.importers.values import get, items, quoted

SIZE_LIMIT = 10 * MEGABYTE
MOST_ENTRIES = 5000
MOST_TAGS = 200_000

_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)

FORMATS = (
    "racetui reads Star Wars Adversaries JSON, Foundry VTT actors and packs "
    "(genesys and starwarsffg) and OggDude XML"
)


def parse_file(path: Path, text: str) -> Sequence[object]:
    """The entries in a file's text, as JSON values or XML elements. Raises `FileError`."""
    text = _CODE_FENCE.sub("", text)
    opening = text.lstrip()[:1]
    if not opening:
        raise FileError(path, "this file is empty")
    if opening not in "<[{/":
        raise FileError(path, f"this is neither JSON nor XML. {FORMATS}")
    entries = _xml_entries(path, text) if opening == "<" else _json_entries(path, text)
    if len(entries) > MOST_ENTRIES:
        raise FileError(path, f"it has more than the limit of {MOST_ENTRIES} entries")
    return entries


def read_entry(entry: object) -> Entry | oggdude.OwnedVehicle:
    """Reads one of `parse_file`'s entries. Raises `EntryError`."""
    if isinstance(entry, Element):
        return oggdude.read_element(entry)
    if tool := _other_tool(entry):
        raise EntryError(f"it is from {tool}, whose files cannot be imported. {FORMATS}")
    return read_actor(entry) if is_foundry_document(entry) else read_adversary(entry)


def _other_tool(entry: object) -> str | None:
    if get(entry, "configuration", "ndsCharacterType") is not None:
        return "RPG Sessions"
    characters = items(get(entry, "characters"))
    if any(get(each, "masterSkills") is not None for each in (entry, *characters)):
        return "Genesys Emporium"
    if any(get(each, "skill") is not None for each in items(get(entry, "skills"))):
        return "Hyperdrive"
    return None


def _json_entries(path: Path, text: str) -> Sequence[object]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > 1 and _begins_a_pack(path, lines[0][1]):
        return documents_in(_parsed_json(path, line, number) for number, line in lines)
    data = _parsed_json(path, text)
    if isinstance(data, list):
        return data
    if get(data, "name") is not None:
        return [data]
    return items(get(data, "adversaries")) + items(get(data, "vehicles")) or [data]


def _begins_a_pack(path: Path, line: str) -> bool:
    with suppress(FileError):
        return is_pack_line(_parsed_json(path, line))
    return False


def _parsed_json(path: Path, text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        # Such a file is often one long line, so the place is shown by the text that stands there.
        there = " ".join(text[max(error.pos - 20, 0) : error.pos + 20].split())
        cause = f"this is not JSON. {error.msg}, near: {there}"
        raise FileError(path, Mistake(cause, first_line + error.lineno - 1)) from None
    except (RecursionError, ValueError):
        raise FileError(path, "it is nested too deep, or a number in it is too long") from None


def _xml_entries(path: Path, text: str) -> Sequence[Element]:
    if text.count("<") > MOST_TAGS:
        raise FileError(path, f"it has more than the limit of {MOST_TAGS} XML tags")
    try:
        root = fromstring(text.lstrip(), forbid_dtd=True)
    except DefusedXmlException:
        raise FileError(path, "XML that declares entities or has a DOCTYPE is not read") from None
    except ParseError as error:
        line = error.position[0] + text.removesuffix(text.lstrip()).count("\n")
        mistake = Mistake(f"this is not well-formed XML: {ErrorString(error.code)}", line)
        raise FileError(path, mistake) from None
    entries = [root] if root.tag in oggdude.ROOTS else [e for e in root if e.tag in oggdude.ROOTS]
    if not entries:
        cause = f"this XML, whose root is {quoted(root.tag)}, has no character or vehicle"
        raise FileError(path, f"{cause}. {FORMATS}")
    return entries
