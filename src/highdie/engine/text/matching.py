"""Compares words as people type them."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]")


def folded(text: str) -> str:
    """Gives a text without its case, accents and ligatures, so that “coeur” finds “Cœur”."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return bare.replace("’", "'").replace("œ", "oe").replace("æ", "ae")
