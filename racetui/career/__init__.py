"""What carries from one game to the next: the championship, the records and the daily race."""
