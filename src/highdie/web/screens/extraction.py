"""Gathers every message of the code, the templates and the packs into one template for translators."""

import re
from collections.abc import Iterator
from contextlib import redirect_stderr
from importlib.metadata import version
from io import StringIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from msgspec import Struct, toml

from highdie import catalog
from highdie.engine.data.pack import ENGLISH, POINTERS, Pack, text_fields
from highdie.engine.game import Game
from highdie.engine.text.retired import retired
from highdie.packs.po_files import FOLDER
from highdie.packs.translations import HEADER

_PACKAGE = Path(catalog.__file__).parent
_KEYWORDS = {"msg": (1,), "counted": (1, 2), "_": (1,), "_n": (1, 2), "in_sense": ((1, "c"), 2), "_p": ((1, "c"), 2)}
_METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {"extensions": "jinja2.ext.do", "silent": "false"}
_BLANK = re.compile(r"\{(\w+)\}")


class Notes(Struct, frozen=True):
    """Holds what translators are told beside the messages. `locale/notes.toml` explains each part."""

    counted: str
    blanks: dict[str, str]
    senses: dict[str, str]
    messages: dict[str, str]


def notes() -> Notes:
    return toml.decode((_PACKAGE / FOLDER / "notes.toml").read_bytes(), type=Notes)


def sources() -> dict[Path, str]:
    """Finds the files that hold messages, each with a short name. The command line is not translated."""
    folders = [*(plugin.folder for plugin in catalog.plugins().values()), _PACKAGE]
    return {
        file: file.relative_to(folder.parent).as_posix()
        for folder in folders
        for file in sorted(folder.rglob("*"))
        if file.suffix in _METHODS and not file.is_relative_to(_PACKAGE / "cli")
    }


def template() -> Catalog:
    found = Catalog(project="highdie", version=version("highdie"), header_comment="# The words of highdie.")
    for file, name in sources().items():
        # Babel warns of any f-string in a call, though ours are only ever arguments.
        with redirect_stderr(StringIO()):
            messages = extract_from_file(_METHODS[file.suffix], file, _KEYWORDS, options=_OPTIONS)
        for line, text, _, sense in messages:
            # A message that is only a blank has nothing to translate.
            if not (isinstance(text, str) and _BLANK.fullmatch(text)):
                found.add(text, locations=[(name, line)], context=sense)
    for kept in retired().kept:
        found.add(kept, auto_comments=["Only the logs of earlier releases say this."])
    _annotate(found, notes())
    for plugin in catalog.plugins().values():
        for pack in (
            *catalog.packs_of(plugin).values(),
            *(catalog.standalone_packs(plugin) if isinstance(plugin, Game) else ()),
        ):
            for place, text in _pack_texts(pack):
                found.add(text, context=place, auto_comments=[f"{plugin.name}: {pack.name}"])
    for message in found:
        # Babel takes a percentage for a printf format, which editors would then insist on.
        message.flags.discard("python-format")
    return found


def _annotate(found: Catalog, told: Notes) -> None:
    counts = re.compile(told.counted)
    for message in list(found):
        text = message.id if isinstance(message.id, str) else message.id[0]
        if not text:
            continue
        if text in told.messages and not message.context:
            message.auto_comments.append(told.messages[text])
        elif message.context in told.senses:
            message.auto_comments.append(told.senses[message.context])
        else:
            blanks = dict.fromkeys(_BLANK.findall(text))
            message.auto_comments += [f"{{{each}}}: {told.blanks[each]}" for each in blanks if each in told.blanks]
        if not message.pluralizable and not message.context and counts.match(text):
            message.id, message.string = (text, text), ("", "")
            message.auto_comments.append("The form follows the first number in the message.")


def _pack_texts(pack: Pack) -> Iterator[tuple[str, str]]:
    texts = {("pack", pack.id): {field: getattr(pack, field) for field in HEADER}}
    for kind, entries in pack.text.get(ENGLISH, {}).items():
        texts |= {(kind, id): text_fields(words) for id, words in entries.items()}
    for (kind, id), fields in texts.items():
        yield from ((f"{kind}.{id}.{field}", text) for field, text in fields.items() if text and field not in POINTERS)
