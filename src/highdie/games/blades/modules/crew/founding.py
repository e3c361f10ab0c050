"""Finishes a new crew, and picks at random whatever the players leave open."""

from collections.abc import Callable

from highdie.engine.game import derived
from highdie.engine.hooks import Contribution
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Record
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.crew import founding_steps as steps
from highdie.games.blades.modules.crew.content import CREW_KINDS, CrewTypeId
from highdie.games.blades.modules.crew.deals import settle_deals
from highdie.games.blades.modules.crew.sheet import CREW, CrewStep, Party
from highdie.games.blades.modules.crew.starting_upgrades import StartingUpgrades
from highdie.games.blades.play import Play

FOUNDED = derived("crew.founded")(lambda play: CREW(play).founded)


class Founded(Record, frozen=True, kw_only=True):
    unrecorded: dict[Party, int]
    """No faction was named for these statuses."""


class CrewDetail(Contribution, frozen=True):
    """A module adds a choice that a new crew's upgrades can leave open, such as the kinds of its rigging."""

    id: str
    applies: Callable[[Play], object]
    is_open: Callable[[Play], object]
    pick: Callable[[Play], None]
    order: int


def crew_steps(play: Play) -> dict[CrewStep, bool]:
    """Says whether each step is done.

    A crew type is asked for only where there is one, and details where they apply.
    """
    crew, details = CREW(play), [each for each in play.rules.each(CrewDetail).values() if each.applies(play)]
    done = {step: step in (crew.founding.done if crew.founding else ()) for step in CrewStep}
    done[CrewStep.DETAILS] = not any(each.is_open(play) for each in details)
    asked = {CrewStep.TYPE: bool(CREW_KINDS(play).crew_types), CrewStep.DETAILS: bool(details)}
    return {step: done[step] for step in CrewStep if asked.get(step, True)}


@move(by=ANYONE)
def finish_crew(play: Play, random: bool = False) -> Founded:
    """Brings the crew into play, with its coin and its statuses. With `random`, the steps not done are picked."""
    begun = steps.founding(play).done
    for step, pick in _AT_RANDOM.items():
        # A type picked now would reopen the steps that were chosen without one.
        chose_without = step is CrewStep.TYPE and any(each in begun for each in steps.FROM_THE_TYPE)
        if chose_without and step not in begun:
            steps.choose_crew_type(play, CREW(play).crew_type)
        elif random and not crew_steps(play).get(step, True):
            pick(play)
    if left := tuple(Term("crew_steps", step) for step, done in crew_steps(play).items() if not done):
        play.forbid("unfinished", msg("These steps are still to do: {steps}.", steps=left))
    play.frame.remarks.clear()
    unrecorded = settle_deals(play)
    CREW.at(play).set(founding=None)
    name, kind = CREW(play).name, CREW(play).crew_type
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


def _pick_details(play: Play) -> None:
    for detail in play.rules.each(CrewDetail).values():
        if detail.applies(play) and detail.is_open(play):
            detail.pick(play)


_AT_RANDOM: dict[CrewStep, Callable[[Play], None]] = {
    CrewStep.TYPE: lambda play: steps.choose_crew_type(play, random=True),
    CrewStep.REPUTATION: lambda play: steps.choose_reputation(play, lair=CREW(play).lair, random=True),
    CrewStep.GROUNDS: lambda play: steps.choose_hunting_grounds(play, grounds=CREW(play).hunting_grounds, random=True),
    CrewStep.ABILITY: lambda play: steps.choose_crew_ability(play, random=True),
    CrewStep.UPGRADES: lambda play: steps.choose_upgrades(play, StartingUpgrades(random=True)),
    CrewStep.DETAILS: _pick_details,
    CrewStep.CONTACT: lambda play: steps.choose_favorite(play, random=True),
    CrewStep.NAME: lambda play: steps.name_crew(play, random=True),
}
