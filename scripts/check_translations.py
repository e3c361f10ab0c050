"""Checks the translations that come with highdie.

A broken placeholder or plural fails the check. What is untranslated is only reported, since it is shown in English.
"""

import argparse
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.plurals import get_plural

from highdie.engine.words import said
from highdie.packs.po_files import Translation, language_code, read_catalogue, shipped_files
from highdie.web.screens.extraction import template

LISTED = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, default=shipped_files())
    parser.add_argument("--all", action="store_true", help=f"list every untranslated message, not just {LISTED}")
    args = parser.parse_args()
    wanted, problems = template(), []
    for file in args.files:
        problems += faults(file)
        missing = untranslated(read_catalogue(file), wanted)
        print(f"{file.name}: {len(missing):,} of {len(wanted):,} messages are untranslated.")
        for each in missing[: None if args.all else LISTED]:
            print(f"    {each}")
    sys.exit("\n".join(problems) or None)


def faults(file: Path) -> list[str]:
    language = Translation(language_code(file))
    language.read(file)
    found = [said(each) for each in language.passed_over]
    forms, needed = read_catalogue(file).num_plurals, get_plural(language.code.replace("-", "_")).num_plurals
    return found + ([f"{file}: Plural-Forms gives {forms} forms, and needs {needed}."] if forms < needed else [])


def untranslated(catalogue: Catalog, wanted: Catalog) -> list[str]:
    done = {
        (each.context, each.id)
        for each in catalogue
        if not each.fuzzy and each.string and (isinstance(each.string, str) or all(each.string))
    }
    missing = (each for each in wanted if each.id and (each.context, each.id) not in done)
    return [each.context or (each.id if isinstance(each.id, str) else each.id[0]) for each in missing]


if __name__ == "__main__":
    main()
