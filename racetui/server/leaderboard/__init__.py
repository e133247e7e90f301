"""The leaderboard: nicknames, results and standings, in the server's SQLite database."""
