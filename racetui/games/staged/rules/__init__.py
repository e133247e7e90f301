"""The rules of the staged chase."""
