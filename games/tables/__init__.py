"""Hosting, joining, moves, clocks and presence: the only code that writes a match."""
