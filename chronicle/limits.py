"""The most that one name, text or award may be, however it arrives."""

LONGEST_NAME = 120
LONGEST_TEXT = 20_000
MOST_GLORY = 1_000_000
