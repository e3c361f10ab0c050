"""Finds the book's name for a document by what a translation leaves alone: its id, its source, or Babele's flags."""

import re
from functools import cache
from pathlib import Path

from highdie.exchange.blades.book import Title
from highdie.exchange.loose import Loose
from highdie.exchange.names import keys_of
from highdie.packs.yaml_files import read_yaml

_TAG = re.compile(r"\((\w{1,3})\) ?(?=.)")
_BABELE = ("flags.babele.originalName", "originalName")
_SOURCES = ("_stats.compendiumSource", "flags.core.sourceId")


def title_of(envelope: Loose, type: str, id: str, name: str) -> Title:
    """Takes Babele's marks out of the envelope, since they are no part of the campaign."""
    noted = next(filter(None, map(envelope.text, _BABELE)), "")
    envelope.skip("flags.babele", "translated", "hasTranslation", *_BABELE)
    names = _english_names().get(type, {})
    sure = " ".join(_TAG.sub("", noted, 1).split()) or names.get(id, "")
    sources = (names.get(str(envelope.peek(path)).rpartition(".")[2]) for path in _SOURCES)
    original = sure or next(filter(None, sources), "")
    if set(keys_of(original)) & set(keys_of(name)):
        return Title(name)
    return Title(name, original, translated=bool(sure))


@cache
def _english_names() -> dict[str, dict[str, str]]:
    listed = read_yaml(Path(__file__).with_name("ids.yaml"), installed=True)
    return {type: {id: name for name, ids in names.items() for id in ids.split()} for type, names in listed.items()}
