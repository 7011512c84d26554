"""The score pad, for matches played with real cards."""
