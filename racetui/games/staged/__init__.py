"""The staged chase, across a map of stages."""
