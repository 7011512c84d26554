"""What a player can ask for after a match: a review, or a link to share."""
