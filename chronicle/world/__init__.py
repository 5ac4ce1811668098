"""What all the games share: time, scenes, notes and secrets."""
