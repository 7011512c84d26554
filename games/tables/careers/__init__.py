"""What is kept up for each player as matches start and end."""
