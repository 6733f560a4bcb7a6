"""Prints each speed goal as a ratio. Usage: run.py [modules] [commands] [scale] [--seed N]"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
import timeit
from itertools import accumulate
from math import lcm
from pathlib import Path
from shutil import rmtree

import numpy
import peers
from workloads import HITLOC, ROOT, bestiary, untuned_modules

ROUNDS = 9
FLOOR = """import sys, pathlib, jinja2, jsonschema, black
for path in pathlib.Path(sys.argv[1]).rglob("*.py"):
    black.format_str(path.read_text(encoding="utf-8"), mode=black.Mode())"""


def duration(seconds):
    unit, size = next(
        (u, s) for u, s in [("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 0)] if seconds >= s
    )
    return f"{seconds / (size or 1e-9):.3g} {unit}"


def row(work, against, ours, theirs, goal=2):
    verdict = "" if goal is None else "ok" if theirs / ours >= goal else "SHORT"
    print(
        f"{work:42} {duration(ours):>8}  {against:22} "
        f"{duration(theirs):>8} {theirs / ours:6.1f}x {verdict}",
        flush=True,
    )


def race(work, against, ours, theirs, names, number, per=1, goal=2, setup=""):
    """The two statements take turns, and the best round of each counts."""
    timers = [timeit.Timer(code, setup or "pass", globals=names) for code in (ours, theirs)]
    rounds = [[timer.timeit(number) / number / per for timer in timers] for _ in range(ROUNDS)]
    row(work, against, *map(min, zip(*rounds, strict=True)), goal)


def modules(folder, seed):
    package = untuned_modules(folder / "modules", seed)
    for name in ["human", "on-d6", "on-d100", "on-d10000", "on-3d6", "chain-0", "percentile"]:
        module = package.find(name)
        odds = module.odds()
        faces = lcm(*(chance.denominator for chance in odds.values()))
        names = {"module": module, "random": random, "places": list(odds)}
        names["running"] = list(accumulate(map(float, odds.values())))
        many = "random.choices(places, cum_weights=running, k=10**6)"
        if faces <= 10_000:
            names["flat"] = tuple(place for place, p in odds.items() for _ in range(int(p * faces)))
            race(
                f"roll(), {name}",
                "random.choice",
                "module.roll()",
                "random.choice(flat)",
                names,
                100_000,
            )
            many = "random.choices(flat, k=10**6)"
        race(
            f"roll_many(10**6), {name}", "random.choices", "module.roll_many(10**6)", many, names, 1
        )
        if name == "human":
            names |= {
                "rng": numpy.random.default_rng(),
                "array": numpy.array(names["flat"], object),
            }
            limit = "rng.choice(array, 10**6).tolist()"
            race(
                "roll_many(10**6), human",
                "numpy, as the limit",
                "module.roll_many(10**6)",
                limit,
                names,
                1,
                goal=None,
            )

    percentile, human, rng = package.find("percentile"), package.find("human"), random.Random(seed)
    cases = []
    for _ in range(2000):
        size, aim = rng.randint(-2, 2), rng.randint(-3, 3)
        hit, rolls = percentile.trace(rng=rng, size=size, aim=aim)
        cases.append((tuple(roll.roll for roll in rolls), size, aim))
        assert peers.lookup(*cases[-1][0], size=size, aim=aim) == hit.location
    assert peers.icepool_odds(15) == percentile.odds(aim=3)
    assert peers.icepool_wound_odds(45) == human.wound_odds("4d10", 45)
    names = {"percentile": percentile, "human": human, "peers": peers, "cases": cases}
    for call in ["roll(size=size, aim=aim)", "lookup(*rolls, size=size, aim=aim)"]:
        ours, theirs = (
            f"for rolls, size, aim in cases: {who}.{call}" for who in ("percentile", "peers")
        )
        race(
            f"{call.split('(')[0]}(), percentile, 35 situations",
            "plain code",
            ours,
            theirs,
            names,
            10,
            len(cases),
        )
    # A scene remembers no odds, and each round starts with no scene remembered.
    forget = "percentile._roller._scene.cache_clear()"
    ours, theirs = (
        f"for n in range(-30, 30): {call}"
        for call in ("percentile.odds(modifier=n)", "peers.icepool_odds(n)")
    )
    race("odds(), percentile, new situation", "icepool", ours, theirs, names, 1, 60, setup=forget)
    ours, theirs = (
        f"for n in range(20, 80): {call}"
        for call in ("human.wound_odds('4d10', n)", "peers.icepool_wound_odds(n)")
    )
    race("wound_odds('4d10'), human", "icepool", ours, theirs, names, 1, 60)


def process(*command):
    """The seconds and the peak megabytes of one run."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def commands(folder, seed):
    def turns(ours, theirs, rounds, before=lambda: None):
        times = [[(before(), process(*ours)[0])[1], process(*theirs)[0]] for _ in range(rounds)]
        return map(min, zip(*times, strict=True))

    os.chdir(ROOT)
    for target in ("human", "percentile"):
        d20 = sys.executable, "-c", "import d20; d20.roll('1d20')"
        row(
            f"hitloc roll {target}",
            "import d20 and roll",
            *turns((HITLOC, "roll", target), d20, 30),
        )
    process(HITLOC, "init", folder / "shipped")
    for name, project in [
        ("shipped", folder / "shipped"),
        ("100 species", bestiary(folder / "b", 100, seed)),
    ]:
        ours = HITLOC, "-C", project, "build", "--no-cards"
        floor = sys.executable, "-c", FLOOR, project / "generated/python"
        times = turns(
            ours,
            floor,
            5,
            lambda project=project: rmtree(project / "generated", ignore_errors=True),
        )
        row(f"hitloc build --no-cards, {name}", "imports and black", *times, goal=0.5)


def page(project):
    """The seconds to open the roller and roll once, and the megabytes of its heap."""
    from browser import chromium

    with chromium() as browser:
        times = []
        for _ in range(3):
            tab, start = browser.new_page(), time.perf_counter()
            tab.goto((project / "generated/html/index.html").as_uri())
            tab.evaluate("document.querySelector('#roll').click()")
            times.append(time.perf_counter() - start)
        return min(times), tab.context.new_cdp_session(tab).send("Runtime.getHeapUsage")[
            "usedSize"
        ] / 2**20


def scale(folder, seed):
    results = {}
    for count in (100, 1000):
        project = bestiary(folder / f"scale-{count}", count, seed)
        calls = {"check": [], "build": [], "cards": ["-o", folder / "cards.pdf"]}
        for name, more in calls.items():
            results[name, count] = min(
                process(HITLOC, "-C", project, name, *more) for _ in range(2)
            )
        (folder / f"empty-{count}/tables").mkdir(parents=True)
        results["import", count] = process(
            HITLOC, "-C", folder / f"empty-{count}", "import", project / "chart.md"
        )
        results["page", count] = page(project)
    for name in [*calls, "import", "page"]:
        (small, small_mb), (large, large_mb) = results[name, 100], results[name, 1000]
        verdict = "ok" if large <= 10 * small and large_mb <= min(10 * small_mb, 500) else "SHORT"
        print(
            f"{name + ', 1,000 species against 100':42} {duration(large):>8}  "
            f"{duration(small):>8} "
            f"{large / small:4.1f}x   "
            f"{large_mb:4.0f} MB {small_mb:4.0f} MB {large_mb / small_mb:4.1f}x {verdict}"
        )


if __name__ == "__main__":
    groups = {group.__name__: group for group in (modules, commands, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(groups))
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    args = parser.parse_args()
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores, seed {args.seed}")
    with tempfile.TemporaryDirectory() as temporary:
        for name in args.groups:
            groups[name](Path(temporary), args.seed)
