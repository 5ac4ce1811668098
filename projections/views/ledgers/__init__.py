"""Glory, Honor and Fame, row by row."""
