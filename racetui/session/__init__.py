"""The controller under every front end, and the table tools that they share."""
