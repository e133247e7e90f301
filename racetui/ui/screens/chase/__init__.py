"""The screen that sets up a chase on the spot."""
