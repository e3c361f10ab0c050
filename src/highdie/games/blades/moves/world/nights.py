"""Game nights: who has come, and the xp review that ends each."""

from highdie.engine.errors import Refused
from highdie.engine.moves import GM, ONCE, OWNER, move
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.moves.xp_review import begin_xp_review
from highdie.games.blades.play import Play


class NightBegun(Record, frozen=True, kw_only=True):
    id: str
    number: int


def tonight(play: Play) -> str | None:
    """The night that has begun and not ended."""
    return next((id for id, night in play.state.nights.items() if night.ended is None), None)


@move(by=GM, aloud=True, occasion=ONCE)
def start_night(play: Play, present: tuple[CharacterId, ...] | None = None) -> NightBegun:
    """Begins a game night with the scoundrels named, or with all of them. The rest are absent."""
    if last := tonight(play):
        number = play.state.nights[last].number
        play.forbid("night_not_over", msg("Night {number} has not ended, so its xp is not reviewed.", number=number))
        play.change("nights", last, ended=play.seq)
    came = tuple(dict.fromkeys(play.scoundrels() if present is None else present))
    away = [character for character in play.scoundrels() if character not in came]
    for character in play.state.characters:
        play.write(character, absent=character in away)
    number = 1 + max((night.number for night in play.state.nights.values()), default=0)
    id = play.add("nights", None, number=number, present=came, began=play.seq)
    play.tell(msg("Night {number} begins", number=number))
    if away:
        play.remark(msg("Absent: {names}", names=tuple(map(play.who, away))))
    return NightBegun(id=id, number=number)


@move(by=OWNER)
def attend(play: Play, character: CharacterId, present: bool = True) -> None:
    """A player arrives late, or leaves early. Either way they have come, and review their xp."""
    id, name = _need_night(play), play.who(character)
    if present or not play.sheet(character).absent:
        play.change("nights", id, present=tuple(dict.fromkeys((*play.state.nights[id].present, character))))
    play.write(character, absent=not present)
    play.tell(msg("{name} joins the night", name=name) if present else msg("{name} leaves for the night", name=name))


@move(by=GM, aloud=True, occasion=ONCE)
def end_night(play: Play, review: bool = True) -> None:
    """Ends the night, and asks those who came, and the crew, to review their xp. Nobody is absent between nights."""
    id = _need_night(play)
    night = play.state.nights[id]
    came = tuple(each for each in play.scoundrels() if each in night.present or not play.sheet(each).absent)
    play.change("nights", id, ended=play.seq, present=tuple(dict.fromkeys((*night.present, *came))))
    for character in play.state.characters:
        play.write(character, absent=False)
    if review:
        begin_xp_review(play, came)
    play.tell(msg("Night {number} ends", number=night.number), msg("Time to review xp") if review else "")


def _need_night(play: Play) -> str:
    if id := tonight(play):
        return id
    raise Refused("no_night", msg("No game night has begun."))
