"""The daily deal: one match a date, with the same shuffles and the same bots for everyone."""
