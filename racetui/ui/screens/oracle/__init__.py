"""The NPC oracle's screen."""
