"""Cards, by which the player makes every choice."""
