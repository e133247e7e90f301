"""The ace of edition 1: it takes exact odds for this action, and a fitted estimate after it."""
