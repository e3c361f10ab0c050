"""Copying a whole scoundrel from paper. Each module adds the parameters for its own part of the sheet."""

import re

from highdie.engine.common.clocks import Added
from highdie.engine.common.corrections import apply_corrected
from highdie.engine.errors import Refused, unknown
from highdie.engine.mechanics.tracks import TrackId, pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.moves import ANYONE, Params, move, step
from highdie.engine.schema import Id, Name, Number, Text
from highdie.engine.state import Colour, Portrait
from highdie.engine.words import Term, msg
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.own_abilities import AbilityRow, write_abilities
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, Tie, TieKind

COPYING_TURNS = TurningPoints("copying", late_moves=("copy_scoundrel",))


class ScoundrelPaper(Params, frozen=True, kw_only=True):
    name: Name
    id: Id | None = None
    alias: Name = ""
    playbook: Name = ""
    heritage: Name = ""
    background: Name = ""
    look: Name = ""
    portrait: Portrait = None
    colour: Colour | None = None
    actions: dict[ActionId, Number] = {}
    abilities: tuple[AbilityRow, ...] = ()
    ties: tuple[Tie, ...] = ()
    coin: Number = 0
    stash: Number = 0
    tracks: dict[TrackId, Number] = {}
    notes: Text = ""


@move(by=ANYONE)
def copy_scoundrel(play: Play, paper: ScoundrelPaper) -> Added:
    """Writes in a veteran's whole sheet, for the seat that does so. A name that no pack knows is a write-in."""
    if not (name := paper.name.strip()):
        raise Refused("no_name", msg("A scoundrel needs a name."))
    if any(play.sheet(each).name.casefold() == name.casefold() for each in play.scoundrels()):
        play.forbid("scoundrel_exists", msg("{name} is already at this table.", name=name))
    before, playbook = play.state, play.listed("playbooks", paper.playbook)
    sheet = SCOUNDREL.new(play, paper.id).set(seat=play.seat.id, name=name, alias=paper.alias.strip())
    sheet.set(playbook=playbook, heritage=paper.heritage.strip(), look=paper.look.strip(), notes=paper.notes.strip())
    sheet.set(background=play.listed("backgrounds", paper.background), coin=paper.coin, stash=paper.stash)
    sheet.set(actions={action: dots for action, dots in paper.actions.items() if dots})
    sheet.set(portrait=paper.portrait, colour=paper.colour)
    write_abilities(play, sheet.id, paper.abilities)
    _copy_ties(play, sheet.id, paper.ties)
    copy_tracks(play, paper.tracks, CHARACTER, sheet.id)
    copy_parts(play, sheet.id)
    apply_corrected(play, before)
    play.tell(msg("{name} joins the crew", name=name), Term("playbooks", playbook) if playbook else "")
    return Added(id=sheet.id)


@step
def copy_parts(play: Play, character: str) -> None:
    """Fills in what the modules add to a sheet that is copied from paper."""


def copy_tracks(play: Play, marked: dict[str, int], kind: str, *keys: str) -> None:
    """Writes the packs' own tracks on a sheet of one kind."""
    tracks = pack_tracks(play.rules, kind)
    for id, value in marked.items():
        if id not in tracks:
            raise unknown(msg("track"), id, tracks)
        tracks[id].set(play, *keys, value=value)


def listed_in(play: Play, kind: str, line: str) -> tuple[str, ...]:
    """Gives the entries and the write-ins of a line on which commas divide them."""
    return tuple(dict.fromkeys(play.listed(kind, each) for each in re.split("[,;]", line) if each.strip()))


def _copy_ties(play: Play, character: str, written: tuple[Tie, ...]) -> None:
    """Writes the first friend and the first rival as the sheet's own, and lists the rest after them."""
    ties = [Tie(name=play.listed("contacts", each.name), kind=each.kind) for each in written if each.name.strip()]
    first = {each.kind: each for each in reversed(ties)} | {TieKind.CONTACT: Tie()}
    SCOUNDREL.at(play, character).set(
        friend=first.get(TieKind.FRIEND, Tie()).name,
        rival=first.get(TieKind.RIVAL, Tie()).name,
        more_ties=tuple(each for each in ties if each is not first.get(each.kind)),
    )
