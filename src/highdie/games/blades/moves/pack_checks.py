"""The flaws in a pack that take the rules of Blades to find."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import ContentCheck, Flaw
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.words import msg
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.extra_tracks import TO_TRACK


def _sheets(rules: Rules) -> Iterator[Flaw]:
    own, content = pack_tracks(rules, CHARACTER), rules.content
    givers = {
        term.id
        for term, each in mechanical_entries(content)
        if any(one.to == TO_TRACK.id for one in getattr(each, "modifiers", ()))
    }
    for id in own:
        if id in rules.ids["abilities"] or id in rules.ids["actions"] or id in givers:
            yield Flaw(
                ("tracks", id),
                msg("An ability or an action has the id “{id}” too. Choose another.", id=id),
                tolerated=True,
            )
    taking = [id for id, each in MECHANICS(rules).tracks.items() if each.takes]
    for id in taking:
        if ConsequenceKind.HARM in rules.declared.each(ConsequenceRule):
            yield Flaw(("tracks", id, "takes"), msg("A track can take harm only with `harm` under `without`."))
        elif id not in own or id != taking[0]:
            yield Flaw(("tracks", id, "takes"), msg("Only one track can take harm, and it must be a character's."))
    for id, playbook in getattr(content, "playbooks", {}).items():
        for track in playbook.tracks.keys() & MECHANICS(rules).tracks.keys() - own.keys():
            yield Flaw(("playbooks", id, "tracks", track), msg("A playbook can start only a character's tracks."))
    if "resist" in rules.built_in_moves:
        for id, action in getattr(content, "actions", {}).items():
            if action.attribute is None:
                yield Flaw(("actions", id), msg("“{field}” is missing.", field="attribute"))


SCOUNDRELS_CHECK = ContentCheck("scoundrels", _sheets)
