"""Pages: thin doors into `games.tables` and `games.history`."""
