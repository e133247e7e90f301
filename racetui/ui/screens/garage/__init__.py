"""The garage, where a player builds cars."""
