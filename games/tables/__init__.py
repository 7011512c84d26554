"""Tables and their matches: the only code that writes a match."""
