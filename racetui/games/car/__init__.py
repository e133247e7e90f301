"""The car game: a Race on a circuit, or a pursuit on the Road."""
