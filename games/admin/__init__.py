"""The admin's matches and reports. Importing these registers them."""

from games.admin import matches, receivers, reports

__all__ = ["matches", "receivers", "reports"]
