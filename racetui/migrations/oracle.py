"""The versions of the oracle's file."""

from racetui.migrations.format import Format, Plain

ORACLE: Format[Plain] = Format("oracle's file")
