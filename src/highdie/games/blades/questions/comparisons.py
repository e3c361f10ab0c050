"""The odds of one roll, and the choices that a player weighs before it."""

from collections.abc import Mapping

from highdie.engine.levels import Band
from highdie.engine.questions import Choice, Measure, Odds, Setup, comparison, in_a_hundred, ladder, mean, stand_in
from highdie.engine.text.language import decimal
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.questions import cast

OUTCOME = Measure("result.band", msg("Outcome"), "bands")
TICKS = Measure("result.ticks", msg("Ticks on the clock"))
COST = Measure("result.stress", msg("Stress"), alarm="result.trauma")
Found = Mapping[str, Mapping[str, Odds]]


@ladder(msg("Action roll"), msg("At 0d, roll two dice and keep the lower; there is no critical."))
def action_ladder(play: Play) -> Choice:
    roll = cast.acting(play, None, None, 0)

    def finding(found: Found) -> Word:
        one, two, four = (in_a_hundred(found[dice][OUTCOME.path], Band.BAD) for dice in "124")
        return msg(
            "One die goes badly {one} times in 100, two dice {two} and four dice {four}.", one=one, two=two, four=four
        )

    setups = {str(dice): Setup(msg("{n}d", n=dice), roll | {"adjust": dice}) for dice in range(8)}
    return Choice(setups=setups, measures=[OUTCOME], finding=finding)


@ladder(msg("Resistance roll"), msg("A critical clears stress. Hatched costs bring a trauma."), needs=["stress"])
def resist_cost(
    play: Play,
    character: cast.Who = None,
    attribute: cast.Attribute = None,
    dice: cast.Dice = 2,
    stress: cast.Stress = 5,
) -> Choice:
    roll = cast.resisting(play, cast.scoundrel(play, character, stress), attribute, 0 if character else dice)

    def finding(found: Found) -> Word:
        cost, trauma = decimal(mean(found["resist"][COST.path]), 1), found["resist"][COST.alarm]
        if True not in trauma:
            return msg("About {cost} stress, with no risk of a trauma.", cost=cost)
        return msg("About {cost} stress, and a trauma {risk} times in 100.", cost=cost, risk=in_a_hundred(trauma, True))

    return Choice(setups={"resist": Setup(msg("Chance"), roll)}, measures=[COST], finding=finding)


@comparison(msg("Push for a die, or take help?"), msg("The helper is a teammate with a blank sheet."), needs=["stress"])
def push_or_help(
    play: Play, character: cast.Who = None, action: cast.Action = None, dice: cast.Dice = 2, stress: cast.Stress = 5
) -> Choice:
    roll, helper = cast.acting(play, character, action, dice, stress), stand_in(play)
    own = Measure(f"characters.{roll['character']}.stress", msg("Your stress afterwards"))
    theirs = Measure(f"characters.{helper}.stress", msg("The helper's stress afterwards"))
    scars = Measure(f"characters.{roll['character']}.trauma_count", msg("Your traumas afterwards"))

    def finding(found: Found) -> Word:
        push, help = (100 - in_a_hundred(found[each][OUTCOME.path], Band.BAD) for each in ("push", "help"))
        if push == help:
            return msg("Either way it works {push} times in 100. What differs is who pays.", push=push)
        return msg("It works {push} times in 100 with a push, and {help} with help.", push=push, help=help)

    setups = {
        "push": Setup(msg("Push"), roll | {"push": ["die"]}),
        "help": Setup(msg("Take help"), roll | {"assist": helper}),
    }
    return Choice(setups=setups, measures=[OUTCOME, own, theirs, scars], finding=finding, caption=cast.as_rolled(roll))


@comparison(msg("Push for a die, or for effect?"), msg("One action against a clock."), needs=["stress"])
def die_or_effect(play: Play, character: cast.Who = None, action: cast.Action = None, dice: cast.Dice = 2) -> Choice:
    roll = cast.acting(play, character, action, dice)

    def finding(found: Found) -> Word:
        die, effect = (decimal(mean(found[each][TICKS.path]), 2) for each in ("die", "effect"))
        return msg("On average a die gives {die} ticks, and effect gives {effect}.", die=die, effect=effect)

    setups = {
        "die": Setup(msg("For a die"), roll | {"push": ["die"]}),
        "effect": Setup(msg("For effect"), roll | {"push": ["effect"]}),
    }
    return Choice(setups=setups, measures=[OUTCOME, TICKS], finding=finding, caption=cast.as_rolled(roll))


QUESTIONS = (action_ladder, resist_cost, push_or_help, die_or_effect)
