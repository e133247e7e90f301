"""Tracks, cars, characters, parties and house rules: finding, checking and editing them."""
