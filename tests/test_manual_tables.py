"""The manual's tables that are made from the declarations say what the declarations say now."""

import runpy
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "manual_tables.py"))


def test_each_table_is_in_the_manual_and_current():
    pages = {file.name: file.read_text(encoding="utf-8") for file in SCRIPT["DOCS"].glob("*.md")}
    assert {found[2] for page in pages.values() for found in SCRIPT["MARKED"].finditer(page)} == set(SCRIPT["TABLES"])
    stale = [name for name, page in pages.items() if SCRIPT["current"](page) != page]
    assert stale == [], "Run python scripts/manual_tables.py"
