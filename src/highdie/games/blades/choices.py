"""The list of creation's steps, what each offers, and how far a sheet has come."""

from collections.abc import Callable, Iterable

from highdie.engine.errors import Refused
from highdie.engine.hooks import Contribution
from highdie.engine.words import msg
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.play import Play


class CreationRule(Contribution, frozen=True):
    """One step in making a scoundrel. Its words are among the packs' `creation_steps`."""

    kind = "creation_steps"
    id: str
    order: int
    done: Callable[[Play, str], object]
    pick: Callable[[Play, str], None]
    """Finishes the step at random, and keeps what is already written."""
    may_be_blank: Callable[[Play], bool] = lambda _play: False
    move: str = ""
    """A table that is without this move has no such step."""


def steps_in_use(play: Play) -> dict[str, CreationRule]:
    steps = play.rules.each(CreationRule).items()
    return {id: each for id, each in steps if not each.move or each.move in play.rules.moves}


def suggestions(play: Play, blank: Blank) -> list[str]:
    lists = [play.text("suggestions", id, "words") for id, each in play.content.suggestions.items() if each.of is blank]
    return list(dict.fromkeys(word.strip() for words in lists for word in words.split(",") if word.strip()))


def chosen(play: Play, given: str, options: Iterable[str], random: bool) -> str:
    if given.strip():
        return given.strip()
    if not random:
        raise Refused("nothing_chosen", msg("Choose from the list, or write your own."))
    if not (listed := list(options)):
        raise Refused("nothing_to_pick", msg("This table has no list to pick that from. Write your own."))
    return play.frame.dice.chance().choice(listed)


def suggested(play: Play, *blanks: Blank, between: str = ", ") -> str:
    """Gives a word for each blank that has suggestions. Two scoundrels share an alias only when none is left."""
    aliases = {sheet.alias for sheet in play.state.characters.values()}
    lists = filter(None, (suggestions(play, blank) for blank in blanks))
    chance = play.frame.dice.chance()
    return between.join(chance.choice([each for each in words if each not in aliases] or words) for words in lists)


def heritages(play: Play) -> list[str]:
    return list(play.state.heritages) or suggestions(play, Blank.HERITAGE)


def contacts_for(play: Play, character: str) -> list[str]:
    """Gives the playbook's friends and rivals. With fewer than two, it adds those that belong to no playbook."""
    reserved = {id for playbook in play.content.playbooks.values() for id in playbook.contacts}
    own = list(play.playbook(character).contacts)
    return own if len(own) > 1 else own + [id for id in play.content.contacts if id not in reserved]


def dots_to_assign(play: Play, character: str) -> int:
    """Gives the dots that a player places: four with a playbook, which places the rest, and all seven without."""
    return max(0, play.numbers.starting_dots - sum(play.playbook(character).actions.values()))


def steps_done(play: Play, character: str) -> dict[str, bool]:
    return {id: bool(each.done(play, character)) for id, each in steps_in_use(play).items()}


def steps_left(play: Play, character: str) -> list[str]:
    """Gives the steps that a sheet still needs. One for which the packs list nothing may be left blank."""
    steps = steps_in_use(play).items()
    return [id for id, each in steps if not each.done(play, character) and not each.may_be_blank(play)]
