"""Game nights, and who has come to each."""

from highdie.engine.errors import Refused
from highdie.engine.moves import GM, ONCE, OWNER, move, step
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.night import NIGHT
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.sheets.table import BLADES_TABLE


class NightBegun(Record, frozen=True, kw_only=True):
    id: str
    number: int


def tonight(play: Play) -> str | None:
    """Gives the night that has begun and not ended."""
    return next((id for id, night in play.state.nights.items() if night.ended is None), None)


@move(by=GM, aloud=True, occasion=ONCE)
def start_night(play: Play, present: tuple[CharacterId, ...] | None = None) -> NightBegun:
    """Begins a game night with the scoundrels named, or with all of them. The rest are absent."""
    if last := tonight(play):
        number = play.state.nights[last].number
        play.forbid("night_not_over", msg("Night {number} has not ended, so its xp is not reviewed.", number=number))
        NIGHT.at(play, last).set(ended=play.seq)
    came = tuple(dict.fromkeys(play.scoundrels() if present is None else present))
    away = [character for character in play.scoundrels() if character not in came]
    for character in play.state.characters:
        SCOUNDREL.at(play, character).set(absent=character in away)
    number = 1 + max([play.state.earlier_nights, *(night.number for night in play.state.nights.values())])
    BLADES_TABLE.at(play).set(moving_from=None)
    id = NIGHT.new(play).set(number=number, present=came, began=play.seq).id
    play.tell(msg("Night {number} begins", number=number))
    if away:
        play.remark(msg("Absent: {names}", names=tuple(map(play.who, away))))
    return NightBegun(id=id, number=number)


@move(by=OWNER)
def attend(play: Play, character: CharacterId, present: bool = True) -> None:
    """A player arrives late, or leaves early. Either way they have come, and review their xp."""
    id, name = _need_night(play), play.who(character)
    if present or not play.sheet(character).absent:
        NIGHT.at(play, id).set(present=tuple(dict.fromkeys((*play.state.nights[id].present, character))))
    SCOUNDREL.at(play, character).set(absent=not present)
    play.tell(msg("{name} joins the night", name=name) if present else msg("{name} leaves for the night", name=name))


@move(by=GM, aloud=True, occasion=ONCE)
def end_night(play: Play, review: bool = True) -> None:
    """Ends the night, and asks those who came, and the crew, to review their xp. Nobody is absent between nights."""
    id = _need_night(play)
    night = play.state.nights[id]
    came = tuple(each for each in play.scoundrels() if each in night.present or not play.sheet(each).absent)
    NIGHT.at(play, id).set(ended=play.seq, present=tuple(dict.fromkeys((*night.present, *came))))
    for character in play.state.characters:
        SCOUNDREL.at(play, character).set(absent=False)
    play.tell(msg("Night {number} ends", number=night.number), review_night(play, came) if review else "")


def _need_night(play: Play) -> str:
    if id := tonight(play):
        return id
    raise Refused("no_night", msg("No game night has begun."))


@step
def review_night(play: Play, came: tuple[str, ...]) -> Word:
    """Asks those who came for whatever ends a night, and gives the log's words for it."""
    return ""
