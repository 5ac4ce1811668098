"""A knight with a Winter before him."""

import pytest


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors" --set Sword=15', "check bors sword", "check bors honest")
    return table
