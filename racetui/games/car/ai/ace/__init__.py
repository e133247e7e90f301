"""The ace: exact odds for the action in hand, and a fitted value for what comes after it."""
