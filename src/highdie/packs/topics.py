"""Checks that a pack's topics and paragraphs of the rules reference point at things that are there."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from highdie.engine.data.pack import CHAPTERS, POINTERS, TOPICS, Pack, text_fields
from highdie.engine.errors import unknown
from highdie.engine.visibility.reference import BLANK, FACES
from highdie.engine.words import Message, Texts, msg
from highdie.packs.faults import Fault
from highdie.packs.merging import merge_texts
from highdie.packs.modules import PARAGRAPHS

Named = tuple[Message, str, Collection[str]]
"""What sort of thing a text names, its id, and the ids that there are."""


def check_topics(pack: Pack, below: Sequence[Pack], kinds: Mapping[str, object]) -> None:
    """Checks a pack's reference topics. `kinds` has the type of each kind's entries, and that of the numbers."""
    texts = merge_texts([*below, pack])
    own = [name for each in (*below, pack) for name in each.content.get("numbers", {})]
    for language, words in pack.text.items():
        for id, topic in words.get(TOPICS, {}).items():
            lists = texts.get(TOPICS, {}).get(id, {}).get("lists", "").split()
            for field, text in text_fields(topic).items():
                valued = [kinds[kind] for kind in ("numbers", *(lists if field == "each" else ())) if kind in kinds]
                values = [
                    "gm",
                    *FACES,
                    *own,
                    *(name for each in valued for name in getattr(each, "__struct_fields__", ())),
                ]
                named = _pointed(field, text, texts, kinds) if field in POINTERS else _blanks(text, texts, values)
                _check(("text", language, TOPICS, id, field), named)
        for id, paragraph in words.get(PARAGRAPHS, {}).items():
            place, fields = ("text", language, PARAGRAPHS, id), text_fields(paragraph)
            if list(fields) != ["name"]:
                raise Fault(place, msg("A paragraph is one text, with no fields."))
            values = ["gm", *FACES, *own, *getattr(kinds.get("numbers"), "__struct_fields__", ())]
            _check(place, [(msg("topic"), id.partition(".")[0], texts.get(TOPICS, {}))])
            _check(place, _blanks(fields["name"], texts, values))


def _check(place: tuple[str, ...], named: Iterable[Named]) -> None:
    for sort, name, known in named:
        if name not in known:
            raise Fault(place, unknown(sort, name, known).message)


def _pointed(field: str, text: str, texts: Texts, kinds: Collection[str]) -> Iterator[Named]:
    targets: dict[str, tuple[Message, Collection[str]]] = {
        "chapter": (msg("chapter"), texts.get(CHAPTERS, {})),
        "see": (msg("topic"), texts.get(TOPICS, {})),
        "lists": (msg("kind of content"), {*texts, *kinds}),
    }
    if field in targets:
        sort, known = targets[field]
        yield from ((sort, name, known) for name in text.split())


def _blanks(text: str, texts: Texts, values: Collection[str]) -> Iterator[Named]:
    for name, id in BLANK.findall(text):
        yield (msg("entry"), id, texts.get(name, {})) if id else (msg("number"), name, values)
