"""Limits on input, set well above real play. Input past one is refused with an error that names it."""

TABLE_DICE = 100
LAB_DICE = 1_000
NAME = 200
NOTE = 50_000
REQUEST_BYTES = 1_000_000
FILE_BYTES = 50_000_000
ARCHIVE_BYTES = 2_000_000_000
"""What the GM may upload to import, with the maps and sounds that are never read."""
IMPORTED_PICTURES = 500
PACK_BYTES = 5_000_000
PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 50_000_000
TABLE_PICTURE_BYTES = 200_000_000
"""What a table's pictures weigh as they are stored, in every size."""
TABLE_PICTURES = 2_000
PRIVATE_NOTES = 100
"""Of one seat."""
NESTING = 50
SEATS = 50
ITEMS = 200
"""In any one list or mapping, of a move's parameters or on a sheet."""
PROMPTS = 100
"""Open on one sheet."""
ODDS_HANDS = 20
"""A roll of more hands can be made, and has no odds."""
AMEND_ENTRIES = 500
BATCH = 100
BATCH_TEXT = 60_000
BATCH_BYTES = 1_000_000
"""What one batch may write to the log."""
OCCASION_ENTRIES = 200
"""How far back the log is read to find who has already made a move."""
NUMBER = 1_000_000
SHEETS = {"characters": 200, "clocks": 2_000, "own_packs": 50, "boundaries": ITEMS, "private_notes": 5_000}
OTHER_SHEETS = 2_000
FORMULA = 500
FORMULA_NESTING = 30
INPUTS = 20
EFFECTS = 10_000
"""Applied by one move, with its triggers."""
DIE_SIDES = 100
