"""The files of the car game, as pydantic models."""
