"""From findings to entries."""
