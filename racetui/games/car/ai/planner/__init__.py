"""The drivers of edition 2: the NPC rules, the highlighted default and the ace."""
