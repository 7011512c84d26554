"""Each player's rating and running figures, kept up as matches end."""
