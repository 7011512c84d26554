"""What runs beside the tables: mending, clearing away, and demo matches."""
