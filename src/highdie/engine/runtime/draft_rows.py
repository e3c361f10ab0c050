"""A draft's list of records is edited row by row, so that two people can work on it at once.

A row keeps its key while others come and go. A list's keys are those of its rows, and then the key of the next new row.
"""

from collections.abc import Mapping, Sequence

from highdie.engine.schema import Json

Row = dict[str, Json]


def edited_rows(
    rows: Sequence[Row], keys: Sequence[int], edits: Mapping[int, Row | None]
) -> tuple[list[Row], tuple[int, ...]]:
    """Gives the rows and their keys after some edits. An edit to a row that someone has removed does nothing."""
    *own, fresh = keys or range(len(rows) + 1)
    by_key = dict(zip(own, rows, strict=True))
    for key, fields in sorted(edits.items()):
        if fields is None:
            by_key.pop(key, None)
        elif key in by_key or key == fresh:
            merged = by_key.get(key, {}) | fields
            by_key[key] = {name: value for name, value in merged.items() if value is not None}
            fresh = max(fresh, key + 1)
    return list(by_key.values()), (*by_key, fresh)
