"""The crew marks xp, reviews its triggers and spends its advances."""

from typing import Annotated, ClassVar

from msgspec import Meta

from highdie.engine.errors import Refused, unknown
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields, AddedKinds, AddedNumbers, AddedParams
from highdie.engine.hooks import after
from highdie.engine.moves import ANYONE, ONCE, Occasion, move, step
from highdie.engine.schema import Count, Id, Kept, Length, Name, Record, Sheet, Shown
from highdie.engine.state import Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import crew_bonuses
from highdie.games.blades.modules.advancement.review import begin_xp_review
from highdie.games.blades.modules.advancement.xp import XP_NUMBERS
from highdie.games.blades.modules.crew.abilities import take_crew_ability
from highdie.games.blades.modules.crew.content import CREW_NUMBERS
from highdie.games.blades.modules.crew.copying import copy_crew_parts
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.crew.upgrades import Purchase, buy, check_boxes
from highdie.games.blades.moves.coin import gain_stash
from highdie.games.blades.moves.phases import new_score
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.targets import FOR_THE_CREW, Target


class CrewXpTrigger(Record, frozen=True, kw_only=True):
    from_type: bool = False
    """The crew type's `trigger` text stands in for its own."""


class CrewXpFields(Sheet, frozen=True, kw_only=True):
    xp: Shown[int] = 0
    own_trigger: Shown[Name] = ""
    """This trigger was written in, and stands in for the crew type's."""
    xp_reviewed: Kept[bool] = False
    """Its triggers have been gone through since a review was last called or a score began."""


CREW_XP_SHEET = AddedFields("crew", CrewXpFields)


class CrewXpNumbers(Record, frozen=True, kw_only=True):
    crew_xp: Length
    advance_stash: Count


CREW_XP_NUMBERS = AddedNumbers(CrewXpNumbers)


class CrewXpKinds(Record, frozen=True, kw_only=True):
    crew_xp_triggers: dict[Id, CrewXpTrigger] = {}


CREW_XP_KINDS = AddedKinds(CrewXpKinds)
TO_CREW_XP = Target(
    "crew_xp",
    msg("Another way to earn crew xp"),
    msg("Adds an xp trigger for the crew, in the text that `words` points to."),
    FOR_THE_CREW,
    says=msg("Mark xp if"),
)
CREW_XP_TURNS = TurningPoints("crew_advancement", late_moves=("crew_advance",))
CREW_XP = Track("crew.xp", msg("The crew's xp"), lambda play: CREW_XP_NUMBERS(play).crew_xp)


class SpendCrewAdvance(Prompt, frozen=True, kw_only=True, tag="crew_advance"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Spend the crew's advance")


class ReviewCrewXp(Prompt, frozen=True, kw_only=True, tag="crew_xp_review"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Review the crew's xp")


class CrewAdvance(Purchase, frozen=True, kw_only=True):
    ability: Name = ""


class Advanced(Record, frozen=True, kw_only=True):
    stash: int
    """Each member gains this much stash."""


@step
def earn_crew_xp(play: Play, amount: int) -> None:
    """Marks the crew's xp. A full track clears and owes an advance."""
    for _ in range(play.fill(CREW_XP, by=amount, carry=XP_NUMBERS(play).xp_carries_over)):
        play.ask("crew", prompt=SpendCrewAdvance())
        play.remark(msg("The crew earns an advance"))


@move(by=ANYONE)
def mark_crew_xp(play: Play, amount: Annotated[int, Meta(ge=-100, le=100)] = 1) -> None:
    """Marks the crew's xp. A full track clears and owes an advance, which can wait."""
    earn_crew_xp(play, amount)
    play.tell(msg("The crew marks xp"))


def crew_xp_triggers(play: Play) -> dict[str, Word]:
    """Gives the words of each trigger, by id. A member's ability can add one."""
    own = CREW_XP_SHEET(play).own_trigger or play.words("crew_types", CREW(play).crew_type, "trigger")
    triggers = {
        id: own if trigger.from_type and own else play.words("crew_xp_triggers", id, "text")
        for id, trigger in CREW_XP_KINDS(play).crew_xp_triggers.items()
    }
    extra = crew_bonuses(play).applying(TO_CREW_XP.id)
    return triggers | {source.id: play.words(source.kind, source.id, each.words) for source, each in extra}


CREW_XP_TRIGGERS = derived("crew.xp_triggers")(crew_xp_triggers)


def ask_crew_review(play: Play) -> None:
    CREW_XP_SHEET.at(play).set(xp_reviewed=False)
    if CREW(play).founded and not play.prompts(ReviewCrewXp, "crew"):
        play.ask("crew", prompt=ReviewCrewXp())


@move(by=ANYONE, aloud=True, occasion=Occasion(over=lambda play, _: CREW_XP_SHEET(play).xp_reviewed))
def review_crew_xp(play: Play, marks: dict[Name, Annotated[int, Meta(ge=0, le=100)]] = {}) -> None:  # noqa: B006
    """Marks the xp for each of the crew's triggers that was met."""
    triggers, most = crew_xp_triggers(play), XP_NUMBERS(play).trigger_xp
    for trigger, xp in marks.items():
        if trigger not in triggers:
            raise unknown(msg("xp trigger"), trigger, triggers)
        if xp > most:
            play.forbid("too_much_xp", msg("A trigger is worth at most {most} xp.", most=most))
    play.close("crew", prompts=play.prompts(ReviewCrewXp, "crew"))
    CREW_XP_SHEET.at(play).set(xp_reviewed=True)
    earn_crew_xp(play, sum(marks.values()))
    play.tell(msg("The crew reviews its xp"), msg("{xp} xp", xp=sum(marks.values())))


@move(by=ANYONE, occasion=ONCE)
def crew_advance(play: Play, advance: CrewAdvance) -> Advanced:
    """Spends an advance on an `ability` or on upgrade boxes, and pays stash to every member."""
    owed = list(play.prompts(SpendCrewAdvance, "crew"))
    if not owed:
        play.forbid("no_advance", msg("The crew has no advance to spend."))
    play.close("crew", prompts=owed[:1])
    ability, boxes = play.listed("crew_abilities", advance.ability), buy(play, advance)
    if bool(ability) == bool(boxes):
        raise Refused("ability_or_boxes", msg("An advance buys either an ability or upgrade boxes. Choose one."))
    stash = current_tier(play) + CREW_XP_NUMBERS(play).advance_stash
    if ability:
        take_crew_ability(play, ability)
    else:
        check_boxes(play, boxes, CREW_NUMBERS(play).advance_boxes)
        CREW.at(play).set(upgrade_advances=CREW(play).upgrade_advances + 1)
    for character in play.scoundrels():
        gain_stash(play, character, stash)
    play.tell(msg("The crew advances"), Term("crew_abilities", ability) if ability else msg("Upgrades"))
    play.remark(msg("Each member gains {stash} stash", stash=stash))
    return Advanced(stash=stash)


@after(begin_xp_review)
def _ask_the_crew(play: Play, characters: tuple[str, ...] | None = None) -> None:
    ask_crew_review(play)


@after(new_score)
def _review_is_due(play: Play) -> None:
    CREW_XP_SHEET.at(play).set(xp_reviewed=False)


class CrewXpPaper(Record, frozen=True, kw_only=True):
    xp: Count = 0
    trigger: Name = ""
    """This says what the crew's type earns xp for."""


CREW_XP_PAPER = AddedParams(CrewXpPaper, "copy_crew")


@after(copy_crew_parts)
def _copy_xp(play: Play) -> None:
    CREW_XP_SHEET.at(play).set(xp=CREW_XP_PAPER(play).xp, own_trigger=CREW_XP_PAPER(play).trigger.strip())
