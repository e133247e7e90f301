"""The files of the three-roll chase, as pydantic models."""
