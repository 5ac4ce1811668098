"""Reading the sheets and records that Gamemasters already keep, and taking them into a chronicle."""
