"""Turns a journal entry's text into a note and its pictures into handouts, each secret unless all could read it."""

from collections.abc import Iterator
from typing import NamedTuple

from highdie.engine import limits
from highdie.engine.schema import replace
from highdie.engine.state import Handout, Note
from highdie.engine.words import msg, said
from highdie.exchange.blades.foundry.documents import Access, access
from highdie.exchange.blades.foundry.updating import Rank, last_given, update
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose, whole
from highdie.exchange.markup import open_and_secret


class _Page(NamedTuple):
    name: str
    html: str
    image: str
    caption: str
    secret: bool


def read_journal(entry: Loose, intake: Intake) -> None:
    name, pages = _name(entry) or said(msg("Note")), list(_pages(entry, intake))
    texts: dict[bool, list[str]] = {False: [], True: []}
    for page in pages:
        title = f"{name}: {page.name}" if len(pages) > 1 and page.name not in ("", name) else name
        if page.image:
            _add_handout(intake, title, page.image, page.caption, page.secret)
        for secret, passage in zip((page.secret, True), open_and_secret(page.html), strict=True):
            if passage.text:
                texts[secret].append(passage.text if title == name else f"{page.name}\n{passage.text}")
            for image in passage.images:
                _add_handout(intake, title, image, "", secret)
    for secret, passages in texts.items():
        title = said(msg("{name} (secret)", name=name)) if secret and texts[False] else name
        text = "\n\n".join(passages)
        for start in range(0, len(text), limits.NOTE):
            _add(intake, "notes", title, secret, text=text[start : start + limits.NOTE])


def _pages(entry: Loose, intake: Intake) -> Iterator[_Page]:
    """Gives a journal entry's pages. Before Foundry 10 an entry had no pages, but one text and one picture."""
    level = access(entry)
    if entry.peek("pages") is None:
        yield _Page("", entry.text("content"), entry.text("img"), "", level < Access.OBSERVER)
    for page in sorted((page for _, page in entry.each("pages")), key=lambda page: _sort(page.peek("sort"))):
        type, secret = page.text("type"), min(level, access(page, level)) < Access.OBSERVER
        html = page.text("text.content")
        if type == "image":
            yield _Page(_name(page), "", page.text("src"), page.text("image.caption"), secret)
        elif html or type == "text":
            yield _Page(_name(page), html, "", "", secret)
        else:
            intake.pass_over(msg("journal pages that are neither text nor a picture"))


def _name(document: Loose) -> str:
    return " ".join(document.text("name").split())


def _sort(given: object) -> float:
    return given if isinstance(given, int | float) else whole(given) or 0


def _add_handout(intake: Intake, name: str, link: str, caption: str, secret: bool) -> None:
    """Adds a handout, even if its picture is missing, so that the GM can see what to upload."""
    _add(intake, "handouts", name, secret, text=caption[: limits.NOTE], picture=intake.image(link))


def _add(intake: Intake, part: str, name: str, secret: bool, **content: object) -> None:
    """Adds a note or a handout, or updates one that came from Foundry.

    An update never reveals text that was written here.
    """
    name = name[: limits.NAME]
    imported = [id for id in getattr(intake.play.state, part) if last_given(intake, (part, id))]
    owner = intake.place(part, name, imported)
    old: object = intake.sheet(owner)
    update(intake, owner, Rank.PLAYED, name=name, secret=secret, **content)
    new: object = intake.sheet(owner)
    assert isinstance(old, Note | Handout) and isinstance(new, Note | Handout)
    if new != old and owner[1] in imported:
        has_own_text = new.text != content["text"]
        new = replace(new, secret=secret or (old.secret and has_own_text) or new.secret)
        intake.put(owner, replace(new, revision=new.revision + 1) if isinstance(new, Note) else new)
