"""The lab can forecast whether a score ends Hunted."""

from typing import Annotated

from highdie.engine.levels import Band
from highdie.engine.questions import LAST_ROLL, Course, Ending, forecast, setting
from highdie.engine.schema import JsonObject
from highdie.engine.trauma import NameTrauma
from highdie.engine.words import msg
from highdie.games.blades.moves.last_roll import NameThePrice
from highdie.games.blades.play import Play
from highdie.games.blades.questions import cast
from highdie.games.blades.sheets.table import BLADES_TABLE, Phase
from highdie.games.code_black.moves.alert import change_alert
from highdie.games.code_black.moves.answers import why_unavoidable
from highdie.games.code_black.moves.conditions import BeingNoticed
from highdie.games.code_black.moves.engagement import switch_code_black
from highdie.games.code_black.moves.reminders import reminders
from highdie.games.code_black.sheets import Aim, Alert
from highdie.games.code_black.tracking import alert_of, area_of, is_exposed, is_noticed, tracking


@forecast(
    msg("Will the score end Hunted?"),
    msg(
        "One scoundrel works on a clock by stealth. Being Noticed is the only consequence, "
        "and the {gm} worsens the alert whenever the rules ask."
    ),
)
def hunted(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    attribute: cast.Attribute = None,
    dice: cast.Dice = 2,
    clock: cast.TheClock = None,
    segments: cast.Segments = 8,
    alert: Annotated[
        Alert | None, setting(msg("Alert at the start"), terms="alerts", blank=msg("As it stands"))
    ] = None,
    hide: Annotated[bool, setting(msg("Stop to shake off Noticed"))] = True,
    resist: Annotated[bool, setting(msg("Resist being Noticed"), module="stress")] = False,
    resist_dice: Annotated[
        int, setting(msg("Resistance dice"), 0, 20, needs="resist", unless="character", module="stress")
    ] = 2,
) -> Course:
    roll, job = cast.acting(play, character, action, dice), cast.a_clock(play, clock, segments)
    who = roll["character"]
    resistance, scars = (
        cast.resisting(play, who, attribute, 0 if character else resist_dice),
        len(play.waiting(who, NameTrauma)),
    )
    if not tracking(play):
        BLADES_TABLE.at(play).set(phase=Phase.SCORE)
        switch_code_black(play, True, Alert.HIDDEN)
    area = area_of(play, who)
    if alert:
        change_alert(play, area, alert)

    def turn(play: Play) -> JsonObject:
        if hide and is_noticed(play, who):
            return roll | {"aim": (Aim.REMOVE_EXPOSED if is_exposed(play, who) else Aim.REMOVE_NOTICED).value}
        return roll | {"clock": job}

    def answer(play: Play) -> JsonObject | None:
        for faced in play.waiting(who, BeingNoticed).values():
            resists = resist and "resist" in play.rules.moves and not why_unavoidable(play, who, faced)
            return resistance if resists else {"move": "accept", "character": who}
        if reminders(play, area) and alert_of(play, who) is not Alert.HUNTED:
            return {"move": "worsen_alert", "area": area}
        return next(({"move": "dismiss", "prompt": id} for id in play.waiting(who, NameThePrice)), None)

    def stop(play: Play) -> str | None:
        if alert_of(play, who) is Alert.HUNTED:
            return "hunted"
        return "done" if cast.is_full(play, job) else "trauma" if len(play.waiting(who, NameTrauma)) > scars else None

    endings = {
        "done": Ending(msg("Done first")),
        "trauma": Ending(msg("Trauma first"), Band.PARTIAL),
        "hunted": Ending(msg("Hunted"), Band.BAD),
    }
    bookkeeping = (LAST_ROLL, "just_noticed", "shed")
    return Course(
        turn=turn,
        answer=answer,
        stop=stop,
        endings=endings,
        bookkeeping=bookkeeping,
        clocks=(job,),
        caption=cast.as_rolled(roll),
    )


QUESTIONS = (hunted,)
