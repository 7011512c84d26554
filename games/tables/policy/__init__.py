"""Who may do what at a table, and what follows. Plain data and pure functions: no database, and no clock."""
