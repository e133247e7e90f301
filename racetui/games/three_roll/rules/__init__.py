"""The rules of the three-roll chase."""
