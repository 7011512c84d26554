"""The admin site itself. Its lists are in accounts/ and games/admin/."""
