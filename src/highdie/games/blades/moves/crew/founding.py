"""Finishing a new crew, by choice or at random."""

from collections.abc import Callable

from highdie.engine.game import derived
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Record
from highdie.engine.words import Term, msg
from highdie.games.blades.content.crew import CrewTypeId
from highdie.games.blades.moves.crew import founding_steps as steps
from highdie.games.blades.moves.crew.deals import settle
from highdie.games.blades.moves.crew.upgrades import choose_rigging, describe_cohort, has_rigging
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CrewStep, Party

FOUNDED = derived("crew.founded")(lambda play: play.crew.founded)


class Founded(Record, frozen=True, kw_only=True):
    unrecorded: dict[Party, int]
    """The statuses for which no faction was named."""


def crew_steps(play: Play) -> dict[CrewStep, bool]:
    """Whether each step is done. A crew type is asked for only where there is one, and details where they apply."""
    crew = play.crew
    done = {step: step in (crew.founding.done if crew.founding else ()) for step in CrewStep}
    done[CrewStep.DETAILS] = not _undescribed(play) and not (has_rigging(play) and not crew.rigging)
    asked = {CrewStep.TYPE: bool(play.content.crew_types), CrewStep.DETAILS: bool(crew.cohorts) or has_rigging(play)}
    return {step: done[step] for step in CrewStep if asked.get(step, True)}


@move(by=ANYONE)
def finish_crew(play: Play, random: bool = False) -> Founded:
    """Brings the crew into play, with its coin and its statuses. With `random`, the steps not done are picked."""
    begun = steps.founding(play).done
    for step, pick in _AT_RANDOM.items():
        # A type picked now would reopen the steps that were chosen without one.
        chose_without = step is CrewStep.TYPE and any(each in begun for each in steps.FROM_THE_TYPE)
        if chose_without and step not in begun:
            steps.choose_crew_type(play, play.crew.crew_type)
        elif random and not crew_steps(play).get(step, True):
            pick(play)
    if left := tuple(Term("crew_steps", step) for step, done in crew_steps(play).items() if not done):
        play.forbid("unfinished", msg("These steps are still to do: {steps}.", steps=left))
    play.frame.remarks.clear()
    unrecorded = settle(play)
    play.change("crew", founding=None)
    name, kind = play.crew.name, play.crew.crew_type
    play.tell(
        msg("{name} is founded", name=name) if name else msg("The crew is founded"),
        Term("crew_types", kind) if kind else "",
    )
    return Founded(unrecorded=unrecorded)


@move(by=ANYONE)
def random_crew(play: Play, crew_type: CrewTypeId | None = None) -> Founded:
    """Makes a whole legal crew, of any type unless one is named."""
    if crew_type:
        steps.choose_crew_type(play, crew_type)
    return finish_crew(play, random=True)


def _undescribed(play: Play) -> list[str]:
    return sorted(id for id, cohort in play.crew.cohorts.items() if not cohort.edges)


def _pick_details(play: Play) -> None:
    for cohort in _undescribed(play):
        describe_cohort(play, cohort, random=True)
    if has_rigging(play) and not play.crew.rigging:
        choose_rigging(play, random=True)


_AT_RANDOM: dict[CrewStep, Callable[[Play], None]] = {
    CrewStep.TYPE: lambda play: steps.choose_crew_type(play, random=True),
    CrewStep.REPUTATION: lambda play: steps.choose_reputation(play, lair=play.crew.lair, random=True),
    CrewStep.GROUNDS: lambda play: steps.choose_hunting_grounds(play, grounds=play.crew.hunting_grounds, random=True),
    CrewStep.ABILITY: lambda play: steps.choose_crew_ability(play, random=True),
    CrewStep.UPGRADES: lambda play: steps.choose_upgrades(play, steps.StartingUpgrades(random=True)),
    CrewStep.DETAILS: _pick_details,
    CrewStep.CONTACT: lambda play: steps.choose_favorite(play, random=True),
    CrewStep.NAME: lambda play: steps.name_crew(play, random=True),
}
