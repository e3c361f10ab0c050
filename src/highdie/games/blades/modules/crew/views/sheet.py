"""Builds the view models of the crew's page, its print and the dialogs that correct it."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import PromptView, SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.abilities import open_abilities
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS
from highdie.games.blades.modules.crew.founding_steps import open_contacts
from highdie.games.blades.modules.crew.members import dots_owed
from highdie.games.blades.modules.crew.politics import at_war
from highdie.games.blades.modules.crew.rep import rep_needed
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import current_hold, current_tier
from highdie.games.blades.modules.crew.upgrades import BOXES, open_upgrades
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold, numeral
from highdie.games.blades.views.own_abilities import HeldAbility, held_abilities

_PRINTED_ABILITIES, _PRINTED_TEXTS = 20, 9


class CrewPage(Record, frozen=True):
    crew: SheetView


@view_model("pages/crew.html")
def crew_page(play: Play, viewer: Viewer, blank: str = "") -> CrewPage:
    if not (blank or CREW(play).founded):
        viewer.go("founding")
    return CrewPage(viewer.sheet("crew"))


class Standing(CrewPage, frozen=True):
    tier: str
    rep: int
    holds: list[Hold]
    war: Word
    develops: Word
    """This says what developing would do, if the crew can develop."""
    prompts: list[PromptView]
    owed_a_dot: list[str]


@view_model("crew/standing.html")
def standing(play: Play, viewer: Viewer) -> Standing:
    crew, develops = CREW(play), None
    if crew.rep >= rep_needed(play):
        if crew.hold is Hold.WEAK:
            develops = msg("Rep is full. Make the hold strong.")
        elif crew.tier < CREW_NUMBERS(play).top_tier:
            develops = msg("Rep is full. Pay for the next tier.")
    return Standing(
        crew=viewer.sheet("crew"),
        tier=numeral(current_tier(play)),
        rep=min(crew.rep, rep_needed(play)),
        holds=[Hold.WEAK, Hold.STRONG],
        war=_war(play) if at_war(play) else "",
        develops=develops or "",
        prompts=[each for each in viewer.prompts_of("crew") if not each["for_gm"]],
        owed_a_dot=[id for id in play.scoundrels() if play.holds(id) and dots_owed(play, id)],
    )


def _war(play: Play) -> Word:
    tier, now = numeral(CREW(play).tier), numeral(current_tier(play))
    if now != tier:
        return msg("The crew is at war. Until it ends, Tier {tier} counts as {now}.", tier=tier, now=now)
    if current_hold(play) is not CREW(play).hold:
        return msg("The crew is at war. Until it ends, the hold counts as weak.")
    return msg("The crew is at war.")


class UpgradeBoxes(Record, frozen=True):
    id: str
    marked: int
    boxes: int


class Assets(CrewPage, frozen=True):
    upgrades: list[UpgradeBoxes]
    """The crew has these upgrades or could take them."""
    abilities: list[str]
    """The crew could take these, and its printed sheet has room for them."""
    crowded: bool
    """A printed sheet with a map has no room for their text."""
    held: list[HeldAbility]


def assets(play: Play, viewer: Viewer) -> Assets:
    marked, offered = CREW(play).upgrades, open_upgrades(play)
    ids = [id for id in dict.fromkeys((*CREW_KINDS(play).upgrades, *marked)) if marked.get(id) or id in offered]
    upgrades = [UpgradeBoxes(id, marked.get(id, 0), BOXES.length(play, id)) for id in ids]
    held = held_abilities(play, "crew_abilities", CREW(play).abilities, CREW(play).own_abilities)
    others = [id for id in open_abilities(play) if id not in CREW(play).abilities]
    room = max(0, _PRINTED_ABILITIES - len(held))
    return Assets(viewer.sheet("crew"), upgrades, others[:room], len(held) + len(others) > _PRINTED_TEXTS, held)


ASSETS_VIEW = view_model("crew/assets.html")(assets)
PAPER_VIEW = view_model("crew/paper.html")(assets)


class CrewList(CrewPage, frozen=True):
    path: str
    field: str
    heading: Word
    kind: str
    ids: list[str]


@view_model("dialogs/crew_list.html")
def crew_list(play: Play, viewer: Viewer, field: str = "") -> CrewList | None:
    lists: dict[str, tuple[Word, str, list[str]]] = {
        "abilities": (msg("Abilities"), "crew_abilities", list(CREW_KINDS(play).crew_abilities)),
        "operations": (msg("Favored operations"), "operations", list(play.content.operations)),
        "contacts": (msg("Contacts"), "crew_contacts", open_contacts(play)),
        "own_upgrades": (msg("Your own upgrades"), "upgrades", []),
    }
    return CrewList(viewer.sheet("crew"), "crew", field, *lists[field]) if field in lists else None


class OwedDot(Record, frozen=True):
    ability: str
    actions: list[str]


@view_model("dialogs/crew_dot.html")
def owed_dot(play: Play, id: CharacterId) -> OwedDot | None:
    return next((OwedDot(*owed) for owed in dots_owed(play, id).items()), None)
