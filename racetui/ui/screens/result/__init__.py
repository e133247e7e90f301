"""The result screen: the podium, the chart of the game, and the coach's review."""
