"""The prompts and commentary of the three-roll chase."""
