"""The lesson: a guided first race."""
