"""Builds the view models of prison."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Look, Viewer
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.modules.prison.incarceration import PRISON_SHEET, Arrested
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice, scoundrel_choices

_REWARDS = ("prison_claim", "prison_friends")
_KINDS = ("arrested", *_REWARDS)


class Prison(Record, frozen=True):
    kinds: tuple[str, ...]
    waiting: bool
    wanted: int
    sentences: dict[str, Word]


@view_model("aftermath/incarceration.html")
def prison(play: Play, viewer: Viewer) -> Prison:
    inside = {id: _sentence(play, id) for id in play.scoundrels() if PRISON_SHEET(play, id).in_prison}
    return Prison(_KINDS, any(each["prompt"] in _KINDS for each in viewer.prompts), HEAT_SHEET(play).wanted, inside)


class Rewards(Record, frozen=True):
    kinds: tuple[str, ...] = _REWARDS


@view_model("results/incarceration.html")
def rewards(_play: Play) -> Rewards:
    return Rewards()


class Inside(Record, frozen=True):
    sentence: Word


@view_model("aftermath/inside.html", slot="chapters", order=39)
def inside(play: Play, id: CharacterId) -> Inside | None:
    return Inside(_sentence(play, id)) if PRISON_SHEET(play, id).in_prison else None


def _sentence(play: Play, character: str) -> Word:
    return Term("sentences", str(PRISON_SHEET(play, character).sentence))


class Jailing(Record, frozen=True):
    scoundrels: list[Choice]
    sentence: Word
    may_be_beaten: bool
    wanted: int


@view_model("forms/incarceration.html")
def jailing(play: Play, viewer: Viewer, look: Look, beating: bool = False) -> Jailing:
    length = look.first.read("result.sentence") if look.first else None
    return Jailing(
        scoundrels=scoundrel_choices(play, (id for id in play.scoundrels() if viewer.gm or id in viewer.mine)),
        sentence="" if length is None else Term("sentences", str(length)),
        may_be_beaten=length == 0 or beating,
        wanted=HEAT_SHEET(play).wanted,
    )


class Beating(Record, frozen=True):
    beating_hint: Word


@view_model("forms/incarceration.html")
def beating(_play: Play) -> Beating:
    return Beating(msg("no sentence, and no roll"))


class Arrest(Record, frozen=True):
    prisoner: str | None


@view_model("prompts/arrested.html")
def arrest(play: Play, arrested: Arrested) -> Arrest:
    return Arrest(arrested.prisoner if arrested.prisoner in play.state.characters else None)
