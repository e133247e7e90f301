"""The season: a championship of races, with prize money and a shop between them."""
