"""The kinds of dice that the games throw, and their exact odds."""
