"""The screens for playing together: the list of rooms, a lobby, a shared race, the leaderboard."""
