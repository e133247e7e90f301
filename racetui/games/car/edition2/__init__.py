"""Edition 2 of the car game: plans, manoeuvres, lengths and prizes, on the rules of edition 1."""
