"""The list and the editor that cars, characters and parties share."""
