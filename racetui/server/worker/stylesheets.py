"""A stylesheet whose rules are parsed once, in the spawner, for all workers."""

from typing import Any, ClassVar

from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet


class SharedStylesheet(Stylesheet):
    """Textual parses every sheet again for each app, and for each screen that brings one more."""

    _parsed: ClassVar[dict[object, list[RuleSet]]] = {}

    def reparse(self) -> None:
        self.parse()

    def _parse_rules(self, *source: Any, **options: Any) -> list[RuleSet]:
        key = (tuple(self._variables.values()), source, tuple(options.values()))
        if key not in self._parsed:
            self._parsed[key] = super()._parse_rules(*source, **options)
        return self._parsed[key]
