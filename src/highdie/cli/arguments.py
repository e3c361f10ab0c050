"""Declares and reads the arguments that several commands take."""

import re
from pathlib import Path

import click

from highdie.engine import limits
from highdie.engine.dice import check_pool
from highdie.engine.errors import Malformed
from highdie.engine.words import msg

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for a program to read.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
yaml_option = click.option("--yaml", "as_yaml", is_flag=True, help="Print YAML.")
files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
variant_option = click.option("--variant", "variants", metavar="ID", multiple=True, help="Switch a variant on.")
pack_option = click.option(
    "--pack", "packs", metavar="FILE|ID", multiple=True, help="Play with a pack: a file, a folder or a game's id."
)
seed_option = click.option("--seed", type=int, help="Throw the same dice each time.")

_DICE = r"([-+]?\d{1,18})(?:d6?)?"


def check_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise Malformed(msg("Choose one of --json and --csv."))


def pool(text: str) -> int:
    """Reads a number of dice, as in `3` or `3d`. Fewer than none are zero dice."""
    match = re.fullmatch(_DICE, text.strip())
    if not match:
        raise Malformed(msg("A pool is a number of dice, such as 3, not “{text}”.", text=text.strip()[: limits.NAME]))
    check_pool(int(match[1]), limits.LAB_DICE)
    return max(0, int(match[1]))


def pools(text: str) -> list[int]:
    """Reads pools and ranges of pools, as in `0-3,6`."""
    found: list[int] = []
    for piece in text.split(","):
        span = re.fullmatch(r"(.*[\dd])\s*[-–]\s*(.+)", piece)
        low, high = map(pool, span.groups() if span else (piece, piece))
        if low > high:
            raise Malformed(msg("A range runs upward. Did you mean “{high}-{low}”?", low=low, high=high))
        found += range(low, high + 1)
    return list(dict.fromkeys(found))


def faces(text: str) -> list[int]:
    pieces = text.replace(",", " ").split()
    if not all(re.fullmatch(r"-?\d{1,18}", piece) for piece in pieces):
        raise Malformed(msg("Faces are numbers, such as 6,6,2, not “{text}”.", text=text[: limits.NAME]))
    return [int(piece) for piece in pieces]
