"""The ace: exact dice for one action ahead, then a fitted estimate of who gets away."""
