"""The odds of a roll, a fight and a whole turn, for the screen, the coach and the ace."""
