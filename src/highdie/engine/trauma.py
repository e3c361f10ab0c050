"""Naming a trauma, for any game whose sheets keep `trauma` and whose packs list `traumas`.

A game lists this module among its `rules`.
"""

from highdie.engine.data.paths import value_at
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.handles import Handle
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.state import Prompt
from highdie.engine.text.matching import folded
from highdie.engine.words import Message, Term, Word, msg


class _Mind(Record, frozen=True, kw_only=True):
    trauma: tuple[str, ...] = ()


_MIND = Handle("characters.*", _Mind)


class NameTrauma(Prompt, frozen=True, kw_only=True, tag="trauma"):
    def question(self) -> Message:
        return msg("Name a trauma")


def trauma_count(play: AnyPlay, character: str) -> int:
    """Counts a character's traumas, each from the moment that it is taken, named or not."""
    return len(_MIND(play, character).trauma) + len(play.waiting(character, NameTrauma))


TRAUMA_COUNT = derived("characters.*.trauma_count")(trauma_count)


def gain_trauma(play: AnyPlay, character: str, name: Word, boxes: int, words: Message | None = None) -> None:
    """Asks for a new trauma's name, and warns of it and of the retirement that the last box brings."""
    play.warn(words or msg("{name} suffers a trauma", name=name), character)
    if trauma_count(play, character) < boxes:
        play.ask("characters", character, prompt=NameTrauma())
        if trauma_count(play, character) == boxes:
            play.warn(msg("{name} can take no more, and must retire", name=name), character)


def check_traumas(play: AnyPlay, character: str, boxes: int) -> None:
    """Refuses a condition past the last box. A track that was shortened may keep what it had."""
    old = value_at(play.before, ("characters", character, "trauma")) or ()
    if len(_MIND(play, character).trauma) > max(boxes, len(old)):
        raise Refused("off_track", msg("A sheet has room for no more traumas than {boxes}.", boxes=boxes))


def name_trauma(play: AnyPlay, character: str, name: Word, condition: str) -> None:
    """Answers the oldest unnamed trauma with a condition from the list, or one written in."""
    owed, held = list(play.waiting(character, NameTrauma)), _MIND(play, character).trauma
    condition = condition.strip()
    wording = play.rules.wording(secrets=False)
    named = (id for id in play.content.traumas if folded(condition) in (id, folded(wording.term("traumas", id))))
    condition = next(named, condition)
    if not condition:
        raise Refused("no_condition", msg("Choose a condition, or write one in."))
    if not owed:
        play.forbid("no_trauma_owed", msg("{name} has no trauma to name.", name=name))
    term = Term("traumas", condition)
    if condition in held:
        play.forbid("trauma_repeated", msg("{name} is already {condition}. Choose another.", name=name, condition=term))
    play.close("characters", character, prompts=owed[:1])
    _MIND.at(play, character).set(trauma=(*held, condition))
    play.tell(msg("{name} is now {condition}", name=name, condition=term))
