"""Sentences for the codes that the engine and the tables deal in, in the reader's language."""
