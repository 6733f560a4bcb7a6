"""The fast paths are unbiased, and seeded results repeat."""

import random
from collections import Counter
from fractions import Fraction

import pytest

DRAWS = 200_000
CASES = [("human", {}), ("yazirian", {}), ("percentile", {"aim": 3})]


def draw(module, way, rng, situation):
    if way == "roll_many":
        return module.roll_many(DRAWS, rng, **situation)
    if way == "trace":
        return [module.trace(rng=rng, **situation).hit for _ in range(DRAWS // 10)]
    return [module.roll(rng, **situation) for _ in range(DRAWS)]


@pytest.mark.parametrize("way", ["roll", "roll_many", "trace"])
@pytest.mark.parametrize(("target", "situation"), CASES)
def test_frequencies_match_the_odds(shipped, way, target, situation):
    module = shipped.package.find(target)
    hits = draw(module, way, random.Random(1), situation)
    counts, odds = Counter(hit.location for hit in hits), module.odds(**situation)
    chi_squared = sum(
        (counts[name] - len(hits) * p) ** 2 / (len(hits) * p) for name, p in odds.items()
    )
    freedom = len(odds) - 1
    assert set(counts) <= set(odds)
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_every_possible_draw_adds_up_to_the_exact_odds(shipped):
    """Too slight a bias for any sample to show would still show here."""

    class Scripted:
        def __init__(self, slot, way):
            self.slot, self.way, self.slots, self.ways = slot, way, None, 1

        def getrandbits(self, bits):
            self.slots = 2**bits
            return self.slot

        def randrange(self, ways):
            self.ways = ways
            return self.way

    human, odds = shipped.package.find("human"), Counter()
    human.roll(probe := Scripted(0, 0))
    for slot in range(probe.slots):
        human.roll(first := Scripted(slot, 0))
        for way in range(first.ways):
            odds[human.roll(Scripted(slot, way)).location] += Fraction(1, probe.slots * first.ways)
    assert odds == Counter(human.odds())


@pytest.mark.parametrize(("target", "situation"), CASES)
def test_seeds_repeat(shipped, target, situation):
    module = shipped.package.find(target)

    def sample(seed):
        random.seed(seed)
        rng = random.Random(seed)
        calls = [module.roll(chosen, **situation) for chosen in [rng, None] * 20]
        return calls + module.roll_many(99, rng, **situation) + module.roll_many(99, **situation)

    assert sample(7) == sample(7) != sample(8)
    first, again, other = (
        shipped.run("roll", target, "-n", 20, "--seed", seed).out for seed in (7, 7, 8)
    )
    assert first == again != other
