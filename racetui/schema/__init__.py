"""The base of every file's schema: models that accept loosely typed keys and values."""

from racetui.schema.fields import Id, Name, Prose, Word, listed, number
from racetui.schema.model import FileModel
from racetui.schema.words import did_you_mean, find_word, printable, slug

__all__ = [
    "FileModel",
    "Id",
    "Name",
    "Prose",
    "Word",
    "did_you_mean",
    "find_word",
    "listed",
    "number",
    "printable",
    "slug",
]
