"""Bots choose a move from one seat's view. They import only the engine."""
