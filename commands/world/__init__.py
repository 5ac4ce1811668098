"""People, places and threads."""

SECTION: dict[str, str] = {
    "world.people": "person place describe hide introduce away back",
    "world.threads": "thread owe repay",
    "world.remembering": "about places threads evening recap",
}
