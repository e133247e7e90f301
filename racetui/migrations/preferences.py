"""The versions of the settings, and of the choices last made on the set-up screens."""

from racetui.migrations.format import Format, Plain

SETTINGS: Format[Plain] = Format("settings file")
LAST_SETUP: Format[Plain] = Format("set-up file")
CHASE_SETUP: Format[Plain] = Format("chase set-up file")
