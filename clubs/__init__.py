"""Clubs: people whose matches add up over a season. It imports games and accounts, never the reverse."""
