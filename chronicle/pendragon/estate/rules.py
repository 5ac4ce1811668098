"""The rules of getting and spending."""
