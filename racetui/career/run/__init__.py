"""A run: the season under edition 2, with a map, parts, a champion and a ladder."""
