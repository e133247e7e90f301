"""The staged chase's ace: exact odds for one action, then a fitted estimate of who escapes."""
