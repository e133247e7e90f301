"""The prompts and commentary of the car game."""
