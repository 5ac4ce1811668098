"""Glory, Honor and the Ideals."""
