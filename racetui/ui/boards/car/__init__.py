"""The boards of the car game."""
