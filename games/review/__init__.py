"""Judges a player's moves once a match has ended, and says why one move beats another."""
