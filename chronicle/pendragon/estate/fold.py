"""What getting and spending change."""
