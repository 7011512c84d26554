"""The rule book: no Django, no clock, no I/O. Live play, bots, replay and verification all run it."""
