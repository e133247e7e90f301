"""Edition 2 in words: its prompts and its commentary."""
