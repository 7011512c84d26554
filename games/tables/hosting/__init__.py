"""Opening a table, dealing at it, and stopping and starting its match."""
