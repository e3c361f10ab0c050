"""Builds the view models of founding the crew."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.crew.abilities import open_abilities
from highdie.games.blades.modules.crew.deals import coin_left
from highdie.games.blades.modules.crew.founding import crew_steps
from highdie.games.blades.modules.crew.founding_steps import open_contacts, open_operations
from highdie.games.blades.modules.crew.sheet import CREW, CrewStep, crew_type_of
from highdie.games.blades.modules.crew.starting_upgrades import StartingPurchase, starting_purchase
from highdie.games.blades.play import Play

REVIEW = "review"


class Progress(Record, frozen=True):
    crew: SheetView
    steps: dict[CrewStep, bool]
    step: str
    follow: bool
    made: dict[CrewStep, list[Word]]
    """Each step has what was chosen in it, except the details, which modules word."""


@view_model("pages/founding.html")
def progress(play: Play, viewer: Viewer, step: str = "", follow: str = "") -> Progress:
    """Chooses the step to show. With `follow`, the page goes on when anyone finishes its step."""
    if CREW(play).founded:
        viewer.go("crew")
    steps = crew_steps(play)
    step = step if step in (*steps, REVIEW) else ""
    to_do = [each.value for each, done in steps.items() if not done]
    if (CREW(play).founding and not step) or (follow and step in steps and step not in to_do):
        viewer.go("founding", step=next(iter(to_do), REVIEW), follow="1")
    return Progress(viewer.sheet("crew"), steps, step, bool(follow), _made(play))


def _made(play: Play) -> dict[CrewStep, list[Word]]:
    crew = CREW(play)

    def terms(kind: str, *ids: str) -> list[Word]:
        return [Term(kind, id) for id in ids if id]

    made: dict[CrewStep, list[Word]] = {
        CrewStep.TYPE: terms("crew_types", crew.crew_type) or [msg("No type")],
        CrewStep.REPUTATION: [*terms("reputations", crew.reputation), crew.lair],
        CrewStep.GROUNDS: [*terms("operations", *crew.operations), crew.hunting_grounds],
        CrewStep.ABILITY: terms("crew_abilities", *crew.abilities),
        CrewStep.UPGRADES: terms("upgrades", *(id for id, boxes in crew.upgrades.items() if boxes), *crew.own_upgrades),
        CrewStep.CONTACT: terms("crew_contacts", crew.favorite),
        CrewStep.NAME: [crew.name],
    }
    return {step: [each for each in words if each] for step, words in made.items()}


class Choice(Record, frozen=True):
    ids: list[str]
    value: str


@view_model("founding/ability.html")
def ability(play: Play) -> Choice:
    ids = open_abilities(play)
    return Choice(ids, next(iter((*CREW(play).abilities, *ids)), ""))


@view_model("founding/grounds.html")
def grounds(play: Play) -> Choice:
    return Choice(open_operations(play), next(iter(CREW(play).operations), ""))


@view_model("founding/contact.html")
def contact(play: Play) -> Choice:
    return Choice(open_contacts(play), CREW(play).favorite)


class FirstUpgrades(Record, frozen=True):
    given: list[str]
    start: StartingPurchase


@view_model("founding/upgrades.html")
def upgrades(play: Play) -> FirstUpgrades:
    return FirstUpgrades(list(crew_type_of(play).starting_upgrades), starting_purchase(play))


class Review(Record, frozen=True):
    coin: int


@view_model("founding/review.html")
def review(play: Play) -> Review:
    return Review(coin_left(play))
