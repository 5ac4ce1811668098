import pytest


@pytest.fixture
def field(table):
    """Each knight has SIZ, DEX and CON 12, 24 Hit Points, Healing Rate 2 and 4D6 of damage."""
    table.play(
        'knight add "Sir Bors" --set Sword=15 --set Charge=15',
        'knight add "Sir Kay" --set Sword=15 --set Charge=15 --set "First Aid=10"',
        "item add bors Mail --armor 8",
        "item add bors Shield --shield 2",
        "foe add Saxon --skill 12 --damage 3 --armor 4 --shield 6 --hp 24 --glory 25",
        "foe add Giant --skill 8 --damage 8 --hp 40 --glory 101 --single",
    )
    return table
