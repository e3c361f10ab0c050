"""A scoundrel marks stress, and suffers a trauma when the track fills."""

from typing import Annotated, Literal

from highdie.engine.game import Corrected, derived
from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Count, Id, Length, Name, Number, Record, Sheet, Shown, ref, replace
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.trauma import check_traumas, gain_trauma, name_trauma, trauma_count
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonus_to
from highdie.games.blades.content.entries import Entry
from highdie.games.blades.moves.homebrew import HomebrewKind
from highdie.games.blades.moves.past_scores import record_scoundrels
from highdie.games.blades.moves.presence import settle_departure
from highdie.games.blades.moves.prices import Stressed
from highdie.games.blades.play import Play
from highdie.games.blades.recap import Tally, TurningPoints
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.targets import ON_THE_SHEET, Target


class StressFields(Sheet, frozen=True, kw_only=True):
    stress: Shown[int] = 0
    trauma: Shown[tuple[Name, ...]] = ()


STRESS_SHEET = AddedFields("characters.*", StressFields)


class StressRecord(Sheet, frozen=True, kw_only=True):
    stress: Shown[dict[Id, Count]] = {}
    """This holds each scoundrel's stress at the end of the score."""


STRESS_RECORD = AddedFields("scores.*", StressRecord)


class StressNumbers(Record, frozen=True, kw_only=True):
    stress_boxes: Length
    trauma_boxes: Length
    push_stress: Count
    assist_stress: Count
    resistance_stress: Count
    resistance_avoids: bool


STRESS_NUMBERS = AddedNumbers(StressNumbers)


class Trauma(Entry, frozen=True, kw_only=True):
    common: bool = True
    """A common trauma is open to every playbook that lists none of its own."""


class StressKinds(Record, frozen=True, kw_only=True):
    traumas: dict[Id, Trauma] = {}


STRESS_KINDS = AddedKinds(StressKinds)


class PlaybookTraumas(Record, frozen=True, kw_only=True):
    traumas: tuple[Annotated[str, ref("traumas", "trauma")], ...] = ()
    """These take the place of the common traumas."""


PLAYBOOK_TRAUMAS = AddedEntryFields("playbooks", PlaybookTraumas)
TO_UNDYING = Target(
    "undying",
    msg("Never retires from trauma"),
    msg("Keeps its holder in play with every trauma box marked."),
    ON_THE_SHEET,
)
TO_STRESS_BOXES = Target(
    "stress_boxes", msg("More stress boxes"), msg("Adds boxes to the stress track."), ON_THE_SHEET, amount=1
)
TO_TRAUMA_BOXES = Target(
    "trauma_boxes", msg("More trauma boxes"), msg("Adds boxes to the trauma track."), ON_THE_SHEET, amount=1
)
TRAUMA_HOMEBREW = HomebrewKind("traumas", msg("Traumas"), msg("New trauma"), 50)
STRESS_TURNS = TurningPoints("stress", fields=("characters.*.trauma",))
STRESS_TALLY = Tally("characters.*.stress", msg("stress"), 50)


def stress_boxes(play: Play, character: str) -> int:
    return STRESS_NUMBERS(play).stress_boxes + bonus_to(play, character, TO_STRESS_BOXES)


def trauma_boxes(play: Play, character: str) -> int:
    return STRESS_NUMBERS(play).trauma_boxes + bonus_to(play, character, TO_TRAUMA_BOXES)


class Mind(Record, frozen=True):
    """Holds what a playbook calls its stress and trauma tracks, and the trauma conditions that it can take."""

    stress: Word
    trauma: Word
    conditions: list[str]
    undying: bool = False


def mind_of(play: Play, playbook: str) -> Mind:
    common = (id for id, each in STRESS_KINDS(play).traumas.items() if each.common)
    conditions = PLAYBOOK_TRAUMAS(play, playbook).traumas or common
    return Mind(
        play.words("playbooks", playbook, "stress"), play.words("playbooks", playbook, "trauma"), list(conditions)
    )


def own_word(play: Play, character: str, track: Literal["stress", "trauma"]) -> Word:
    """Gives what a scoundrel's playbook calls a track, such as drain. It is empty if that is the usual word."""
    return play.words("playbooks", play.sheet(character).playbook, track)


@derived("characters.*.mind")
def own_mind(play: Play, character: str) -> Mind:
    return replace(mind_of(play, play.sheet(character).playbook), undying=bool(bonus_to(play, character, TO_UNDYING)))


STRESS = Track("characters.*.stress", msg("Stress"), stress_boxes)
STRESS_MAX = derived("characters.*.stress_max")(stress_boxes)
TRAUMA_MAX = derived("characters.*.trauma_max")(trauma_boxes)
TRAUMA_ROOM = Corrected("characters.*.trauma", lambda play, id: check_traumas(play, id, trauma_boxes(play, id)))


@step
def stress_to_trauma(play: Play, character: str) -> int:
    """Gives how much more stress would bring a scoundrel a trauma."""
    return stress_boxes(play, character) - STRESS_SHEET(play, character).stress


def take_stress(play: Play, character: str, amount: int) -> bool:
    """Marks stress, and says whether it brought a trauma. The last box clears the track, and the excess is lost."""
    broke = amount > 0 and amount >= stress_to_trauma(play, character)
    if broke:
        play.fill(STRESS, character, by=amount, carry=False)
        suffer_trauma(play, character)
    elif amount:
        play.mark(STRESS, character, by=amount)
    return broke


@step
def suffer_trauma(play: Play, character: str) -> None:
    """Gives a scoundrel a trauma, which retires them if it is their last."""
    name, boxes = play.who(character), trauma_boxes(play, character)
    # One who cannot retire is asked for a trauma while there is room, and is never at the last box.
    if bonus_to(play, character, TO_UNDYING) and trauma_count(play, character) < boxes:
        boxes += 1
    own = own_word(play, character, "trauma")
    gain_trauma(play, character, name, boxes, msg("{who}'s {label} goes up", who=name, label=own) if own else None)


@move(by=OWNER)
def mark_stress(play: Play, character: CharacterId, amount: Number = 1) -> Stressed:
    """Marks stress, or clears it if negative. Unlike `set`, the last box brings a trauma."""
    name = play.who(character)
    if own := own_word(play, character, "stress"):
        up, down = (
            msg("{who}'s {label} goes up", who=name, label=own),
            msg("{who}'s {label} goes down", who=name, label=own),
        )
    else:
        up, down = msg("{name} marks stress", name=name), msg("{name} clears stress", name=name)
    play.tell(up if amount >= 0 else down)
    return Stressed(trauma=take_stress(play, character, amount))


@move(by=OWNER)
def take_trauma(play: Play, character: CharacterId, condition: Name) -> None:
    """Names the condition for a trauma, from the list or written in. The last one retires the scoundrel."""
    name = play.who(character)
    name_trauma(play, character, name, condition)
    last = len(STRESS_SHEET(play, character).trauma) >= trauma_boxes(play, character)
    if last and not bonus_to(play, character, TO_UNDYING):
        SCOUNDREL.at(play, character).set(retired=True)
        play.remark(msg("{name} retires", name=name))
        settle_departure(play, character)


@after(record_scoundrels)
def _record_stress(play: Play, score: str) -> None:
    STRESS_RECORD.at(play, score).set(stress={each: STRESS_SHEET(play, each).stress for each in play.scoundrels()})
