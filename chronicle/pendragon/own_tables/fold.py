"""The tables that a campaign keeps."""
