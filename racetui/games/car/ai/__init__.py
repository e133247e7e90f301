"""The drivers of the car game: the NPC rules and the ace."""
