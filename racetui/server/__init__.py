"""Serving the game over SSH. Each visitor plays in a process of their own, on a pty."""
