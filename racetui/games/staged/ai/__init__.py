"""The drivers of the staged chase: the NPC rules and the ace."""
