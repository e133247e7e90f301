"""The versions of a season's file and of the records."""

from racetui.migrations.format import Format, Plain

SEASON: Format[Plain] = Format("season file")
RUN: Format[Plain] = Format("run's file")
RECORDS: Format[Plain] = Format("records file")
