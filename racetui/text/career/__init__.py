"""The season, the daily race and the records in plain lines."""
