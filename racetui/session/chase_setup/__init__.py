"""A chase on the spot: either kind of chase, set up from a few typed lines and no file."""
