"""Characters and parties for the three-roll chase."""
