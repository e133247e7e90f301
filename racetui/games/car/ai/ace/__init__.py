"""The ace of edition 1: exact odds for the action in hand, and a fitted value for what follows."""
