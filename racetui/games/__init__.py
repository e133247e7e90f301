"""The three games, which never import each other, and the list of their modes."""
