"""The season: a map of races, a car built from parts, a champion and a ladder."""
