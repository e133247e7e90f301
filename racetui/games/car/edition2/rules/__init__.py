"""The rules that edition 2 adds or replaces, R17 to R23, and the odds of a plan."""
