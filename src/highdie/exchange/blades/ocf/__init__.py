"""Declares the Open Character Format, for its packs `fitd-scoundrel` and `fitd-crew`."""

from highdie.exchange.blades.ocf.documents import read, recognises
from highdie.exchange.blades.ocf.drafting import ID
from highdie.exchange.blades.ocf.writing import baseline, write
from highdie.exchange.formats import Format

OCF = Format(
    id=ID,
    name="Open Character Format",
    game="blades",
    recognises=recognises,
    read=read,
    write=write,
    parts=("crew", "characters"),
    bundles=True,
    baseline=baseline,
)
