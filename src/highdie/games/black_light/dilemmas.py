"""Asks the lab which rolls an Agent should push, in a race between two clocks."""

from collections.abc import Mapping
from typing import Annotated

from highdie.engine import races
from highdie.engine.common.clocks import tick
from highdie.engine.levels import Band
from highdie.engine.moves import GM, move
from highdie.engine.questions import Dilemma, Ending, Mark, Option, dilemma, setting
from highdie.engine.schema import JsonObject
from highdie.engine.words import msg
from highdie.games.black_light.cast import Light, Stress, Who, acting, as_rolled
from highdie.games.black_light.content import SkillId
from highdie.games.black_light.moves.stress import STRESS
from highdie.games.black_light.offers import push_offers
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT


@dilemma(
    msg("When should I push?"),
    msg(
        "Actions fill one clock, and a result below 6 that stands ticks the other. "
        "You may push any roll, unless that would bring a Trauma. A black 1 ends the race in Panic."
    ),
)
def best_push(
    play: Play,
    character: Who = None,
    skill: Annotated[SkillId | None, setting(msg("Skill"), blank=msg("Their best"), needs="character")] = None,
    light: Light = 2,
    stress: Stress = 1,
    progress_clock: races.ProgressClock = None,
    progress: races.ProgressSize = 6,
    danger_clock: races.DangerClock = None,
    danger: races.DangerSize = 4,
    ticks: Annotated[int, setting(msg("Danger ticks below a 6"), 1, 24)] = 2,
) -> Dilemma:
    race = races.a_race(play, progress_clock, progress, danger_clock, danger)
    ratings = play.agent(character).skills if character else {}
    skill = skill or max(ratings, key=ratings.__getitem__, default=None)
    roll = acting(play, character, skill, light, stress) | {"clock": race.progress}
    who = roll["character"]
    AGENT.at(play, who).set(last_roll=None)
    gritty = character is not None and bool(play.agent(who).talents)

    @move(by=GM)
    def let_stand(play: Play) -> None:
        last = play.agent(who).last_roll
        AGENT.at(play, who).set(last_roll=None)
        if last and last.band is not Band.FULL:
            tick(play, race.danger, ticks)

    def options(play: Play) -> Mapping[str, Option]:
        if play.agent(who).last_roll is None:
            return {"roll": Option(msg("Just roll"), roll)}
        push: JsonObject = {"move": "push", "character": who}
        found = {"stand": Option(msg("Let it stand"), let_stand), "push": Option(msg("Push"), push)}
        for each in push_offers(play, who).toggles:
            if each.grit or each.price:
                label = msg("{choice}, with {options}", choice=msg("Push"), options=each.source)
                found[f"push+{each.id}"] = Option(label, {**push, "use": [each.id]})
        return found

    def stop(play: Play) -> str | None:
        last = play.agent(who).last_roll
        return race.winner(play) if last is None else "panic" if last.panic else None

    def marks(play: Play) -> list[Mark]:
        """Gives what the choice depends on. Progress is from before the roll, since a push takes its ticks back."""
        agent, (ours, theirs) = play.agent(who), race.marks(play)
        assert agent.last_roll and isinstance(ours.value, int)
        before = ours._replace(label=msg("{clock} before the roll", clock=ours.label))
        return [
            before._replace(value=ours.value - agent.last_roll.ticked),
            theirs,
            Mark("stress", STRESS.label, agent.stress),
            Mark("band", msg("Outcome"), agent.last_roll.band.value, "bands"),
            *([Mark("grit", msg("Grit"), int(not agent.grit_spent))] if gritty else []),
        ]

    return Dilemma(
        options=options,
        stop=stop,
        endings=races.ENDINGS | {"panic": Ending(msg("Panic"), Band.BAD)},
        wanted="progress",
        marks=marks,
        baseline=("never_pushing", msg("Never pushing")),
        bookkeeping=(),
        clocks=race,
        tracks=[(STRESS, (who,))],
        caption=as_rolled(roll),
    )
