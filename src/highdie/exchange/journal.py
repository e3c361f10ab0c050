"""Writes the journal, the notes and the log as Markdown, as one seat may read them."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain

from msgspec import Struct, convert

from highdie.engine.history.log import Entry, entry_view
from highdie.engine.history.reading import Log, MemoryLog
from highdie.engine.play import AnyPlay
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word, Wording, msg

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=:]|(?<=\d)[.)](?=\s|$)")


class _Note(Struct):
    """A note, a private note or a handout has these fields in a seat's view."""

    name: str
    text: str
    secret: bool = True


class _Step(Struct):
    """A move has these fields in a seat's view of the log."""

    text: str
    outcome: str
    remarks: list[str]
    faces: list[int] | dict[str, list[int]] | None


def write_journal(play: AnyPlay, name: str, log: Sequence[Entry]) -> str:
    return "".join(stream_journal(play, name, MemoryLog(log)))


def stream_journal(play: AnyPlay, name: str, log: Log) -> Iterator[str]:
    """Gives the Markdown in pieces. A game's `journal` helper gives its chapters, each a `title` and `lines`."""
    sight = SeatView(play)

    def title(level: int, words: Word) -> str:
        return f"{'#' * level} {_inline(sight.wording.say(words))}"

    def written(shown: object) -> tuple[str, str]:
        note = convert(shown, _Note)
        called: Word = note.name or msg("Untitled")
        return title(3, msg("{name} (secret)", name=called) if note.secret else called), _prose(note.text)

    blocks = [title(1, name)]
    journal = play.rules.game.helpers.get("journal")
    if chapters := sight.show(journal(play)) if journal else []:
        blocks.append(title(2, msg("Journal")))
    for chapter in chapters:
        blocks += [title(3, chapter["title"]), "\n".join(f"- {_inline(line)}" for line in chapter["lines"])]
    if notes := [*sight.at(("notes",)).values(), *sight.private_notes().values()]:
        blocks.append(title(2, msg("Notes")))
    blocks += chain.from_iterable(map(written, notes))
    if handouts := sight.at(("handouts",)).values():
        blocks.append(title(2, msg("Handouts")))
    blocks += chain.from_iterable(map(written, handouts))
    blocks.append(title(2, msg("Log")))
    yield "\n\n".join(filter(None, blocks)) + "\n"
    yield from _days(play, log, sight.wording)


def _days(play: AnyPlay, log: Log, wording: Wording) -> Iterator[str]:
    headed = None
    for entry in log.oldest_first():
        if view := entry_view(entry, play.seat, wording):
            day = datetime.fromtimestamp(entry.time, UTC).astimezone().date().isoformat()
            if day != headed:
                yield f"\n### {day}\n\n"
                headed = day
            stands = log.retractions.stands(entry.seq)
            marks = [*([] if stands else [msg("undone")]), *([msg("secret")] if view["secret"] else [])]
            aside = f" *({_inline(wording.say(tuple(marks)))})*" if marks else ""
            steps = convert(view["steps"], list[_Step])
            yield from (line + "\n" for step in steps for line in _lines(view["by"], step, aside))


def _lines(by: str, step: _Step, aside: str) -> Iterator[str]:
    hands = step.faces.values() if isinstance(step.faces, dict) else [step.faces or []]
    faces = " / ".join(" ".join(map(str, hand)) for hand in hands)
    said = " · ".join(filter(None, (_inline(step.text), _inline(step.outcome), faces and f"`{faces}`")))
    yield f"- **{_inline(by)}** · {said}{aside}" if by.strip() else f"- {said}{aside}"
    yield from (f"  - {_inline(remark)}" for remark in step.remarks)


def _inline(text: str) -> str:
    return _MARKUP.sub(lambda found: "\\" + found[0], " ".join(text.split()))


def _prose(text: str) -> str:
    paragraphs = (each.strip() for each in re.split(r"\n\s*\n", text))
    return "\n\n".join("  \n".join(map(_inline, each.splitlines())) for each in paragraphs if each)
