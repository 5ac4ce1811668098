"""A history that was entered with a mistake, and corrected, equals the same history entered rightly, in every year.

SOAK=1 tries many more, and SEEDS=40-60 tries those.
"""

import os
from random import Random

import pytest

from chronicle.engine.scribe import Scribe
from chronicle.refusal import Refusal
from commands.campaign_file import CampaignFile
from commands.dice_source import DiceSource
from projections.views.audit import audit
from tests.durability.processes import SOAK
from tests.mistaken_campaigns.comparing import enter_mistakenly, enter_rightly, years
from tests.mistaken_campaigns.gamemaster import CLOSE, Fate, Gamemaster, Line
from tests.mistaken_campaigns.mistakes import MISTAKES, leaving
from tests.simulation import FIRST_YEAR, TITLE, simulate

FIRST, LAST = map(int, os.environ.get("SEEDS", "1-200" if SOAK else "1-3").split("-"))
TRIALS = 2  # of each kind of mistake, for a seed


@pytest.fixture
def fate(seed, monkeypatch):
    fate, enact = Fate(seed), Scribe.enact

    def enact_in_its_year(scribe, campaign, *rest):
        fate.year = campaign.year
        return enact(scribe, campaign, *rest)

    monkeypatch.setattr(Scribe, "enact", enact_in_its_year)
    monkeypatch.setattr(DiceSource, "__call__", lambda _, purpose, sides: fate(purpose, sides))
    return fate


def plain_close(words):
    return CLOSE + (words[words.index("--lower") :] if "--lower" in words else ())


def simulated_lines(seed, random):
    """With no correction among them, and with a death or a retirement."""
    game = simulate("simulated", seed, years=5, knights=3, entries_per_year=30, corrections_per_year=0)
    lines = [Line(line.first, line.words) for line in game.lines]
    # Filling in what is owed is the careless Gamemaster's part, so nobody is absent and no birth is declined.
    lines = [line for line in lines if not (line.is_winter_step and "--year" in line.words)]
    lines = [line._replace(words=plain_close(line.words)) if line.closes_winter else line for line in lines]
    place, words = leaving(lines, random)
    return [*lines[:place], Line(0, words), *lines[place:]]


def differences(right, mended):
    for year in right | mended:
        one, other = right.get(year, {}), mended.get(year, {})
        if found := {
            fact: (one.get(fact), other.get(fact)) for fact in one | other if one.get(fact) != other.get(fact)
        }:
            return year, found
    return None


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_a_corrected_history_equals_the_one_that_was_entered_rightly(seed, fate, folder):
    random, compared = Random(seed), 0
    folder.play(f"init {TITLE} --year {FIRST_YEAR}")
    with CampaignFile(folder.path) as file:
        careful = Gamemaster(file, fate)
        try:
            lines = enter_rightly(careful, simulated_lines(seed, random))
        except Refusal:
            pytest.skip("with the added death, a Winter's close calls for a choice that was not simulated")
        right = years(careful.scribe.log)
        for mistake in MISTAKES * TRIALS:
            careless, noticed = Gamemaster(file, fate), random.randint(len(lines) // 3, len(lines))
            try:
                enter_mistakenly(careless, lines, mistake(lines[:noticed], random))
            except Refusal:  # nonsense stood in the way, and the answer named it
                print(f"Seed {seed}, {mistake.__name__}: {careless.typed[-1]}")
                continue
            found = differences(right, years(careless.scribe.log))
            assert not found, "\n".join([*careless.typed, f"{mistake.__name__}: {found}"])
            assert audit(careless.scribe.log).faults == [], "\n".join(careless.typed)
            compared += 1
    assert compared >= len(MISTAKES) * TRIALS // 3
