"""The drivers of the three-roll chase: the NPC rules and the ace."""
