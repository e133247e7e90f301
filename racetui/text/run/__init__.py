"""A run in words, and in text mode."""
