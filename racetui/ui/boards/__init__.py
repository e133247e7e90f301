"""One board for each mode, and the canvas that they paint on."""
