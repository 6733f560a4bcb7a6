# hitloc wrote generated/python/hit_tables/__init__.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""Hit-location tables: import one by name, or look it up with find()."""

# Private names, so that none stands in the way of a module with the same name.
from importlib import import_module as _import_module
from types import ModuleType as _ModuleType

from ._runtime import Hit, Roll, Trace, Wound
from ._runtime.naming import find_id as _find_id

__all__ = ["NAMES", "Hit", "Roll", "Trace", "Wound", "find"]

# Each target's id, with its name and its module.
_TARGETS: dict[str, tuple[str, str]] = {
    "bengradi": ("Bengradi", "bengradi"),
    "candrosian": ("Candrosian", "candrosian"),
    "darailan": ("Dara'Ilan", "darailan"),
    "dralasite": ("Dralasite", "dralasite"),
    "halogai": ("Halogai'", "halogai"),
    "human": ("Human", "human"),
    "humma": ("Humma", "humma"),
    "ifshnit": ("Ifshnit", "ifshnit"),
    "kdasi": ("K'Dasi", "kdasi"),
    "osakar": ("Osakar", "osakar"),
    "percentile": ("Percentile Hit Location", "percentile"),
    "que-sha": ("Que Sha", "que_sha"),
    "saurian": ("Saurian", "saurian"),
    "six-legged-centauroid": ("Six-Legged Centauroid", "six_legged_centauroid"),
    "skaniis": ("Skaniis", "skaniis"),
    "ssaran": ("S'saran", "ssaran"),
    "tailed-biped": ("Tailed Biped", "tailed_biped"),
    "tailed-centauroid": ("Tailed Centauroid", "tailed_centauroid"),
    "tailed-quadruped": ("Tailed Quadruped", "tailed_quadruped"),
    "tailless-biped": ("Tailless Biped", "tailless_biped"),
    "torani": ("Torani", "torani"),
    "tordrani": ("Tor'Drani", "tordrani"),
    "upright-quadruped": ("Upright Quadruped", "upright_quadruped"),
    "urtoan": ("Urtoan", "urtoan"),
    "vrusk": ("Vrusk", "vrusk"),
    "wentri": ("Wen'Tri", "wentri"),
    "yazirian": ("Yazirian", "yazirian"),
}

NAMES = {key: name for key, (name, _) in _TARGETS.items()}


def find(name: str) -> _ModuleType:
    """The module of a species or table, by id or name. Raises LookupError."""
    return _import_module(f".{_TARGETS[_find_id(name, NAMES)][1]}", __name__)
