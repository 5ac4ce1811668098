"""What a knight owns, and the Gamemaster's own tables."""

SECTION = {
    "estate.money": "earn spend upkeep purse",
    "estate.things": "manor horse item give lose possessions",
    "estate.tables": "dice table tables",
}
