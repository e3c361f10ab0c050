"""Keeps a host's imports for all of their tables. Each table gets a copy, so its export stays whole."""

from msgspec import json, to_builtins

from highdie import catalog
from highdie.engine.data.pack import ENGLISH, Pack, text_fields
from highdie.engine.data.parsing import parse
from highdie.engine.errors import Malformed
from highdie.engine.schema import replace
from highdie.engine.state import State
from highdie.engine.words import msg
from highdie.exchange.intake import PRIVATE_PACK
from highdie.packs.reading import overlaid

KEPT_PACK = Pack(
    id="host-imports", name="The host's imports", version="1.0.0", credit="", licence="Private to this host's tables"
)
"""Its id sorts before that of the private pack, so a table's own imports lie over it."""


def with_imports_of(kept: Pack | None, game: str, state: State) -> Pack:
    """Lays what a table has imported over what is kept already, and refuses what could not stand at a new table."""
    whole = KEPT_PACK
    for pack in filter(None, (state.own_packs.get(KEPT_PACK.id), kept, state.own_packs.get(PRIVATE_PACK.id))):
        content = overlaid(whole.content, pack.content, 1)
        text = overlaid(to_builtins(whole.text), to_builtins(pack.text), 2)
        leads = tuple(dict.fromkeys((*whole.leads, *pack.leads)))
        whole = parse(to_builtins(replace(whole, leads=leads)) | {"content": content, "text": text}, Pack)
    try:
        catalog.rules_for(game, own_packs=json.encode([whole]))
    except Malformed as error:
        text = msg("The import is in, but it cannot be kept for other tables. {problem}", problem=error.message)
        raise Malformed(text) from None
    return whole


def can_take(game: str, state: State, pack: Pack) -> bool:
    """Says whether a table can take the host's pack.

    A game of its own takes nothing, and neither does a table without the entries that the pack names.
    """
    shipped = catalog.standalone_folders(catalog.game_named(game))
    if any(each.standalone for each in state.own_packs.values()) or any(id in shipped for id in state.packs or ()):
        return False
    try:
        catalog.rulebook(game)(replace(state, own_packs=state.own_packs | {pack.id: pack}))
    except Malformed:
        return False
    return True


def names_leading(pack: Pack) -> list[str]:
    """Gives the names by which a person knows what the pack holds, such as its playbooks'."""
    words = pack.text.get(ENGLISH, {})
    return [text_fields(each).get("name", id) for kind in pack.leads for id, each in words.get(kind, {}).items()]


def entry_count(pack: Pack) -> int:
    return sum(map(len, pack.content.values()))
