"""Writes the manual's reference pages from the code: `python scripts/manual_tables.py`."""

from pathlib import Path

from reference_pages import pages

REFERENCE = Path(__file__).parents[1] / "docs" / "reference"

if __name__ == "__main__":
    made = pages()
    REFERENCE.mkdir(exist_ok=True)
    for old in REFERENCE.glob("*.md"):
        old.unlink()
    for name, text in made.items():
        (REFERENCE / name).write_text(text, encoding="utf-8", newline="\n")
