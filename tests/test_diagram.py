import random
from xml.etree import ElementTree

import charts
import pytest
from support import table


def drawing(project, target):
    return ElementTree.parse(project.generated / f"markdown/diagrams/{target}.svg")


def centres(svg):
    """The middle of the last shape drawn for each location."""
    found = {}
    for shape in svg.findall(".//{*}polygon[@data-part]"):
        points = [complex(*map(float, point.split(","))) for point in shape.get("points").split()]
        found[shape[0].text] = sum(points) / len(points)
    return found


@pytest.mark.parametrize("target", charts.TARGETS)
def test_every_location_is_drawn_on_its_own_side(shipped, target):
    at = centres(drawing(shipped, target))
    assert set(at) == set(shipped.package.find(target).odds())
    assert all(point.real < 0 for name, point in at.items() if name.startswith("Right"))
    assert all(point.real > 0 for name, point in at.items() if name.startswith("Left"))


@pytest.mark.parametrize(
    ("target", "downward"),
    [
        ("candrosian", "Head, Chest, Forequarter, Hindquarter, Tail"),
        ("vrusk", "Left Arm, Left Fore Leg, Left Middle Leg, Left 2nd Middle Leg, Left Hind Leg"),
        (
            "percentile",
            "Top of Head, Left Eye, Jaw, Left Shoulder, Left Upper Arm, Left Elbow, Left Lower Arm, Left Hand",
        ),
        (
            "percentile",
            "Left Side (Rib Cage), Left Side (Gut), Left Thigh, Left Knee, Left Foot, Left Big Toe",
        ),
    ],
)
def test_parts_are_in_bodily_order(shipped, target, downward):
    at, names = centres(drawing(shipped, target)), downward.split(", ")
    assert sorted(names, key=lambda name: at[name].imag) == names


def test_labels_give_the_rolls_and_shades_the_chances(shipped):
    svg = drawing(shipped, "human")
    labels = {tag.get("data-parts"): tag[1].text for tag in svg.findall(".//{*}g[@data-parts]")}
    assert (labels["limb/Right Leg"], labels["torso/Chest"]) == ("13–16", "9")
    fills = {shape[0].text: shape.get("fill") for shape in svg.findall(".//{*}polygon")}
    assert (
        fills["Chest"] > fills["Head"] > fills["Abdomen"] > fills["Left Leg"] == fills["Right Leg"]
    )


def test_a_row_may_say_where_it_belongs(project):
    rows = {
        1: "Head",
        2: "Body",
        3: '{ hit = "Glorp", part = "left wing" }',
        4: '{ hit = "Tail Gun", part = "none" }',
    }
    project.write(table("d4", rows) + table("d2", {1: "Gold", 2: "Gems"}, name="loot")).build()
    at = centres(drawing(project, "t"))
    assert at["Glorp"].real > 20 and "Tail Gun" not in at
    loot = drawing(project, "loot")
    assert centres(loot) == {} and len(loot.findall(".//{*}rect[@data-part]")) == 2


@pytest.mark.parametrize("part", ["head", "neck", "torso", "arm", "leg", "wing", "tail"])
def test_a_name_with_no_letters_can_be_placed(project, part):
    rows = {1: "Head", 2: "Body", 3: f'{{ hit = "???", part = "{part}" }}'}
    project.write(table("d3", rows)).build()
    assert "???" in centres(drawing(project, "t"))


def test_odd_limbs_pair_up(project):
    names = ["Body", "Head", "Beak", "Right Claw", "Left Arm", "Tentacle 1", "Tentacle 2"]
    project.write(table("d7", dict(enumerate(names, 1)))).build()
    at = centres(drawing(project, "t"))
    for right, left in (names[3:5], names[5:]):
        assert at[right] == pytest.approx(-at[left].conjugate(), abs=0.1)


def test_any_mix_of_parts_is_drawn_whole(project):
    rng = random.Random(1)
    nouns = [
        "Head",
        "Skull",
        "Jaw",
        "Eye",
        "Horn",
        "Neck",
        "Chest",
        "Belly",
        "Arm",
        "Hand",
        "Thumb",
        "Leg",
        "Knee",
        "Toe",
        "Wing",
        "Tail",
        "Sting",
        "Gizmo",
    ]
    prefixes = ["", "", "", "Left ", "Right ", "Upper ", "Left Hind ", "Back of "]
    bodies = [
        list({rng.choice(prefixes) + noun: 0 for noun in rng.choices(nouns, k=rng.randint(1, 14))})
        for _ in range(60)
    ]
    tables = (
        table(f"d{len(names)}", dict(enumerate(names, 1)), name=f"t{n}")
        for n, names in enumerate(bodies)
    )
    project.write("".join(tables)).build()
    for number, names in enumerate(bodies):
        assert {
            title.text for title in drawing(project, f"t{number}").findall(".//{*}title")
        } == set(names)
