"""What an import records that no command at the table does."""
