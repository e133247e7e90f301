"""The only code that knows an old format or an old default.

Each stored format has a module here, with its version and the steps that bring older files up to
it. A step turns one whole file's plain data into the next version's, and touches no disk. Readers
run the steps in memory (`storage/versions.py`), so `replay`, `check` and `watch` change nothing.
Whoever goes on to write the file replaces it in one step (`storage/writing.py`).
"""
