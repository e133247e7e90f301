"""Armed car races and roleplaying chases in the terminal. The public API is `racetui.api`."""

__version__ = "2.0.0"
