"""What the scoundrels and the packs' names give to ideas."""

from collections.abc import Callable, Iterator
from functools import partial

from highdie.engine.hooks import Wrap
from highdie.engine.ideas import Found, Ingredient, complication_move, in_the_scene
from highdie.engine.schema import JsonObject
from highdie.engine.words import Term, msg
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.moves.consequences import ConsequenceKind
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play


def _present(_inner: Callable[..., list[str]], play: Play) -> list[str]:
    return list(present(play))


def _as_consequence(
    inner: Callable[..., JsonObject], play: Play, text: str, character: str | None, clock: str | None
) -> JsonObject:
    given = {"move": "consequence", "kind": ConsequenceKind.COMPLICATION, "character": character}
    return {**given, "text": text, "clock": clock} if character else inner(play, text, character, clock)


def _contact(play: Play, contact: str, role: Found) -> list[Found]:
    """Names a contact. One that is only a trade, such as "An archivist", goes by what they are to the scoundrel."""
    nameless = contact in play.content.contacts and not play.text("contacts", contact, "text")
    return [role if nameless else Found(Term("contacts", contact), role.words)] if contact else []


def _rival(play: Play, id: str | None) -> list[Found]:
    return _contact(play, play.sheet(id).rival, Found(msg("{name}'s rival", name=play.who(id)))) if id else []


def _friend(play: Play, id: str | None) -> list[Found]:
    return _contact(play, play.sheet(id).friend, Found(msg("{name}'s friend", name=play.who(id)))) if id else []


def _names(blank: Blank, play: Play, _character: str | None) -> Iterator[Found]:
    """Gives the names as the reader's language has them, which `suggestions` may not, being a rule."""
    wording = play.rules.wording(secrets=False)
    lists = (
        wording.term("suggestions", id, "words") for id, each in play.content.suggestions.items() if each.of is blank
    )
    return (Found(word.strip()) for words in lists for word in words.split(","))


PRESENT = Wrap(in_the_scene, _present)
AS_CONSEQUENCE = Wrap(complication_move, _as_consequence)
RIVAL = Ingredient("rival", _rival)
FRIEND = Ingredient("friend", _friend)
GIVEN = Ingredient("given", partial(_names, Blank.NAME), own=False)
FAMILY = Ingredient("family", partial(_names, Blank.FAMILY_NAME), own=False)
ALIAS = Ingredient("alias", partial(_names, Blank.ALIAS), own=False)
