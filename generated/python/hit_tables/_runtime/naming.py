# hitloc wrote generated/python/hit_tables/_runtime/naming.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""Finds things by name, forgiving what people type differently."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache


@lru_cache(maxsize=1 << 16)
def fold(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return "".join(filter(str.isalnum, plain)) or plain


def did_you_mean(word: str, known: Iterable[str]) -> str:
    from difflib import SequenceMatcher, get_close_matches  # only a mistake needs them

    word, by_lower = word.lower()[:200], {name.lower(): name for name in known}
    near = {
        n: SequenceMatcher(None, n, word).ratio()
        for n in get_close_matches(word, by_lower)
    }
    best = sorted(
        f'"{by_lower[name]}"' for name in near if near[name] == max(near.values())
    )
    return f"Did you mean {' or '.join(best)}?" if best else ""


def suggest(word: str, known: Iterable[str], most: int = 15) -> str:
    """The nearest known name or, failing that, the names to choose from."""
    names = list(dict.fromkeys(known))
    shown = ", ".join(names[:most]) + (", ..." if len(names) > most else ".")
    return did_you_mean(word, names) or (
        f"Choose from: {shown}" if names else "There are none."
    )


def find_id(wanted: str, names: Mapping[str, str]) -> str:
    """The id that is meant, given each id's name. Ids win over names, and both over plurals."""
    if wanted in names:
        return wanted
    folded = fold(wanted)
    for form in (
        folded,
        folded.removesuffix("s"),
        f"{folded}s",
        folded.removesuffix("es"),
    ):
        found = [key for key in names if fold(key) == form]
        found = found or [key for key, name in names.items() if fold(name) == form]
        if len(found) == 1:
            return found[0]
        if found:
            raise LookupError(
                f'"{wanted}" could be {" or ".join(found)}. Use one of those ids.'
            )
    raise LookupError(
        f'no species or table is called "{wanted}". {suggest(wanted, names)}'
    )
