"""The table tool: typed dice, moves for the miniatures, corrections and history.

Only `edit_screen` and `painting` import Textual. Text mode shares the rest.
"""
