"""The screens of the season, the daily race and the records."""
