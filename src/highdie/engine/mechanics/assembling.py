"""Lists the order in which a table's packs become rules. Each part may read those before it."""

from highdie.engine.hooks import FromContent
from highdie.engine.mechanics.lists import list_rules
from highdie.engine.mechanics.pack_moves import move_rules
from highdie.engine.mechanics.tracks import sheet_rules, track_rules
from highdie.engine.mechanics.triggers import trigger_rules

OWN_SHEETS = FromContent("sheets", sheet_rules, 10)
OWN_TRACKS = FromContent("tracks", track_rules, 30)
OWN_LISTS = FromContent("lists", list_rules, 40)
OWN_MOVES = FromContent("moves", move_rules, 50)
OWN_TRIGGERS = FromContent("triggers", trigger_rules, 90)
