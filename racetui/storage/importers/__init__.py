"""Importing characters and vehicles from the files of other tools.

`reading` finds the files and tells their formats. Each format's module fills in a `StatBlock`,
which checks the numbers and notes every guess. `saving` writes the results as racetui's own files.
"""
