"""What happens at the table: scenes, rolls, Passions and wounds."""
