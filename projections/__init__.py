"""The read side: views of a campaign. They never write to it."""
