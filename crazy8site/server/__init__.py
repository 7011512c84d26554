"""What a web process needs in order to start, serve and stop."""
