"""Playing and reading games in plain lines. Nothing here imports Textual."""
