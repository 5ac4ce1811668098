"""The table's own words for a saga."""
