"""What a move costs and how many tables a machine holds: the socket measures of `make bench`."""
