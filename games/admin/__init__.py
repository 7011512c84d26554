"""The admin's matches. Importing these registers them."""

from games.admin import matches, receivers

__all__ = ["matches", "receivers"]
