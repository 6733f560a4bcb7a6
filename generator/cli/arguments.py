"""The commands and their options."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .. import __version__

Parser = argparse.ArgumentParser
MAX_HITS = 1_000_000

# A fixed width spares each start the import that measures the terminal.
_FORMATTER = partial(argparse.RawDescriptionHelpFormatter, width=88)


def _whole(least: int, most: int = 10**9) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return read


def _switch(parser: Parser, *names: str, about: str) -> None:
    parser.add_argument(*names, action="store_true", help=about)


def _json(parser: Parser) -> None:
    _switch(parser, "--json", about="print JSON, and nothing else")


def _target(parser: Parser) -> None:
    parser.add_argument("target", metavar="TARGET", help="a species or table, by id or name")


def _scene(parser: Parser) -> None:
    _target(parser)
    parser.add_argument(
        "situation", nargs="*", default=[], metavar="name=value", help="the situation"
    )
    parser.add_argument("--at", metavar="LOCATION", help="a called shot")


def _sta(parser: Parser, about: str = "the victim's full stamina") -> None:
    parser.add_argument("--sta", type=_whole(1), metavar="N", help=about)


def _check(parser: Parser) -> None:
    _json(parser)
    _switch(parser, "--no-rulings", about="check the tables as printed")
    _switch(parser, "--strict", about="fail on warnings too")


def _build(parser: Parser) -> None:
    mode: Any = parser.add_mutually_exclusive_group()
    _switch(mode, "--check", about="write nothing; fail if a text output is stale")
    _switch(mode, "--watch", about="build again whenever a file is saved")
    _switch(parser, "--no-cards", about="leave the PDFs as they are, which is quicker")


def _roll(parser: Parser) -> None:
    _scene(parser)
    parser.add_argument(
        "--rolls", default="", metavar="82,56", help="dice that you rolled, in order"
    )
    parser.add_argument("--damage", type=_whole(0), metavar="N", help="the damage dealt")
    _sta(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    parser.add_argument(
        "-n", type=_whole(1, MAX_HITS), default=1, metavar="N", help="how many hits"
    )
    _json(parser)


def _odds(parser: Parser) -> None:
    _scene(parser)
    parser.add_argument("--damage", metavar="DICE", help="the damage, such as 7 or 4d10")
    _sta(parser)
    _json(parser)


def _init(parser: Parser) -> None:
    parser.add_argument(
        "folder", nargs="?", default=".", metavar="DIR", help="default: this folder"
    )


def _new(parser: Parser) -> None:
    parser.add_argument("name", metavar="NAME", help="in quotes, if it has spaces")
    parser.add_argument(
        "--like", required=True, metavar="TARGET", help="the species or table to start from"
    )


def _import(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="text, Markdown, CSV, TSV, HTML or xlsx; - for a paste"
    )
    parser.add_argument("--die", help="the die, where it is not named or is guessed wrong")
    parser.add_argument(
        "--column", help="the heading or number of the column of locations, or of rolls"
    )
    parser.add_argument("--name", help="the name of the new file, and of tables with no title")
    _switch(parser, "--stdout", about="print the TOML, and write no file")


def _cards(parser: Parser) -> None:
    parser.add_argument(
        "targets", nargs="*", default=[], metavar="TARGET", help="default: all of them"
    )
    parser.add_argument(
        "--size", default="poker", help="poker, index, tarot, screen, or such as 70x120mm"
    )
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4")
    _sta(parser, "print the points of damage for just this full stamina")
    _switch(parser, "--double-sided", "--duplex", about="follow each page with its backs")
    parser.add_argument("-o", dest="output", metavar="FILE", help="default: cards.pdf")


def _export(parser: Parser) -> None:
    parser.add_argument("format", type=str.lower, choices=["foundry", "roll20", "obsidian", "csv"])
    _scene(parser)
    parser.add_argument(
        "--foundry-version", type=int, choices=[12, 13], default=13, help="default: 13"
    )
    parser.add_argument("-o", dest="output", metavar="FILE", help="default: standard output")


# Each command's module in this package, its options, what it does, and examples.
COMMANDS: dict[str, tuple[str, Callable[[Parser], None], str, list[str]]] = {
    "check": (
        "build",
        _check,
        "report every gap, overlap and mistake",
        ["", "--no-rulings --json"],
    ),
    "build": ("build", _build, "compile tables/ into generated/", ["", "--watch"]),
    "list": ("browse", _json, "list the species and tables", [""]),
    "show": ("browse", _target, "print a target's table", ["vrusk", '"Que Sha"']),
    "roll": (
        "play",
        _roll,
        "roll a hit",
        ["human --damage 9 --sta 45", "human --at Head", "percentile size=1 --rolls 82,56,48"],
    ),
    "odds": (
        "play",
        _odds,
        "print exact chances",
        ["percentile aim=3", "human --damage 4d10 --sta 45"],
    ),
    "init": ("create", _init, "start a project with a copy of the shipped tables", ["my-game"]),
    "new": ("create", _new, "write a species file, ready to edit", ['"Sand Drake" --like wentri']),
    "import": (
        "importing",
        _import,
        "turn a chart into TOML, and check it",
        ["chart.xlsx", "- --die 2d6"],
    ),
    "cards": (
        "share",
        _cards,
        "make a print-ready PDF",
        ["human vrusk --paper letter", "human --sta 45", "--size screen"],
    ),
    "export": (
        "share",
        _export,
        "write a table for another program",
        ["foundry human -o human.json", "roll20 percentile size=1"],
    ),
}


def _examples(calls: Sequence[str]) -> str:
    return "examples:\n" + "\n".join(f"  hitloc {call}".rstrip() for call in calls)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="hitloc",
        description="Compiles hit-location tables into sheets, cards and Python modules.",
        epilog=_examples(["roll human", "init my-game", "-C my-game build", "roll --help"]),
        formatter_class=_FORMATTER,
    )
    parser.add_argument("--version", action="version", version=f"hitloc {__version__}")
    parser.add_argument(
        "-C", dest="project", default=".", metavar="DIR", help="the project's folder"
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    # Setting up every command takes longer than a roll does.
    word = argv[2:3] if argv and argv[0] == "-C" else argv[:1]
    for name in word if word and word[0] in COMMANDS else COMMANDS:
        _, add_options, about, calls = COMMANDS[name]
        epilog = _examples([f"{name} {call}" for call in calls])
        add_options(
            commands.add_parser(
                name, help=about, description=about, epilog=epilog, formatter_class=_FORMATTER
            )
        )

    args, extra = parser.parse_known_args(argv)
    if args.command is None:
        parser.exit(2, parser.format_help())
    # Options may come between the words of a list.
    words = getattr(args, "situation", getattr(args, "targets", None))
    if extra and (words is None or any(word.startswith("-") for word in extra)):
        commands.choices[args.command].error(f"unrecognized arguments: {' '.join(extra)}")
    if words is not None:
        words += extra
    return args
