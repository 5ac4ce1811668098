"""The server: the Gamemaster's screens, each player's, and the HTTP interface. Only `serve` loads it."""
