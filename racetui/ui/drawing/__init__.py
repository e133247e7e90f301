"""Drawing on a grid of characters: the canvas, text, charts and the logo."""
