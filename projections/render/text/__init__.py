"""Each view in 80 columns."""
