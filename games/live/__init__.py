"""A web process's side of live play: its rooms, the messages on their sockets, and its heartbeat."""
