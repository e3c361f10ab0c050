"""The crew rolls for an entanglement, or the GM brings one."""

from typing import ClassVar

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after
from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, GM, Occasion, move
from highdie.engine.schema import Kept, Number, Record, Sheet, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.modules.crew.politics import factions_at
from highdie.games.blades.modules.heat.content import HEAT_KINDS, EntanglementId
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.moves.aftermath import Stage, clear_aftermath
from highdie.games.blades.moves.past_scores import record_fallout
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId


class TroubleFields(Sheet, frozen=True, kw_only=True):
    troubled: Kept[bool] = False
    """An entanglement has been rolled or brought since the score."""


TROUBLE = AddedFields("aftermath", TroubleFields)
ENTANGLEMENT_STAGE = Stage("entanglement", 30)


class TroubleComes(Prompt, frozen=True, kw_only=True, tag="pick_entanglement"):
    for_gm: ClassVar[bool] = True
    can_wait: ClassVar[bool] = True
    options: Shown[tuple[EntanglementId, ...]] = ()
    """The entanglements to pick from. With none, one is still to be rolled or chosen."""

    def question(self) -> Message:
        return msg("Which entanglement comes?")


class Entangled(Prompt, frozen=True, kw_only=True, tag="entanglement"):
    can_wait: ClassVar[bool] = True
    entanglement: Shown[EntanglementId]
    faction: Shown[FactionId | None] = None
    character: Shown[CharacterId | None] = None

    def question(self) -> Message:
        return msg("{entanglement}: what does the crew do?", entanglement=Term("entanglements", self.entanglement))


class EntanglementRolled(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    options: tuple[str, ...]


def likely_factions(play: Play, entanglement: str) -> list[str]:
    return factions_at(play, HEAT_KINDS(play).entanglements[entanglement].statuses)


def _none_owed(play: Play, _: None) -> bool:
    """Says whether the score has had its entanglement, and nothing has called for another."""
    owed = any(not each.options for each in play.prompts(TroubleComes, "aftermath").values())
    return TROUBLE(play).troubled and not owed


@move(by=ANYONE, name="entanglement", occasion=Occasion(over=_none_owed, shared_with=("bring_entanglement",)))
def roll_entanglement(play: Play, adjust: Number = 0) -> EntanglementRolled:
    """Rolls the wanted level, and reads it in the column of the crew's heat. The GM picks if it gives two."""
    reached = [each for each in HEAT_KINDS(play).entanglement_columns.values() if each.heat <= HEAT_SHEET(play).heat]
    if not reached:
        raise Refused("no_entanglements", msg("This table's packs list no entanglements at that heat."))
    column = max(reached, key=lambda each: each.heat)
    dice, reading = roll_dice(play, FORTUNE_ROLL, [line(msg("Wanted level"), HEAT_SHEET(play).wanted)], adjust)
    listed = {Band.BAD: column.bad, Band.PARTIAL: column.partial}.get(reading.band, column.full)
    options = tuple(
        id for id in listed if not HEAT_KINDS(play).entanglements[id].needs_faction or likely_factions(play, id)
    )
    close_pick(play, None)
    headline, names = msg("The crew rolls for an entanglement"), [Term("entanglements", id) for id in options]
    if len(options) > 1:
        play.ask("aftermath", prompt=TroubleComes(options=options))
        play.tell(headline, msg("{some} or {last}", some=tuple(names[:-1]), last=names[-1]))
    elif options:
        entangle(play, options[0])
        play.tell(headline, names[0])
    else:
        play.tell(headline, msg("None, this time"))
        record_fallout(play, msg("No entanglement"))
    return EntanglementRolled(dice=dice, highest=reading.highest, band=reading.band, options=options)


@move(by=GM, aloud=True, occasion=Occasion(shared_with=("entanglement",)))
def bring_entanglement(
    play: Play, entanglement: EntanglementId, faction: FactionId | None = None, character: CharacterId | None = None
) -> None:
    """Puts an entanglement before the crew, rolled or not, with whoever is behind it or caught in it."""
    close_pick(play, entanglement)
    entangle(play, entanglement, faction, character)
    play.tell(msg("Trouble finds the crew"), Term("entanglements", entanglement))


def entangle(play: Play, entanglement: str, faction: str | None = None, character: str | None = None) -> None:
    likely = likely_factions(play, entanglement)
    faction = faction or (likely[0] if len(likely) == 1 else None)
    play.ask("aftermath", prompt=Entangled(entanglement=entanglement, faction=faction, character=character))


def close_pick(play: Play, entanglement: str | None) -> None:
    """Closes the GM's prompt that offered this entanglement, or else a prompt that left the choice open."""
    TROUBLE.at(play).set(troubled=True)
    picks = play.prompts(TroubleComes, "aftermath").items()
    fitting = [id for id, each in picks if entanglement in each.options]
    play.close("aftermath", prompts=(fitting or [id for id, each in picks if not each.options])[:1])


@after(clear_aftermath)
def _untroubled(play: Play, stage: str) -> None:
    TROUBLE.at(play).set(troubled=False)
