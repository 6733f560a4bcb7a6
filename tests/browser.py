"""Finds Chromium for the roller's tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright):
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    candidates = [os.environ.get("CHROMIUM"), *on_path, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).is_file()), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = find(playwright)
        assert path, "no Chromium was found: run `make test`, or set CHROMIUM to its path"
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if shutil.which("apt-get") and os.geteuid() == 0:
        command = "apt-get update -qq && apt-get install -y -qq chromium"
        if subprocess.run(command, shell=True).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
