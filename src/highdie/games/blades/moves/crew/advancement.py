"""The crew's xp, its review and its advances."""

from typing import Annotated, ClassVar

from msgspec import Meta

from highdie.engine.errors import Refused, unknown
from highdie.engine.game import Corrected, derived
from highdie.engine.moves import ANYONE, ONCE, Occasion, move
from highdie.engine.schema import Name, Record
from highdie.engine.state import Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import crew_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.moves.coin import gain_stash
from highdie.games.blades.moves.crew.standing import current_tier
from highdie.games.blades.moves.crew.upgrades import Purchase, buy, check_boxes
from highdie.games.blades.play import Play

CREW_XP = Track("crew.xp", msg("The crew's xp"), lambda play: play.numbers.crew_xp)
ABILITIES_BY_NAME = Corrected("crew.abilities", lambda play: play.relist("crew_abilities", "crew", "abilities"))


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
    """What each member gains."""


def earn_crew_xp(play: Play, amount: int) -> None:
    for _ in range(play.fill(CREW_XP, by=amount, carry=play.numbers.xp_carries_over)):
        play.ask("crew", prompt=SpendCrewAdvance())
        play.remark(msg("The crew earns an advance"))


@move(by=ANYONE)
def mark_crew_xp(play: Play, amount: Annotated[int, Meta(ge=-100, le=100)] = 1) -> None:
    """A full track clears and owes an advance, which can wait."""
    earn_crew_xp(play, amount)
    play.tell(msg("The crew marks xp"))


def crew_xp_triggers(play: Play) -> dict[str, Word]:
    """The words of each trigger, by id. A member's ability can add one."""
    own = play.words("crew_types", play.crew.crew_type, "trigger")
    triggers = {
        id: own if trigger.from_type and own else play.words("crew_xp_triggers", id, "text")
        for id, trigger in play.content.crew_xp_triggers.items()
    }
    extra = crew_bonuses(play).applying(To.CREW_XP)
    return triggers | {source.id: play.words(source.kind, source.id, each.words) for source, each in extra}


CREW_XP_TRIGGERS = derived("crew.xp_triggers")(crew_xp_triggers)


def ask_crew_review(play: Play) -> None:
    play.change("crew", xp_reviewed=False)
    if play.crew.founded and not play.prompts(ReviewCrewXp, "crew"):
        play.ask("crew", prompt=ReviewCrewXp())


@move(by=ANYONE, aloud=True, occasion=Occasion(over=lambda play, _: play.crew.xp_reviewed))
def review_crew_xp(play: Play, marks: dict[Name, Annotated[int, Meta(ge=0, le=100)]] = {}) -> None:  # noqa: B006
    """Marks the xp for each of the crew's triggers that was met."""
    triggers, most = crew_xp_triggers(play), play.numbers.trigger_xp
    for trigger, xp in marks.items():
        if trigger not in triggers:
            raise unknown(msg("xp trigger"), trigger, triggers)
        if xp > most:
            play.forbid("too_much_xp", msg("A trigger is worth at most {most} xp.", most=most))
    play.close("crew", prompts=play.prompts(ReviewCrewXp, "crew"))
    play.change("crew", xp_reviewed=True)
    earn_crew_xp(play, sum(marks.values()))
    play.tell(msg("The crew reviews its xp"), msg("{xp} xp", xp=sum(marks.values())))


def open_abilities(play: Play) -> list[str]:
    """The crew type's, or else the whole pool, with the recommended one first."""
    return list(play.crew_type.abilities or play.content.crew_abilities)


def take_crew_ability(play: Play, ability: str) -> None:
    term = Term("crew_abilities", ability)
    if ability in play.crew.abilities:
        raise Refused("ability_held", msg("The crew already has {ability}.", ability=term))
    if ability in play.content.crew_abilities and ability not in open_abilities(play):
        play.forbid("not_their_ability", msg("{ability} belongs to another crew type.", ability=term))
    play.change("crew", abilities=(*play.crew.abilities, ability))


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
    stash = current_tier(play) + play.numbers.advance_stash
    if ability:
        take_crew_ability(play, ability)
    else:
        check_boxes(play, boxes, play.numbers.advance_boxes)
        play.change("crew", upgrade_advances=play.crew.upgrade_advances + 1)
    for character in play.scoundrels():
        gain_stash(play, character, stash)
    play.tell(msg("The crew advances"), Term("crew_abilities", ability) if ability else msg("Upgrades"))
    play.remark(msg("Each member gains {stash} stash", stash=stash))
    return Advanced(stash=stash)
