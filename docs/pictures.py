"""Makes the README's two pictures. Run it with `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pdfplumber
from browser import chromium

from hitloc.cli.main import main

DOCS = Path(__file__).resolve().parent

with TemporaryDirectory() as folder:
    main(["cards", "yazirian", "vrusk", "que-sha", "-o", f"{folder}/cards.pdf"])
    with pdfplumber.open(f"{folder}/cards.pdf") as pdf:
        first_row = pdf.pages[0].crop((27, 42, 568, 296))
        first_row.to_image(resolution=190, antialias=True).save(DOCS / "cards.png")

with chromium() as browser:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(f"{(DOCS.parent / 'generated/html/index.html').as_uri()}#yazirian")
    page.fill("#damage", "23")
    page.fill("#sta", "45")
    for dice in ("10", "4 12"):
        page.fill("#dice", dice)
        page.click("#roll")
    page.screenshot(path=DOCS / "roller.png")
