"""What carries from one game to the next: the season, the records and the daily race."""
