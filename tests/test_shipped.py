"""The generated modules against the second transcription of the charts."""

import itertools
import pickle
from collections import Counter
from fractions import Fraction

import charts
import pytest


@pytest.mark.parametrize("target", [*charts.SPECIES, *charts.BODIES])
def test_every_roll_and_every_threshold(shipped, target):
    module = shipped.package.find(target)
    for roll in range(1, 21):
        name, kind = charts.star_frontiers(target, roll)
        misses_wing = [46] if target == "yazirian" and name.endswith("Arm") else []
        hit = module.lookup(roll, *misses_wing)
        assert hit.location == name
        for sta in (1, 20, 45, 60, 99, 100):
            for damage in range(40):
                assert hit.wound(damage, sta) == (damage, *charts.effect(kind, damage, sta))


def test_the_boundaries_that_the_chart_is_read_by(shipped):
    torani = shipped.package.find("torani")
    assert torani.lookup(1).wound(damage=7, sta=45).effect == "Unconscious"
    assert torani.lookup(1).wound(damage=6, sta=45).effect is None
    assert torani.lookup(9).wound(damage=35, sta=100).effect == "Unconscious"
    assert torani.lookup(9).wound(damage=36, sta=100).effect == "Death"


@pytest.mark.parametrize(("roll", "side"), [(3, "Right"), (5, "Right"), (6, "Left"), (8, "Left")])
def test_the_wing(shipped, roll, side):
    yazirian = shipped.package.find("yazirian")
    names = [yazirian.lookup(roll, second).location for second in range(1, 101)]
    assert names == [f"{side} Wing"] * 45 + [f"{side} Arm"] * 55
    wing = yazirian.lookup(roll, 45)
    assert wing.wound(23, 45) == (12, "Incapacitation", None)
    assert wing.wound(22, 45) == (11, None, None)
    assert "cannot fly" in wing.notes[0]
    assert yazirian.lookup(roll, 46).notes == ()


@pytest.mark.parametrize("situation", charts.SITUATIONS, ids=str)
def test_percentile_rolls_and_odds(shipped, situation):
    module, counts = shipped.package.find("percentile"), Counter()
    # One roll stands for each direction and each side, weighted by how many are like it.
    directions, sides, every = {18: 18, 19: 21, 79: 40, 80: 21}, (50, 51), range(1, 101)
    for rolls in itertools.product(directions, every, every, sides):
        name, used = charts.percentile(rolls, **situation)
        assert module.lookup(*rolls[:used], **situation).location == name
        counts[name] += directions[rolls[0]]
    assert module.odds(**situation) == {name: Fraction(n, 2_000_000) for name, n in counts.items()}
    for rolls in ((first, 56, 48, last) for first in every for last in (1, 100)):
        name, used = charts.percentile(rolls, **situation)
        assert module.lookup(*rolls[:used], **situation).location == name


@pytest.mark.parametrize("target", ["human", "que-sha", "vrusk"])
def test_wound_odds_match_listing_every_roll(shipped, target):
    totals = Counter(map(sum, itertools.product(range(1, 11), repeat=4)))
    counts = Counter()
    for roll, (damage, ways) in itertools.product(range(1, 21), totals.items()):
        counts[charts.effect(charts.star_frontiers(target, roll)[1], damage, 45)[0] or "none"] += (
            ways
        )
    expected = {effect: Fraction(n, 200_000) for effect, n in counts.items()}
    assert shipped.package.find(target).wound_odds("4d10", 45) == expected


def test_as_printed_the_only_error_is_the_overlap(shipped):
    assert shipped.run("check", "--no-rulings").code == 1
    [error] = shipped.findings("--no-rulings")
    assert (error["kind"], error["table"], error["low"], error["high"]) == (
        "overlap",
        "tailed-biped",
        11,
        11,
    )
    source = (shipped.root / error["file"]).read_text().splitlines()
    assert source[error["line"] - 1].startswith("10-11")
    notes = {
        (note["kind"], note["table"], note["ruling"]) for note in shipped.findings(severity="note")
    }
    assert {
        ("overlap", "tailed-biped", "tailed-biped-11"),
        ("imbalance", "tailed-quadruped", None),
    } < notes
    assert shipped.run("check", "--strict").code == 0


def test_changing_the_ruling_changes_every_output(game, shipped):
    package = game.edit("rulings.toml", 'hit = "Abdomen"', 'hit = "Right Leg"').build()
    assert package.find("torani").lookup(11).location == "Right Leg"
    assert package.find("que-sha").lookup(11).location == "Body-Tail"
    assert game.run("roll", "que sha", "--rolls", 11, "--json").json["location"] == "Body-Tail"
    for path in ("markdown/que-sha.md", "html/que-sha.html", "markdown/diagrams/que-sha.svg"):
        assert "11–19" in (game.generated / path).read_text(encoding="utf-8")
        assert "11–19" not in (shipped.generated / path).read_text(encoding="utf-8")


def test_names_are_found_as_people_type_them(shipped):
    typed = {"K’Dasi": "kdasi", "VRUSKS": "vrusk", "Que Sha": "que_sha", "skaniis": "skaniis"}
    for name, module in typed.items():
        assert shipped.package.find(name).__name__.endswith(f".{module}")
    with pytest.raises(LookupError, match='Did you mean "human"'):
        shipped.package.find("humna")


def test_wrong_calls_say_what_is_expected(shipped):
    human, percentile = map(shipped.package.find, ["human", "percentile"])
    human.lookup(9)  # a filled index must refuse them too
    for rolls, words in [
        ((0,), "1 to 20"),
        ((21,), "1 to 20"),
        (("9",), "1 to 20"),
        ((), "too few"),
        ((9, 9), "too many"),
    ]:
        with pytest.raises(ValueError, match=words):
            human.lookup(*rolls)
    with pytest.raises(ValueError, match="higher, level, lower"):
        percentile.roll(ground="up")
    with pytest.raises(ValueError, match="whole number"):
        percentile.odds(size="big")
    with pytest.raises(ValueError, match="sta must be"):
        human.lookup(1).wound(5, 0)
    for call in (percentile.roll, percentile.odds, percentile.lookup, human.roll):
        with pytest.raises(TypeError, match="height"):
            call(height=1)


def test_hits_are_immutable_values(shipped):
    hit = shipped.package.find("percentile").lookup(82, 56, 48)
    assert (hit.location, hit.details["direction"]) == ("Right Lower Arm", "Right Side")
    assert {hit, pickle.loads(pickle.dumps(hit))} == {hit}
    with pytest.raises(AttributeError):
        hit.location = "Head"
    with pytest.raises(TypeError):
        hit.fields["Armor"] = 1
