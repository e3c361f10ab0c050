from highdie.engine import play
from highdie.engine.common.clocks import Added
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, OWNER, move
from highdie.engine.schema import Count, Id, Name, Record, Shown
from highdie.engine.state import Character, CharacterId, State
from highdie.engine.tracks import Track
from highdie.engine.words import msg


class Numbers(Record, frozen=True, kw_only=True):
    flask: int
    target: int


class Content(Record, frozen=True, kw_only=True):
    numbers: Numbers


class Delver(Character, frozen=True, kw_only=True):
    oil: Shown[int] = 0
    depth: Shown[int] = 0


class Cave(State, frozen=True, kw_only=True):
    characters: Shown[dict[Id, Delver]] = {}


class Play(play.Play[Cave, Content]):
    pass


class Ventured(Record, frozen=True, kw_only=True):
    deeper: bool


OIL = Track("characters.*.oil", msg("Oil"), lambda play, _: play.content.numbers.flask)
DEPTH = Track("characters.*.depth", msg("Depth"))


@move(by=ANYONE)
def add_character(play: Play, name: Name, id: Id | None = None) -> Added:
    """Brings in a delver with a full flask."""
    play.tell(msg("{name} lights a lantern", name=name))
    return Added(id=play.add("characters", id, name=name, seat=play.seat.id, oil=play.content.numbers.flask))


@move(by=OWNER)
def venture(play: Play, character: CharacterId, burn: Count = 1) -> Ventured:
    """Burns oil for dice, and goes a level deeper on a success."""
    name = play.name("characters", character)
    if burn > play.state.characters[character].oil:
        play.forbid("no_oil", msg("{name} has too little oil.", name=name))
    play.mark(OIL, character, by=-burn)
    _, reading = play.roll_pool([line(msg("Oil"), burn)])
    deeper = reading.highest >= play.content.numbers.target
    play.mark(DEPTH, character, by=int(deeper))
    play.tell(msg("{name} ventures on", name=name), msg("Deeper") if deeper else msg("A dead end"))
    return Ventured(deeper=deeper)
