"""What is given to the players."""
