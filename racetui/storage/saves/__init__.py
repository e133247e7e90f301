"""Saved games: self-contained JSON Lines, appended as play goes."""
