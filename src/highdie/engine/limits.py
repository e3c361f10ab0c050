"""Limits on input, set well above real play. Input past one is refused with an error that names it."""

TABLE_DICE = 100
"""The dice in a pool at a table."""
LAB_DICE = 1_000
"""The dice in a pool in the lab."""
NAME = 200
"""The characters in a name."""
NOTE = 50_000
"""The characters in a note."""
REQUEST_BYTES = 1_000_000
"""The body of a request."""
FILE_BYTES = 50_000_000
"""A file, a player's upload, and what is read of an upload once it is unzipped."""
ARCHIVE_BYTES = 2_000_000_000
"""What the GM may upload to import, with the maps and sounds that are never read."""
IMPORTED_PICTURES = 500
"""The pictures in one import."""
PACK_BYTES = 5_000_000
"""A pack, and the file of one sheet."""
PICTURE_BYTES = 20_000_000
"""An uploaded picture."""
PICTURE_PIXELS = 50_000_000
"""The pixels in an uploaded picture."""
TABLE_PICTURE_BYTES = 200_000_000
"""What a table's pictures weigh as they are stored, in every size."""
TABLE_PICTURES = 2_000
"""The pictures at one table."""
PRIVATE_NOTES = 100
"""The private notes of one seat."""
NESTING = 50
"""The depth of nesting in JSON or YAML."""
SEATS = 50
"""The seats at one table."""
ITEMS = 200
"""The items in one list or mapping, in a move or on a sheet. A longer one that is already stored still plays."""
PROMPTS = 100
"""The prompts that are open on one sheet."""
ODDS_HANDS = 20
"""The rollers in a group whose odds are given. A larger group can still roll."""
AMEND_ENTRIES = 500
"""How many entries back an amended roll reads the sheets as they stood. An older roll reads today's."""
BATCH = 100
"""The moves in a batch, and the paths in one question about odds."""
BATCH_TEXT = 60_000
"""The characters of text in a batch."""
BATCH_BYTES = 1_000_000
"""What one batch may write to the log."""
OCCASION_ENTRIES = 200
"""How many entries back the log is read to find who has already made a move."""
NUMBER = 1_000_000
"""Any number in a move or on a sheet, above or below zero."""
SHEETS = {"characters": 200, "clocks": 2_000, "own_packs": 50, "boundaries": ITEMS, "private_notes": 5_000}
OTHER_SHEETS = 2_000
"""The sheets of one kind at a table, unless that kind has a limit of its own."""
FORMULA = 500
"""The characters in a formula."""
FORMULA_NESTING = 30
"""The depth of nesting in a formula."""
INPUTS = 20
"""The inputs of a pack's move."""
EFFECTS = 10_000
"""The effects that one move applies, with those of its triggers."""
DIE_SIDES = 100
"""The sides of a table's die."""
