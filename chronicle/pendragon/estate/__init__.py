"""What a knight owns."""
