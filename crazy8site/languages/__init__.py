"""Which language a visitor reads, and the catalogues that hold the translations."""
