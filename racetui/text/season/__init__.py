"""The season in words, and in text mode."""
