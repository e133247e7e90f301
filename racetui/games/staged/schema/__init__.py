"""The files of the staged chase, as pydantic models."""
