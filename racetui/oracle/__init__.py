"""The NPC oracle: it decides for the NPCs of a game that is played by another rulebook."""
