"""Judging a player's moves once a match has ended."""
