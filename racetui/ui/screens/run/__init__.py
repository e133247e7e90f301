"""The screens of a run: starting one, its map and choices, its races and its end."""
