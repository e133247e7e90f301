"""The process that runs the game for one visitor."""
