"""The players review their xp triggers at the end of play."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import unknown
from highdie.engine.game import derived
from highdie.engine.hooks import wraps
from highdie.engine.moves import GM, OWNER, Occasion, move
from highdie.engine.schema import Name, Record
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, XP_KINDS, XP_NUMBERS, XP_SHEET, earn_xp
from highdie.games.blades.moves.nights import review_night
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target

TO_XP_TRIGGER = Target(
    "xp_trigger",
    msg("Another way to earn xp"),
    msg("Adds an xp trigger, in the text that `words` points to."),
    ON_THE_SHEET,
    says=msg("Mark xp if"),
)


class ReviewXp(Prompt, frozen=True, kw_only=True, tag="xp_review"):
    def question(self) -> Message:
        return msg("Review your xp triggers")


class XpMark(Record, frozen=True, kw_only=True):
    trigger: Name
    xp: Annotated[int, Meta(ge=0, le=100)] = 1
    track: Name = PLAYBOOK_TRACK


class Reviewed(Record, frozen=True, kw_only=True):
    xp: int


def xp_triggers(play: Play, character: str) -> dict[str, Word]:
    """Gives the words of each of a scoundrel's triggers, by id."""
    own = XP_SHEET(play, character).own_trigger or play.words("playbooks", play.sheet(character).playbook, "trigger")
    triggers = {
        id: own if trigger.from_playbook and own else play.words("xp_triggers", id, "text")
        for id, trigger in XP_KINDS(play).xp_triggers.items()
    }
    extra = bonuses_for(play, character).applying(TO_XP_TRIGGER.id)
    return triggers | {source.id: play.words(source.kind, source.id, each.words) for source, each in extra}


XP_TRIGGERS = derived("characters.*.xp_triggers")(xp_triggers)


@move(by=GM, aloud=True, occasion=Occasion(shared_with=("end_night",)))
def begin_xp_review(play: Play, characters: tuple[CharacterId, ...] | None = None) -> None:
    """Asks the crew, and each scoundrel in play or those named, to review their triggers. Nobody is asked twice."""
    for character in play.scoundrels() if characters is None else characters:
        if not play.waiting(character, ReviewXp):
            play.ask("characters", character, prompt=ReviewXp())
    play.tell(msg("Time to review xp"))


@move(by=OWNER, aloud=True, occasion=Occasion(per=("character",)))
def review_xp(play: Play, character: CharacterId, marks: tuple[XpMark, ...] = ()) -> Reviewed:
    """Marks xp for each trigger that was met, on any tracks. One trigger's xp may be split between marks."""
    triggers, most = xp_triggers(play, character), XP_NUMBERS(play).trigger_xp
    earned: Counter[str] = Counter()
    for mark in marks:
        if mark.trigger not in triggers:
            raise unknown(msg("xp trigger"), mark.trigger, triggers)
        earned[mark.trigger] += mark.xp
        if earned[mark.trigger] > most:
            play.forbid("too_much_xp", msg("A trigger is worth at most {most} xp.", most=most))
        earn_xp(play, character, mark.track, mark.xp)
    play.answer(character, *play.waiting(character, ReviewXp))
    play.tell(msg("{name} reviews their xp", name=play.who(character)), msg("{xp} xp", xp=earned.total()))
    return Reviewed(xp=earned.total())


@wraps(review_night)
def _review(_inner: Callable[..., Word], play: Play, came: tuple[str, ...]) -> Word:
    begin_xp_review(play, came)
    return msg("Time to review xp")
