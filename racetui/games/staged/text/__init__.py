"""The prompts and commentary of the staged chase."""
