"""Questions, events, the loop and the journal. Nothing here knows any game."""
