"""What all the games share: time, scenes, notes, secrets, places and threads."""
