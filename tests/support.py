"""Ways to run hitloc as its users do."""

import contextlib
import importlib.util
import io
import itertools
import json
import sys
from pathlib import Path
from typing import NamedTuple

from hitloc.cli.main import main

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "hitloc"]
# Text that means something to HTML, Typst, jinja2, Markdown or Python.
AWKWARD = ["<script>", "#panic()", "{{ 7*7 }}", "a|b", "</script>", '"""\\', "*x* [y](z) $&_"]

_packages = itertools.count()


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*args):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in range(2))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as stop:
            code = stop.code
    return Ran(code, *(stream.detach().getvalue().decode() for stream in (out, err)))


class Project:
    def __init__(self, root, shipped=False):
        self.root, self.generated = root, root / "generated"
        if shipped:
            assert run("init", root).code == 0
        (root / "tables").mkdir(parents=True, exist_ok=True)

    def write(self, text, name="homebrew.toml"):
        (self.root / "tables" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return self

    def edit(self, name, old, new):
        text = (self.root / "tables" / name).read_text(encoding="utf-8")
        assert old in text
        return self.write(text.replace(old, new), name)

    def run(self, *args):
        return run("-C", self.root, *args)

    def findings(self, *options, severity="error"):
        found = self.run("check", "--json", *options).json["findings"]
        return [finding for finding in found if finding["severity"] == severity]

    def faults(self, *options, severity="error"):
        found = self.findings(*options, severity=severity)
        return [(finding["kind"], finding["low"], finding["high"]) for finding in found]

    def build(self):
        """Build the text outputs, and import the generated package under a new name."""
        ran = self.run("build", "--no-cards")
        assert ran.code == 0, ran.out + ran.err
        name = f"hit_tables_{next(_packages)}"
        path = self.generated / "python/hit_tables/__init__.py"
        spec = importlib.util.spec_from_file_location(name, path)
        sys.modules[name] = package = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(package)
        return package

    def snapshot(self, folder="generated"):
        files = (path for path in (self.root / folder).rglob("*") if path.is_file())
        kept = (path for path in files if path.name != ".lock" and path.suffix != ".pyc")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in kept}


def table(die, rows, name="t", keys=""):
    """TOML for a table. A row is a name, or its TOML if that starts with a bracket."""
    lines = [f"[table.{name}]", f'die = "{die}"', keys, f"[table.{name}.rows]"]
    for key, row in rows.items():
        lines.append(
            f'"{key}" = {row if row[:2] in ("{ ", "[ ") else json.dumps(row, ensure_ascii=False)}'
        )
    return "\n".join(lines) + "\n"


def awkward_table():
    text = [json.dumps(name) for name in AWKWARD]
    rows = {
        roll: f'{{ hit = {name}, note = {name}, fields = {{ {name} = {name} }}, critical = "c" }}'
        for roll, name in enumerate(text, 1)
    }
    every = json.dumps(" ".join(AWKWARD))
    return (
        f"[system]\ntitle = {every}\ncredit = {every}\n"
        f"[critical.c]\nsteps = [{{ at = 1, effect = {text[0]}, save = {text[1]} }}]\n"
    ) + table(f"d{len(AWKWARD)}", rows, keys=f"title = {every}")
