"""The charts' numbers, transcribed a second time and as plainly as possible, without hitloc."""


def faces(text):
    """ "2 Head, 3 Arm" is two faces of Head and then three of Arm."""
    counted = (item.split(" ", 1) for item in text.split(", "))
    return [name for count, name in counted for _ in range(int(count))]


BODIES = {
    "tailless-biped": faces(
        "2 Head, 3 Right Arm, 3 Left Arm, 1 Chest, 3 Abdomen, 4 Right Leg, 4 Left Leg"
    ),
    "tailed-biped": faces(
        "2 Head, 3 Right Arm, 3 Left Arm, 1 Chest, 2 Abdomen, 4 Right Leg, 4 Left Leg, 1 Tail"
    ),
    "tailed-quadruped": faces(
        "2 Head, 4 Right Fore Leg, 3 Left Fore Leg, 2 Forequarter, 2 Hindquarter, "
        "3 Right Hind Leg, 3 Left Hind Leg, 1 Tail"
    ),
    "tailed-centauroid": faces(
        "2 Head, 2 Right Arm, 2 Left Arm, 2 Chest, 2 Right Fore Leg, 2 Left Fore Leg, "
        "1 Forequarter, 2 Hindquarter, 2 Right Hind Leg, 2 Left Hind Leg, 1 Tail"
    ),
    "six-legged-centauroid": faces(
        "2 Head, 2 Right Arm, 2 Left Arm, 4 Chest, 2 Thorax, 1 Right Fore Leg, 1 Left Fore Leg, "
        "1 Right Middle Leg, 1 Left Middle Leg, 1 Left 2nd Middle Leg, 1 Right 2nd Middle Leg, "
        "1 Right Hind Leg, 1 Left Hind Leg"
    ),
    "upright-quadruped": faces(
        "2 Head, 2 Right Arm, 2 Left Arm, 2 Chest, 3 Right Fore Leg, 3 Left Fore Leg, "
        "3 Right Hind Leg, 3 Left Hind Leg"
    ),
}
SPECIES = {
    **dict.fromkeys(["human", "urtoan", "yazirian", "ifshnit", "dralasite"], "tailless-biped"),
    **dict.fromkeys(
        ["torani", "kdasi", "tordrani", "saurian", "darailan", "ssaran"], "tailed-biped"
    ),
    **dict.fromkeys(["que-sha", "halogai", "skaniis", "humma", "bengradi"], "tailed-biped"),
    "wentri": "tailed-quadruped",
    "candrosian": "tailed-centauroid",
    "vrusk": "six-legged-centauroid",
    "osakar": "upright-quadruped",
}
TARGETS = [*SPECIES, *BODIES, "percentile"]


def star_frontiers(target, roll):
    """The location and its kind."""
    name = BODIES[SPECIES.get(target, target)][roll - 1]
    kind = "head" if name == "Head" else "limb" if name[-3:] in ("Arm", "Leg", "ail") else "torso"
    if target == "que-sha" and name[-3:] in ("Leg", "ail"):
        return "Body-Tail", "limb" if name == "Tail" else "torso"
    return name, kind


def effect(kind, damage, sta):
    share = 100 * damage
    if kind == "limb":
        return ("Incapacitation", None) if share >= 25 * sta else (None, None)
    if share >= 25 * sta if kind == "head" else share > 35 * sta:
        return "Death", None
    if share >= 20 * sta:
        return "Coma" if kind == "head" else "Unconscious", "STA"
    return ("Unconscious", "STA") if kind == "head" and share >= 15 * sta else (None, None)


DIRECTION = faces("18 Back, 21 Left, 40 Front, 21 Right")
SECTION = faces("39 lower, 50 upper, 11 head")
PARTS = {
    "front": faces(
        "10 Neck, 19 Jaw, 15 Cheek, 15 Mouth, 10 Ear, 15 Nose, 5 Eye, 8 Forehead, 3 Top of Head"
    ),
    "back": faces(
        "10 Neck, 49 Back of Head (Lower Half), 10 Ear, 28 Back of Head (Top Half), 3 Top of Head"
    ),
    "upper": faces(
        "5 Little Finger, 6 Ring Finger, 6 Middle Finger, 6 Index Finger, 6 Thumb, 10 Hand, "
        "7 Wrist, 11 Lower Arm, 6 Elbow, 11 Upper Arm, 15 Side (Rib Cage), 11 Shoulder"
    ),
    "lower": faces(
        "5 Little Toe, 6 Ring Toe, 6 Middle Toe, 6 Next Toe, 6 Big Toe, 10 Foot, "
        "7 Ankle, 11 Lower Leg, 6 Knee, 11 Upper Leg, 15 Side (Gut), 11 Thigh"
    ),
}


def percentile(rolls, size=0, ground="level", overhead=False, aim=0, modifier=0, facing="any"):
    """The location for four rolls, and how many of them it takes."""
    bonus = 10 * size + {"higher": 10, "level": 0, "lower": -10}[ground] + 20 * overhead
    bonus += 5 * aim + modifier
    direction = DIRECTION[rolls[0] - 1]
    if direction in ("Front", "Back") and facing != "any":
        direction = facing.title()
    section = SECTION[min(100, max(1, rolls[1] + bonus)) - 1]
    if section == "head":
        section = "back" if direction == "Back" or facing == "back" else "front"
    part = PARTS[section][min(100, max(1, rolls[2] + bonus)) - 1]
    on_body = section in ("upper", "lower")
    if on_body and direction in ("Left", "Right"):
        return f"{direction} {part}", 3
    if on_body or part in ("Eye", "Ear"):
        return f"{'Left' if rolls[3] <= 50 else 'Right'} {part}", 4
    return part, 3


SITUATIONS = [
    {},
    {"size": 1},
    {"size": -2},
    {"ground": "higher"},
    {"ground": "lower"},
    {"overhead": True},
    {"aim": 3},
    {"aim": -3},
    {"modifier": 7},
    {"modifier": 150},
    {"modifier": -150},
    {"facing": "front"},
    {"facing": "back"},
    {"size": 2, "ground": "lower", "overhead": True, "aim": -1, "modifier": 2, "facing": "back"},
]


def words(situation):
    """A situation as it is typed after a command."""
    return [f"{name}={'yes' if value is True else value}" for name, value in situation.items()]
