"""The three-roll chase, on narrative dice."""
