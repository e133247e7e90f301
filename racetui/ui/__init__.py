"""The Textual app: its screens, and a board for each mode."""
