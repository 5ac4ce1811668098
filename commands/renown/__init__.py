"""Glory, Honor and secrets."""
