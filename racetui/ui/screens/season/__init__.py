"""The season, the daily race and the records, on screen and in plain lines."""
