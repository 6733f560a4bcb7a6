"""What a build may and may not do to the disk."""

import errno
import html
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import black
import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser
from support import AWKWARD, COMMAND, Project, awkward_table, table

ONE, TWO = table("d2", {1: "Head", 2: "Tail"}), table("d2", {1: "Claw", 2: "Wing"})


def test_two_builds_give_the_same_bytes_however_files_are_saved(game, tmp_path):
    other = Project(tmp_path / "other", shipped=True)
    for path in (other.root / "tables").rglob("*.toml"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    for seed, project in enumerate((game, other)):
        env = os.environ | {"PYTHONHASHSEED": str(seed)}
        subprocess.run(
            [*COMMAND, "-C", project.root, "build"], env=env, check=True, capture_output=True
        )
    assert game.snapshot() == other.snapshot()
    assert "generated/cards/deck-letter.pdf" in game.snapshot()


def test_an_error_changes_no_output(project):
    project.write(ONE).build()
    before = project.snapshot()
    assert project.write(TWO.replace("d2", "d3")).run("build").code == 1
    assert project.snapshot() == before


def test_check_finds_stale_outputs_and_writes_nothing(project):
    assert project.write(ONE).run("build", "--check").code == 1
    assert not project.generated.exists()
    project.build()
    assert project.run("build", "--check").code == 0
    (project.generated / "html/t.html").write_text("edited")
    ran = project.run("build", "--check")
    assert ran.code == 1 and "html/t.html" in ran.out


def test_only_its_own_outputs_are_removed(project):
    project.write(ONE).build()
    shutil.copy(project.generated / "markdown/t.md", project.generated / "markdown/my-copy.md")
    (project.generated / "html/notes.html").write_text("mine")
    project.write(table("d2", {"1-2": "A"}, name="u"))
    assert "stale: generated/markdown/t.md" in project.run("build", "--check").out
    project.build()
    stems = {Path(name).stem for name in project.snapshot()}
    assert "t" not in stems and {"u", "my-copy", "notes"} <= stems


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EROFS])
def test_a_failing_disk_changes_nothing(project, monkeypatch, code):
    project.write(ONE).build()
    before, write, calls = project.snapshot(), Path.write_bytes, []

    def fail_on_the_third(path, content):
        calls.append(path)
        write(path, content[: len(content) // 2])
        if len(calls) == 3:
            raise OSError(code, os.strerror(code))

    project.write(TWO)
    monkeypatch.setattr(Path, "write_bytes", fail_on_the_third)
    ran = project.run("build", "--no-cards")
    assert ran.code == 1 and os.strerror(code) in ran.err and "generated" in ran.err
    assert project.snapshot() == before


def test_killed_and_rival_builds_leave_whole_files(project):
    def start(text):
        project.write("".join(text.replace("table.t", f"table.t{n}") for n in range(40)))
        return subprocess.Popen(
            [*COMMAND, "-C", project.root, "build", "--no-cards"], stdout=subprocess.DEVNULL
        )

    def finished(text):
        assert [build.wait() for build in (start(text), start(text))] == [0, 0]
        return project.snapshot()

    rng, versions = random.Random(1), {text: finished(text) for text in (ONE, TWO)}
    for text in (ONE, TWO, ONE):
        build = start(text)
        sources = project.snapshot("tables")
        while build.poll() is None and not any((project.generated / "markdown").glob(".*")):
            pass  # until it has begun to write
        time.sleep(rng.random() / 100)
        build.kill()
        build.wait()
        for name, content in project.snapshot().items():
            assert name.endswith("-tmp") or content in (versions[ONE][name], versions[TWO][name])
        assert project.snapshot("tables") == sources
    assert finished(ONE) == versions[ONE]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace(b"Head", b"Hand"),
        lambda text: text[:-40],
        lambda text: b"",
        lambda text: b"[]\n",
    ],
)
def test_a_damaged_graph_is_not_believed(project, damage):
    project.write(ONE).build()
    path = project.generated / "tables.json"
    path.write_bytes(damage(path.read_bytes()))
    assert project.run("roll", "t", "--rolls", 1, "--json").json["location"] == "Head"


def test_a_stale_graph_is_not_believed(project):
    project.write(ONE).build()
    assert project.write(TWO).run("roll", "t", "--rolls", 1, "--json").json["location"] == "Claw"
    assert project.write(ONE).write("", "new.toml.txt").run("roll", "t").code == 1


def test_text_stays_text(project):
    module = project.write(awkward_table()).build().find("t")
    for roll, name in enumerate(AWKWARD, 1):
        hit = module.lookup(roll)
        assert (hit.location, hit.notes, hit.fields) == (name, (name,), {name: name})

    def read(path):
        return (project.generated / path).read_text(encoding="utf-8")

    for page in (read("html/t.html"), MarkdownIt().enable("table").render(read("markdown/t.md"))):
        tree = LexborHTMLParser(page)
        assert tree.css("script, em") == [] and len(tree.css("a")) == 1
        assert tree.css_first("h1").text() == " ".join(AWKWARD)
        assert set(AWKWARD) <= {cell.text() for cell in tree.css("td")}
        assert html.escape(AWKWARD[0]) in page
    titles = ElementTree.fromstring(read("markdown/diagrams/t.svg")).findall(".//{*}title")
    assert [title.text for title in titles] == AWKWARD


def test_generated_modules_stand_alone_and_are_formatted(stored, project):
    project.write(awkward_table()).build()
    for built in (stored, project):
        for path in (built.generated / "python").rglob("*.py"):
            code = path.read_text(encoding="utf-8")
            assert black.format_str(code, mode=black.Mode()) == code
    script = "from hit_tables import strider; print(strider.lookup(10).location)"
    ran = subprocess.run(
        [sys.executable, "-BSc", script], cwd=stored.generated / "python", capture_output=True
    )
    assert ran.stdout.strip() == b"Torso"
