"""A Winter as it was played, and as it might have been."""
