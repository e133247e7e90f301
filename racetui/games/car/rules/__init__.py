"""The rules of the car game."""
