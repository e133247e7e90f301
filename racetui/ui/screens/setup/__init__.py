"""Setting up a game of any mode."""
